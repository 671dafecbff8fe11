import { decode } from 'fast-png';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GifReader } from 'omggif';
import { LEAVE_FULL_SCREEN } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { CLI, cli, folderWith } from './testing/cli.ts';

it('prints the JSON of the contract', () => {
  expect(JSON.parse(cli('replay - --json', 'program fifteen\nwait 1.5s').stdout)).toEqual({
    program: 'fifteen',
    exited: false,
    stopped: 'input',
    timeMs: 1500,
    frame: expect.stringMatching(/^[\da-f]{16}$/),
    messages: [],
    output: '',
    state: {
      board: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0],
      moves: 0,
      playing: false,
      solvable: true,
    },
  });
});

it('stops at a time and saves pictures of it', () => {
  const folder = folderWith();
  const script = 'program fifteen\nwait 1s\npress Right\nwait 1s\npress Right';
  expect(
    JSON.parse(cli('replay - --json --at 1.2s --png a.png --gif a.gif', script, folder).stdout),
  ).toMatchObject({ timeMs: 1200, state: { moves: 1 } });
  expect(decode(readFileSync(join(folder, 'a.png'))).width).toBe(276);
  expect(new GifReader(readFileSync(join(folder, 'a.gif'))).numFrames()).toBe(2);
});

it('goes on after a bad file, and exits with the worst status', () => {
  const folder = folderWith({
    'fails.keys': 'program fifteen\nexpect text "\\u009b2J"',
    'bad.keys': 'program fifteen\nwiat 1s',
  });
  expect(cli('replay fails.keys', '', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^fails.keys:2: expected the text "\ufffd2J"/),
  });
  const { status, stderr } = cli('replay none.keys bad.keys fails.keys', '', folder);
  expect([status, ...stderr.split('\n', 2)]).toEqual([
    2,
    'none.keys: no such file or folder',
    'bad.keys:2: unknown command "wiat"; did you mean "wait"?',
  ]);
});

it.each(['replay', 'replay - --at soon', 'serve --port 70000', 'play chess', 'play fifteen', 'nonsense'])(
  'calls "%s" bad usage',
  (command) => {
    expect(cli(command)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/\w/) });
  },
);

it.runIf(process.platform === 'linux')(
  'plays and records in a terminal, and restores it after Ctrl+C',
  () => {
    const cwd = folderWith();
    const typist = `until [ -s game.keys ] && grep -q F10 screen; do sleep 0.1; done; printf '\\033[C5\\003'`;
    const game = `${process.execPath} ${CLI} play fifteen --record game.keys; stty -a`;
    const { stdout } = spawnSync('sh', ['-c', `(${typist}) | script -qfc '${game}' screen`], {
      cwd,
      encoding: 'utf8',
      timeout: 30_000,
    });
    expect(stdout).toContain('Ходов: 2');
    expect(stdout.split(LEAVE_FULL_SCREEN)[1]).toMatch(/ icanon .* echo /);
    expect(JSON.parse(cli('replay game.keys --json', '', cwd).stdout).state.moves).toBe(2);
  },
);

it('solves boards from stdin, and moves', () => {
  const { status, stdout } = cli(
    'solve --json',
    '1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15\r\n2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 16\n',
  );
  expect([status, ...stdout.trim().split('\n').map(JSON.parse)]).toMatchObject([
    1,
    { solvable: true, length: 1, keys: ['Numpad4'] },
    { solvable: false },
  ]);
  expect(
    cli('move - --json', `XXX${'.'.repeat(12)}\n${'.'.repeat(13)}OO\n${'...............\n'.repeat(13)}`)
      .stdout,
  ).toBe('{"column":4,"row":1}\n');
});
