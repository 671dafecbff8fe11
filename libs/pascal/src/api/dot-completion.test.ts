import { expect, it } from 'vitest';
import { folderWithTexts } from '../testing/run.ts';
import { compile } from './compile.ts';
import { suggestionsAt } from './completion.ts';
import { suggestionsAfterDot } from './dot-completion.ts';

/** The cursor is at `¦`. */
function offered(source) {
  const text = source.replace('¦', '');
  const program = { main: 'a.pas', folder: folderWithTexts({ 'a.pas': text }) };
  const found = suggestionsAfterDot(program, { file: 'a.pas', text, offset: source.indexOf('¦') });
  return found?.map(({ name, signature }) => name + signature);
}

const namesIn = (lines) => lines.map((line) => /^\w+/.exec(line)[0]);

it.each([
  ['## var l := Lst(1);\nl.¦\nPrint(l)', 'Add(value: integer)', 'ItemAt'],
  ['## var l := Lst(1); l.¦', 'Select<R>(map: integer -> R): sequence of R', 'Open'],
  ["## var d := Dict(('a', 1.5));\nif d.¦", 'Get(key: char): real', 'Free'],
  ['## Arr(1).Where(x -> x > 0).¦', 'ToList: List<integer>', 'Length'],
  ['## var q := Arr(1)\n  .¦\n  .ToList;', 'Length: integer', 'Clamp'],
  ["## Arr('ab', 'cd').Where(x -> x.¦", 'Left(count: integer): string', 'IsEven'],
  [
    '## Arr((1, 2)).¦',
    'Where(test: ((integer, integer)) -> boolean): sequence of (integer, integer)',
    'Item1',
  ],
  ['## Print(5.¦)', 'IsEven: boolean', 'Where'],
  ["## 'a'.¦", 'IsDigit: boolean', 'ToWords'],
  ["## var s := 'ab'; Print($'{s.¦", 'Left(count: integer): string', 'IsEven'],
  ["## var s := 'ab';\nPrint($'{{{s} it''s {Abs(s.¦ more')\nPrint(s)", 'Length: integer', 'IsEven'],
  ["## var n := 1; Print($'{n.¦,5} and {n}')", 'IsEven: boolean', 'Left'],
  ['## integer.¦', 'Parse(s: string): integer', 'IsEven'],
  ['## List&<real>.¦', 'Create(source: sequence of real)', 'Add'],
  ['## function Twice(Self: real): real; extensionmethod := 2 * Self; 1.5.¦', 'Twice: real', 'IsEven'],
  ['function F<T>(a: array of T): T;\nbegin\n  a.¦\nend;\nbegin end.', 'First: T', 'IsEven'],
  ['## type S = class property A: real read 1 + 1; end; (new S).¦', 'A: real', 'get_A'],
  ['type R = record x: byte end; var a: array[1..2] of R;\nbegin\n  a[1].¦\nend.', 'x: byte', 'Print'],
])('after %j offers %s and not %s', (source, wanted, unwanted) => {
  const lines = offered(source);
  expect(lines).toContain(wanted);
  expect(namesIn(lines)).not.toContain(unwanted);
});

it('lists once what is written alike', () => {
  expect(offered('## Arr(1).¦').filter((line) => /^Println(:|$)/.test(line))).toHaveLength(1);
});

it('has no answer where what stands before the dot is unknown', () => {
  expect(offered('## nothing.¦')).toBeUndefined();
});

it("offers without a dot the library's globals and generics, but no extension method or hidden name", () => {
  const compiled = compile(
    'a.pas',
    folderWithTexts({ 'a.pas': '## Arr((1, 2)).Select(\\(a, b) -> a).Print' }),
  );
  const all = suggestionsAt(compiled, 'a.pas', 1);
  const lines = all.map(({ name, signature }) => name + signature);
  expect(lines).toEqual(expect.arrayContaining(['List<T>', 'Arr<T>(params items: array of T): array of T']));
  expect(all.map(({ name }) => name).filter((name) => /^\W|^(Where|Boxed|operator.*)$/.test(name))).toEqual(
    [],
  );
});
