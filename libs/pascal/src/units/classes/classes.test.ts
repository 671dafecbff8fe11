import { expect, it } from 'vitest';
import { outputOf } from '../../testing/run.ts';

const withLines = (body) =>
  outputOf(`uses Classes; var s: TStrings; begin s := TStringList.Create; ${body} end.`);

it('finds the first place of an item in a list, or -1', () => {
  const source = `uses Classes; var l: TList; x, y, z: integer;
    begin l := TList.Create; l.Add(@x); l.Add(@y); l.Add(@x); Write(l.IndexOf(@x), l.IndexOf(@y), l.IndexOf(@z)) end.`;
  expect(outputOf(source)).toBe('01-1');
});

it('splits a text at every kind of line end', () =>
  expect(withLines("s.Text := 'a'#13#10'b'#13'c'#10#10'd'; Write(s.Count, s.Text)")).toBe('5a\nb\nc\n\nd\n'));

it('sorts and searches without regard to case', () =>
  expect(withLines("s.Text := 'b'#10'C'#10'a'; s.Sort; Write(s[0], s[1], s[2], s.IndexOf('c'))")).toBe(
    'abC2',
  ));

it('raises EListError for a line that is not there', () =>
  expect(withLines("s.Add('a'); try s.Delete(1) except on e: EListError do Write(e.Message) end")).toBe(
    'List index (1) out of bounds',
  ));

it('ignores the case of Cyrillic too, as on a Russian Windows', () =>
  expect(withLines("s.Text := 'Бык'#10'аист'; s.Sort; Write(s[0], s.IndexOf('БЫК'))")).toBe('аист1'));
