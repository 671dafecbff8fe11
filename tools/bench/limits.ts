import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { costOf } from './command-line.ts';
import { rounded, show } from './measure.ts';

/** Work that is quadratic if a string or an array is copied at each step, with its ordinary size. */
const LINEAR: Readonly<Record<string, readonly [size: number, source: string]>> = {
  "writing a string's characters": [
    300_000,
    "var s: string; i: integer; begin s := StringOfChar('a', N); for i := 1 to N do if s[i] = 'a' then s[i] := 'b' end.",
  ],
  'appending while reading': [
    1_000_000,
    "var s: string; i: integer; begin s := 'a'; for i := 1 to N do if s[Length(s)] = 'a' then s := s + 'b' else s := s + 'a' end.",
  ],
  'growing an array': [
    30_000,
    'var a: array of integer; i: integer; begin for i := 1 to N do begin SetLength(a, i); a[i - 1] := i end end.',
  ],
};

const GREEDY: Readonly<Record<string, string>> = {
  'an endless recursion with strings':
    "procedure Gen(s: string); begin if Pos('b', s) = 0 then Gen(s + 'a') end; begin Gen('') end.",
  'ever longer strings':
    "var a: array[1..100000] of string; s: string; i: integer; begin for i := 1 to 100000 do begin s := s + 'я'; a[i] := UpperCase(s) end end.",
  'an endless list':
    'type P = ^R; R = record next: P; n: integer end; var head, q: P; begin repeat New(q); q^.next := head; head := q until False end.',
  'an endless array of short strings':
    "var a: array of string; n: integer; begin repeat Inc(n); SetLength(a, n); a[n - 1] := IntToStr(n) + 'шт.' until False end.",
};

export function run(): void {
  const folder = mkdtempSync(join(tmpdir(), 'pc2005-limits-'));
  function measured(source: string): ReturnType<typeof costOf> {
    writeFileSync(join(folder, 'a.pas'), source);
    return costOf(['run', join(folder, 'a.pas')]);
  }
  const empty = measured('begin end.');
  show('an empty program', empty.ms, 'ms', { baseline: `${rounded(empty.megabytes)} MB` });
  for (const [name, [size, source]] of Object.entries(LINEAR)) {
    const [ordinary, tenfold] = [size, size * 10].map((count) => measured(`const N = ${count}; ${source}`));
    show(`${name}, ${size.toLocaleString('en')}`, ordinary.complaint ? Infinity : ordinary.ms, 'ms', {
      atMost: 1000,
      baseline: tenfold.complaint ?? `ten times as many: ${rounded(tenfold.ms)} ms`,
    });
  }
  for (const [name, source] of Object.entries(GREEDY)) {
    const { ms, megabytes, complaint } = measured(source);
    show(name, ms, 'ms', { atMost: 3000, baseline: complaint?.replace(folder, '') });
    show('  its peak memory', megabytes, 'MB', { atMost: 600 });
  }
  rmSync(folder, { recursive: true });
}
