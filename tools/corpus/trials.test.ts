import { describe, expect, it } from 'vitest';
import type { Cause } from './ranking.ts';
import type { Rules } from './trial.ts';
import { type Tried, reportOnTrials, tableOfTrials, tryAll } from './trials.ts';
import { withFiles } from './with-files.ts';

const tried = (files: Record<string, string>, rules: Partial<Rules> = {}): Tried[] =>
  withFiles(files, (root) => tryAll(root, { limitMs: 20_000, ...rules }));
const causeOf = (files: Record<string, string>, rules?: Partial<Rules>): Cause | undefined =>
  tried(files, rules)[0].cause;

describe('a program of a corpus', () => {
  it('passes with its input, its unit and its data, whatever the line ends', () => {
    const trials = tried({
      'one/a.pas': `uses Twice; var n, m: integer; f: text;
        begin Read(n); Assign(f, 'm.txt'); Reset(f); Read(f, m); WriteLn('Итог ', Doubled(n + m)) end.`,
      'one/Twice.pas': `unit Twice; interface function Doubled(n: integer): integer;
        implementation function Doubled(n: integer): integer; begin Doubled := 2 * n end; end.`,
      'one/m.txt': '1',
      'one/a.in': '20\n',
      'one/a.out': 'Итог 42\r\n',
    });
    expect(trials.map(({ cause }) => cause)).toEqual([undefined]);
  });

  it.each([
    ['1\n3\n', 'output line 2: "2" instead of "3"'],
    ['1\n2 \n', 'output line 2: "2" instead of "2 "'],
    ['1\n2', 'output line 3: "" instead of no line'],
    ['', 'output line 1: "1" instead of ""'],
  ])('fails at the first line that differs from %j', (expected, difference) => {
    const files = { 'a.pas': 'begin WriteLn(1); WriteLn(2) end.', 'a.out': expected };
    expect(causeOf(files)?.place).toBe(`a.pas, ${difference}`);
  });

  it('has its dialect guessed, unless one is given', () => {
    const files = { 'a.pas': 'begin Write(1 / 2) end.', 'a.out': '0.5' };
    expect(causeOf(files)?.reason).toBe('prints something else as delphi');
    expect(causeOf(files, { dialect: 'pabcnet' })).toBeUndefined();
  });

  it('fails at a false assertion, unless it only has to compile', () => {
    const files = { 'a.pas': 'begin\nAssert(1 > 2)\nend.' };
    expect(causeOf(files, { dialect: 'pabcnet' })).toEqual({
      reason: expect.stringMatching(/^at run time: .*assert/i),
      place: 'a.pas:2',
    });
    expect(causeOf(files, { compilesOnly: true })).toBeUndefined();
  });

  it('is stopped at the limit of virtual time', () =>
    expect(causeOf({ 'a.pas': 'uses Crt; begin repeat Delay(1000) until false end.' })?.reason).toBe(
      'did not end in 60 virtual seconds',
    ));

  it('is stopped at the limit of real time', () =>
    expect(causeOf({ 'a.pas': 'begin repeat until false end.' }, { limitMs: 20 })?.reason).toBe(
      'took over 20 ms of real time',
    ));
});

it('counts a program that has no begin, and no namespace', () =>
  expect(tried({ 'a.pas': '## Print(1)', 'b.pas': 'namespace B; end.' }).map(({ file }) => file)).toEqual([
    'a.pas',
  ]));

it('ranks the reasons by count, with three places for each', () => {
  const failed = (file: string, reason: string): Tried => ({
    file,
    ms: 1,
    cause: { reason, place: `${file}:1` },
  });
  const trials = [
    failed('a', 'rare'),
    ...[...'bcde'].map((file) => failed(file, 'common')),
    { file: 'f', ms: 1 },
  ];
  expect(reportOnTrials(trials).split(/\n */)).toEqual([
    '   4 common',
    'b:1',
    'c:1',
    'd:1',
    '1 rare',
    'a:1',
    'passed: 1 of 6, 17%',
  ]);
});

it('keeps a program to one row of the table', () => {
  const cause = { reason: 'two\nlines', place: 'b:1' };
  expect(
    tableOfTrials([
      { file: 'a', ms: 5 },
      { file: 'b', ms: 7, cause },
    ]),
  ).toBe('a\tpass\t5\t\t\nb\tfail\t7\ttwo lines\tb:1\n');
});
