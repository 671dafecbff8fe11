import { placedMessage } from 'pc2005/base';
import { Run } from 'pc2005/machine';
import { describe, expect, it } from 'vitest';
import { compile } from '../api/compile.ts';
import { pascalProgram } from '../api/program.ts';
import { errorsOf, folderWithTexts, outputOf, runSource } from '../testing/run.ts';

const compiled = (source) => compile('a.pas', folderWithTexts({ 'a.pas': source }));

/** The place of the error is marked with ‸. */
function expectError(marked, en, ru) {
  const [error] = compiled(marked.replace('‸', '')).errors;
  expect(placedMessage(error, 'en')).toContain(`a.pas:1:${marked.indexOf('‸') + 1}: ${en}`);
  expect(error.phrase.ru).toContain(ru);
}

describe('a call that does not fit', () => {
  it.each([
    [
      '## Sort(‸5)',
      'argument 1 (integer) does not fit "Sort": procedure Sort<T>(items: array of T)',
      'аргумент 1',
    ],
    ['## |1|.Zip(‸5)', 'argument 1 (integer) does not fit "Zip"', 'не подходит для «Zip»'],
    [
      '## function F<T>(a: T; b: List<T>) := a; F(1, ‸5)',
      'argument 2 (integer) does not fit "F"',
      'аргумент 2',
    ],
    [
      "## function F<T>(a, b: T) := a; F(1, ‸'xx')",
      'expected integer here, but this is string',
      'нужно: integer',
    ],
    ['## function F<T>: T := default(T); Print(‸F)', 'the arguments do not tell what T is', 'что такое T'],
    ['## |1|.Where(x -> x ‸+ 1)', 'expected boolean here, but this is integer', 'нужно: boolean'],
    ['## |1|.Select(x -> ‸y + 1)', 'unknown name "y"', 'неизвестное имя'],
    ['## |1|.‸Where()', '"Where" takes 1 parameter, but got 0', 'должно быть 1'],
    ['## 5.‸Where(x -> x > 1)', 'integer has no method "Where"', 'нет метода'],
    ["## var l := Lst(1); l += ‸'xx'", 'expected integer here, but this is string', 'нужно: integer'],
    [
      '## ||1||.‸Max',
      '"Max" does not work with these types: ">" cannot be applied to array of',
      'не работает',
    ],
  ])('is named in %s', expectError);
});

describe('a slip', () => {
  it.each([
    ['## |1|.‸Wher(x -> True)', 'array of integer has no member "Wher"; did you mean "Where"?', '«Where»'],
    ['## var l := new ‸Lsit<char>', 'unknown name "Lsit"; did you mean "List"?', '«List»'],
    ['## var l := new ‸List', '"List" takes 1 type in <>, but got 0', 'типов в <>'],
    ['## Print(Seq(1).‸Length)', 'sequence of integer has Count in place of Length', 'пишут Count'],
    [
      '## Print(Seq(1)‸[0])',
      'expected array of integer here, but this is sequence of integer; use .ToArray',
      '.ToArray',
    ],
    [
      '## var n := 5; Print(n‸[1:2])',
      'expected a dynamic array, a list or a string here',
      'список или строка',
    ],
    ['## Print(|1|.‸Lenght)', 'array of integer has no member "Lenght"; did you mean "Length"?', '«Length»'],
    ['## |1|.‸Add(2)', 'an array has no method "Add"; a List has', 'есть у List'],
    ['## Print(‸Bin(5))', '"Bin" is in the unit School: add "uses School;"', 'uses School'],
    ["## Print(‸len('ab'))", 'unknown name "len"; did you mean "Length"?', '«Length»'],
    ['## for ‸i := 1 to 5 do', 'unknown name "i"; declare it right here: var i', 'var i'],
    ['## var а := 1; Print(‸a)', 'unknown name "a": it is declared in Russian letters', 'русскими буквами'],
    ['## var ‸b := |1|.Sort', 'a procedure has no value', 'не возвращает'],
    ['## |1|.Where(x ‸=> x > 1)', 'write "->" in place of "=>"', '«->»'],
    ['## if 1 ‸== 1 then', 'write "=" in place of "=="', '«=»'],
    ['## Print(5 ‸% 2)', 'unexpected character "%"; Pascal has mod', 'пишут mod'],
    [
      'type ‸C = class(IEnumerable<char>) end; begin end.',
      'C lacks a method of sequence of char: function GetEnumerator',
      'нет метода',
    ],
    ['## var (a, b) := ‸5', 'expected a tuple or an array here', 'кортеж'],
    ['## Print((1, 2)[‸2])', 'this tuple has the indices 0 to 1', 'от 0 до 1'],
    [
      '## function F(n: integer) := n < 2 ? 1 : ‸F(n - 1);',
      '"F" calls itself, so its result type',
      'саму себя',
    ],
    ['## ‸yield 5', 'yield belongs in a function that gives a sequence', 'yield пишут'],
    [
      '## function F: sequence of byte; begin try ‸yield 1 finally end end;',
      'yield cannot stand inside try',
      'try',
    ],
    ['## [cache] procedure ‸P; begin end;', '[cache] goes before a function', '[cache]'],
    [
      'type I = interface procedure P; end; ‸C = class(I) end; begin end.',
      'C lacks a method of I: procedure P',
      'нет метода',
    ],
    [
      'type A<T> = class x: ‸A<A<T>>; end; begin new A<byte> end.',
      '"A" makes new types without end',
      'без конца',
    ],
    [
      'procedure P<T>(x: T); begin ‸P((x, x)) end; begin P(1) end.',
      '"P" makes new types without end',
      'без конца',
    ],
  ])('is explained in %s', expectError);
});

