import { encodeText } from 'pc2005/base';
import { pascalProgram } from 'pc2005/pascal';
import { printScript } from 'pc2005/session';
import { expect, it } from 'vitest';
import { parseScript } from './index.ts';
import { runScript } from './testing/pascal.ts';

const DOUBLE = "var n: Integer; begin Write('n? '); ReadLn(n); WriteLn(2 * n:5); WriteLn('done') end.";

function failuresOf(source: string, script: string): string[] {
  const program = pascalProgram('a.pas', {
    read: (name) => (name === 'a.pas' ? encodeText(source) : undefined),
  });
  return runScript(program, script).failures.map(({ message }) => message);
}

it('compares all that the program wrote, as words', () => {
  expect(
    failuresOf(DOUBLE, 'type "21\\n"\nexpect output "n?\\t42\\n\\ndone"\nexpect output n? 42 done'),
  ).toEqual([]);
  expect(failuresOf(DOUBLE, 'type "21\\n"\nexpect output "n? 42"')).toEqual([
    'for the input "21", expected the output "n? 42", but the program wrote "n? 42 done"',
  ]);
});

it('takes no echoed input for output', () => {
  const script = 'type "1 2 3\\n"\nexpect output "1 2 3\\n"\nexpect output ""';
  expect(failuresOf('begin ReadLn end.', script)).toEqual([
    expect.stringContaining('but the program wrote ""'),
  ]);
});

it('keeps a number as it is spelled', () => {
  const script = printScript(parseScript('expect output 5.0', 'a.pas'));
  expect(failuresOf('begin Write(5.0:0:1) end.', script)).toEqual([]);
});

it("still holds for the report's whole transcript, and for a global of that name", () => {
  expect(failuresOf(DOUBLE, 'type "21\\n"\nexpect output "n? 21\\n   42\\ndone\\n"')).toEqual([]);
  expect(failuresOf('var output: Integer; begin output := 7 end.', 'expect output 7')).toEqual([]);
});
