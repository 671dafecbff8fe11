import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli, folderWith } from './testing/cli.ts';

it("gives a program a pipe's own line ends, lets it read past the end, and exits as it halts", () => {
  const folder = folderWith({
    'a.pas':
      "var c: char; k: byte; begin for k := 1 to 5 do begin Read(c); Write(Ord(c), ' ') end; Halt(3) end.",
  });
  expect(cli('run a.pas', 'я\r\n\n', folder)).toEqual({ status: 3, stdout: '255 13 10 10 26 ', stderr: '' });
});

it('pipes stdin and stdout, and stops a program that never stops reading', () => {
  const folder = folderWith({
    'a.pas': 'var n: integer; begin repeat ReadLn(n); WriteLn(n * 2) until False end.',
  });
  expect(cli('run a.pas', '1\r\n21', folder)).toEqual({
    status: 0,
    stdout: `2\n42\n${'0\n'.repeat(4999)}`,
    stderr: 'a.pas: stopped, waiting for input that will not come\n',
  });
  expect(JSON.parse(cli('run a.pas --json --keys -', 'type "4\\n"', folder).stdout)).toMatchObject({
    exited: false,
    output: '4\n8\n',
    state: { n: 4 },
  });
});

it('stops an endless loop at --max-time', () => {
  const { status, stdout, stderr } = cli('run - --json --max-time 200ms', 'begin while True do end.');
  expect([status, JSON.parse(stdout).timeMs, stderr]).toEqual([
    0,
    200,
    expect.stringContaining('--max-time'),
  ]);
});

it('places errors, with status 1', () => {
  const folder = folderWith({
    'p/bad.pas': 'begin x := 1; y := 2 end.',
    'p/zero.pas': 'var z: integer; begin z := 1 div z end.',
  });
  expect(cli('check p/bad.pas p/zero.pas', '', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^p.bad.pas:1:7: .*\np.bad.pas:1:15: .*\n$/),
  });
  expect(cli('run p/zero.pas', '', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^p.zero.pas:1:23: division by zero/),
  });
});

it('reads only its own folder, and writes to the host only when asked', () => {
  const source =
    "var f: text; begin Write(FileExists('IN.TXT'), FileExists('../secret'), FileExists('link')); Rewrite(f, 'out.txt'); Write(f, 1) end.";
  const folder = folderWith({ 'p/a.pas': source, 'p/in.txt': '', secret: '' });
  symlinkSync(join(folder, 'secret'), join(folder, 'p/link'));
  expect([cli('run p/a.pas', '', folder).stdout, existsSync(join(folder, 'p/out.txt'))]).toEqual([
    'TRUEFALSEFALSE',
    false,
  ]);
  cli('run p/a.pas --write', '', folder);
  expect(readFileSync(join(folder, 'p/out.txt'), 'utf8')).toBe('1');
});

it('finds the files in its own folder', () => {
  const source = "uses Dos; var s: SearchRec; begin FindFirst('*.dat', AnyFile, s); Write(s.Name) end.";
  expect(cli('run a.pas', '', folderWith({ 'a.pas': source, 'B.DAT': '' })).stdout).toBe('B.DAT');
});

it('writes what a stopped program had not closed, in the format of the file that it appends to', () => {
  const source =
    "var f: text; begin Assign(f, 'log.txt'); Append(f); WriteLn(f, 'я'); while True do Sleep(100) end.";
  const folder = folderWith({ 'a.pas': source, 'log.txt': Uint8Array.of(0xe4, 0xe0, 13, 10) });
  cli('run a.pas --write --max-time 1s', '', folder);
  expect([...readFileSync(join(folder, 'log.txt'))]).toEqual([0xe4, 0xe0, 13, 10, 0xff, 13, 10]);
});

it('reads a long stdin whole, which comes in many pieces', () => {
  const folder = folderWith({
    'a.pas':
      'var n: integer; sum: int64; begin while not SeekEof do begin Read(n); sum := sum + n end; Write(sum) end.',
  });
  const input = Array.from({ length: 200_000 }, (_, index) => index).join('\n');
  expect(cli('run a.pas', input, folder)).toEqual({ status: 0, stdout: '19999900000', stderr: '' });
});