describe('what we lack', () => {
  it.each([
    ['## Dict((1, 2)).‸Update', 'Dictionary<integer, integer>.Update'],
    ['## Lst(1).‸AsReadOnly', 'List<integer>.AsReadOnly'],
    ["## ‸System.IO.Directory.Delete('a')", 'System.IO.Directory'],
    ['## var r := new ‸System.Random', 'System.Random'],
    ['## var t := ‸new System.Threading.Thread(() -> begin end)', 'new Thread(…)'],
    ['## ‸Parallel.For(0, 9, i -> Print(i))', 'Parallel'],
    ['uses SysUtils; var l: ‸TList<integer>; begin end.', 'TList<…>'],
  ])('is named in %s', (source, name) =>
    expectError(source, `not supported: ${name}`, `не поддерживается: ${name}`),
  );
});

describe('a name of PascalABC.NET in a program with no other sign of it', () => {
  const sorting = 'var a: array of integer; begin SetLength(a, 2); a[0] := 5; Sort(a); Write(a[1]) end.';

  it('decides the dialect', () => {
    expect(compiled(sorting).choice).toEqual({
      dialect: 'pabcnet',
      by: 'guess',
      clue: { text: 'Sort', line: 1 },
    });
    expect(outputOf(sorting)).toBe('5');
  });

  it('is called so where the dialect is given', () =>
    expect(errorsOf(`{$mode delphi} ${sorting}`)[0]).toContain(
      '"Sort" here is PascalABC.NET\'s: it needs the dialect pabcnet',
    ));
});

it("tells a failure inside the library at the program's own line, in both languages", () => {
  const { line, phrase } = runSource('##\nvar l := Lst(1);\nPrint(l[3])').process.failure;
  expect(line).toBe(3);
  expect(phrase).toEqual({
    ru: 'индекс 3 вне границ: элементов 1',
    en: 'the index 3 is out of range: there are 1 elements',
  });
});

// If each level were checked twice, these would never end.
it.each([
  ['Abs(@)', []],
  ['[@].Count', []],
  ['|1|.Sum(x -> begin Print(@); Result := 1 end)', []],
  ['|1|.Count(x -> @ > nope)', [expect.stringContaining('unknown name "nope"')]],
])('checks %s nested 40 deep', (wrapper, errors) => {
  const nested = Array.from({ length: 40 }).reduce((inner) => wrapper.replace('@', inner), '1');
  expect(errorsOf(`## var n := ${nested}`)).toEqual(errors);
});

it('gives up on lambdas whose results need a conversion at each of 40 levels', () => {
  const nested = Array.from({ length: 40 }).reduce((inner) => `Round(Twice(x -> ${inner}))`, '1');
  const source = `## function Twice(f: real -> real) := f(f(0)); function Twice(s: string) := 0; var n := ${nested}`;
  expect(errorsOf(source)).toEqual([expect.stringContaining('too many nested lambdas')]);
});

it('writes an array in the same time in a script of the first release, whatever else it calls', () => {
  const ticksOf = (count) => {
    const source = `{$mode pabcnet} var a: array of integer; n: integer;
      begin SetLength(a, 500); n := a.${count}; Writeln(a) end.`;
    const run = new Run(
      pascalProgram('a.pas', folderWithTexts({ 'a.pas': source }), { keepsFirstRules: true }),
    );
    run.settle(100);
    return run.machine.clock.ticks;
  };
  expect(ticksOf('Count')).toBeGreaterThan(0);
  expect(ticksOf('Count')).toBe(ticksOf('Length'));
});

it("refuses another unit's private constructor", () => {
  const unit = 'unit U; type T = class private constructor := exit; end; end.';
  expect(errorsOf('## uses U; new T()', { 'U.pas': unit })).toEqual([
    expect.stringContaining('the constructor is private in T'),
  ]);
});
