import { expect, it } from 'vitest';
import { testExamples } from '../../testing/examples.ts';
import { errorsOf, outputOf, runSource } from '../../testing/run.ts';
import { SYSTEM_EXAMPLES } from './testing/examples.ts';

testExamples(SYSTEM_EXAMPLES);

it("leaves Halt's code on the process", () => {
  const codeOf = (body) => runSource(`begin ${body} end.`).process.exitCode;
  expect([codeOf('Halt(3)'), codeOf('Halt'), codeOf('')]).toEqual([3, 0, undefined]);
});

it('takes Max and Min of any number of values in PascalABC.NET alone', () => {
  expect(outputOf('begin Print(Max(1, 7, 3), Min(4, 2.5, 3, 9, 8), Max(1, 2, 5000000000)) end.')).toBe(
    '7 2.5 5000000000 ',
  );
  expect(errorsOf('begin Write(Max(1, 7, 3)) end.')[0]).toContain('"Max" takes 2 parameters');
});

it("prefers a program's own Max of three", () =>
  expect(outputOf('function Max(a, b, c: integer) := 0; begin Print(Max(1, 7, 3)) end.')).toBe('0 '));

it('takes blanks after an integer in PascalABC.NET alone', () => {
  const body =
    "var n: integer; begin Write(TryStrToInt('5 ', n), n, StrToInt('12 '), StrToInt64(' 3 ')) end.";
  expect(outputOf(`{$mode pabcnet} ${body}`)).toBe('True5123');
  const run = runSource(body);
  expect(run.process.failure.phrase.en).toBe('"12 " is not an integer');
});

it('changes the case of a char, in a constant and beyond ASCII', () => {
  const source =
    "{$mode abc} procedure P; const C = UpCase('a'); begin Write(C, UpCase('я'), LowCase('Ё'), StringOfChar('═', 2)) end; begin P end.";
  expect(outputOf(source)).toBe('AЯё══');
});

it('knows the ancestors of a class, and that nil is none of them', () => {
  const facts = [
    'ClassParent.ClassName',
    'InheritsFrom(Exception)',
    'InheritsFrom(EMathError)',
    'InheritsFrom(nil)',
  ];
  expect(outputOf(`begin Write(${facts.map((fact) => `EDivByZero.${fact}`)}) end.`)).toBe(
    'EIntErrorTRUEFALSEFALSE',
  );
});
