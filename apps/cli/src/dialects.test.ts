import { describe, expect, it } from 'vitest';
import { cli, folderWith } from './testing/cli.ts';

const SIZE = 'var n: integer; begin n := SizeOf(integer); Write(n) end.';
const jsonOf = (command, input, folder) => JSON.parse(cli(`${command} --json`, input, folder).stdout);

describe('the dialect', () => {
  it.each([
    ['run plain.pas', '', 'delphi'],
    ['run guessed.pas', '', 'pabcnet'],
    ['run mode.pas', '', 'turbo'],
    ['run mode.pas --dialect ABC', '', 'abc'],
    ['run mode.pas --keys -', 'option dialect delphi', 'delphi'],
    ['run plain.pas --keys - --dialect turbo', 'option dialect abc', 'turbo'],
    ['replay -', 'program plain.pas\noption dialect turbo', 'turbo'],
    ['replay - --dialect turbo', 'program plain.pas', 'turbo'],
  ])('of %s with the script %j is %s', (command, script, dialect) => {
    const folder = folderWith({
      'plain.pas': SIZE,
      'mode.pas': `{$mode tp} ${SIZE}`,
      'guessed.pas': 'begin var n := SizeOf(integer); Write(n) end.',
    });
    expect(jsonOf(command, script, folder)).toMatchObject({
      dialect,
      output: dialect === 'turbo' ? '2' : '4',
    });
  });

  it('reaches trace, check and flowchart', () => {
    const folder = folderWith({
      'a.pas': SIZE,
      'b.pas': 'var a: array[1..SizeOf(integer)] of byte = (1, 2); begin end.',
    });
    expect(cli('trace a.pas --json --dialect turbo', '', folder).stdout).toContain('"changes":{"n":2}');
    expect(cli('check b.pas', '', folder).status).toBe(1);
    expect(cli('check b.pas --dialect turbo', '', folder).status).toBe(0);
    expect(cli('flowchart a.pas --dialect turbo', '', folder).stdout).toContain('<svg');
  });

  it('is refused with the nearest name when it is misspelt', () => {
    expect(cli('run - --dialect trubo', SIZE)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/trubo.*turbo/),
    });
  });
});

describe('a stop', () => {
  const TICKING =
    'uses Timers; procedure Tick; begin end; begin var t := new Timer(10, Tick); t.Start; ReadLn end.';

  it.each([
    ['ended', 'begin end.', /^$/],
    ['error', 'var z: integer; begin z := 1 div z end.', /division by zero/],
    ['input', 'uses CRT; begin ReadKey end.', /waiting for input/],
    ['time', 'begin repeat Sleep(30) until False end.', /limit of 1s/],
    ['time', TICKING, /limit of 1s/],
  ])('is "%s" for %s', (stopped, source, words) => {
    expect(jsonOf('run - --max-time 1s', source).stopped).toBe(stopped);
    expect(cli('run - --max-time 1s', source).stderr).toMatch(words);
  });

  it("by a script's own line does not blame the limit", () => {
    const folder = folderWith({ 'a.pas': 'begin while True do Sleep(10) end.' });
    expect(cli('run a.pas --keys -', 'wait 1s\nstop', folder).stderr).toBe(
      "a.pas: stopped by the script's stop line\n",
    );
  });

  it('by --at is "time" while the script has more to play', () => {
    expect(jsonOf('replay - --at 1s', 'program fifteen\nwait 2s\npress Right').stopped).toBe('time');
  });
});

it('reports every compile error of a program that it was asked to run', () => {
  expect(cli('run -', 'begin x := 1; y := 2 end.')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^stdin.pas:1:7: .*\nstdin.pas:1:15: .*\n$/),
  });
});
