import { Run } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../../api/program.ts';
import { testExamples } from '../../testing/examples.ts';
import { folderWithTexts, outputOf } from '../../testing/run.ts';
import { CLASSES_EXAMPLES } from './testing/examples.ts';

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

it('ends each line of its text in CR LF, as Delphi does', () => {
  const source =
    "uses Classes; var s: TStrings; n: integer; begin s := TStringList.Create; s.CommaText := 'a,b'; n := Length(s.Text) end.";
  const run = new Run(pascalProgram('a.pas', folderWithTexts({ 'a.pas': source })), 0, { dialect: 'delphi' });
  run.settle(100);
  expect(run.process.state().n).toBe(6);
});

it('takes a line away when its value is emptied, as Delphi does', () =>
  expect(withLines("s.CommaText := 'a=1,b=2'; s.Values['a'] := ''; Write(s.CommaText)")).toBe('b=2'));

it('reads a text file through a stream, whatever its encoding', () =>
  expect(
    withLines(
      "s.Add('ёжик'); s.SaveToFile('a.txt'); s.LoadFromStream(TFileStream.Create('a.txt', fmOpenRead)); Write(s[0])",
    ),
  ).toBe('ёжик'));

it('lets an heir keep the lines elsewhere', () =>
  expect(
    outputOf(`uses Classes;
      type TLetters = class(TStrings)
        all: string;
        function Get(i: integer): string; override; begin Result := all[i + 1] end;
        function GetCount: integer; override; begin Result := Length(all) end;
        procedure Put(i: integer; const s: string); override; begin all[i + 1] := s[1] end;
        procedure Insert(i: integer; const s: string); override; begin System.Insert(s, all, i + 1) end;
        procedure Delete(i: integer); override; begin System.Delete(all, i + 1, 1) end;
        procedure Clear; override; begin all := '' end;
      end;
      var s: TLetters;
      begin s := TLetters.Create; s.CommaText := 'c,a,d'; s.Add('b'); s.Sort; s.Move(0, 3); Write(s.all, s.IndexOf('d')) end.`),
  ).toBe('bcda2'));

testExamples(CLASSES_EXAMPLES);
