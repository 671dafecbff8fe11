// What the compilers on Linux cannot be asked: typed keys, and where we follow DOS and Windows or our own rule.
import { Run } from 'pc2005/machine';
import { describe, expect, it } from 'vitest';
import { pascalProgram } from '../api/program.ts';
import { folderWithTexts } from '../testing/run.ts';

const programOf = (source, options, files = {}) =>
  pascalProgram('a.pas', folderWithTexts({ 'a.pas': source, ...files }), options);

function settled(run) {
  run.settle(5000);
  return run;
}

function piped(source, text, dialect = 'delphi', files = {}) {
  return settled(new Run(programOf(source, { dialect, piped: { text, closed: true } }, files)));
}

const outputOf = (...args) => piped(...args).machine.console.transcript;

describe('Enter at the console', () => {
  function stateAfter(source, keys, options) {
    const run = new Run(programOf(source, {}), 0, options);
    for (const key of keys) run.machine.input.key('down', key);
    run.wake();
    return settled(run).process.state();
  }
  const CHARACTERS = 'var a, b, c: char; begin Read(a, b, c) end.';
  const KEYS = ['Digit1', 'Enter', 'Digit2', 'Enter'];

  it('gives #13 and then #10', () => {
    expect(stateAfter(CHARACTERS, KEYS, { dialect: 'delphi' })).toEqual({ a: '1', b: '\r', c: '\n' });
  });

  it('gives #10 alone under the first rules', () => {
    expect(stateAfter(CHARACTERS, KEYS, {})).toEqual({ a: '1', b: '\n', c: '2' });
  });

  it('is one end of a line for ReadLn', () => {
    const source = 'var a: char; s: string; begin ReadLn(a); ReadLn(s) end.';
    expect(stateAfter(source, KEYS, { dialect: 'delphi' })).toEqual({ a: '1', s: '2' });
  });
});

it('takes a piped CR LF for one key', () => {
  expect(outputOf("uses CRT; begin Write(Ord(ReadKey), ' ', ReadKey) end.", '\r\nx')).toBe('13 x');
});

it('stops a program that goes on reading after its input has ended', () => {
  const run = piped('var n: integer; begin repeat ReadLn(n) until n = 5 end.', '1\n');
  expect(run.status).toBe('waiting');
  expect(run.machine.input.listens.console).toBe(true);
});

it('answers Eof any number of times', () => {
  const source = 'var k, n: longint; begin for k := 1 to 20000 do if Eof then Inc(n); Write(n) end.';
  expect(outputOf(source, '')).toBe('20000');
});

it("finds the end of piped input in PascalABC.NET, where the real one's Eof never does", () => {
  const source = 'var s: string; begin while not Eof do Print(ReadlnString); ReadLn(s); Print(s.Length) end.';
  expect(outputOf(source, 'a\nb', 'pabcnet')).toBe('a b 0 ');
});

describe.each(['turbo', 'delphi', 'abc'])('a Ctrl-Z in %s', (dialect) => {
  const FILES = { 'old.txt': 'one\r\n\x1aleft over' };
  const START = "var f: text; s: string; begin Assign(f, 'old.txt');";
  const LIST = "Reset(f); while not Eof(f) do begin ReadLn(f, s); Write('[', s, ']') end end.";

  it('ends a text file', () => {
    expect(outputOf(`${START} ${LIST}`, '', dialect, FILES)).toBe('[one]');
  });

  it('is written over by Append', () => {
    expect(outputOf(`${START} Append(f); Write(f, 'two'); ${LIST}`, '', dialect, FILES)).toBe('[one][two]');
  });
});
