// PascalABC.NET's library: the memory that a chain of methods needs, and how long Stop may have to wait inside one.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeText } from 'pc2005/base';
import { Disk, Run } from 'pc2005/machine';
import { folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { costOf } from './command-line.ts';
import { rounded, show, timed } from './measure.ts';

const NUMBERS = 10_000_000;
/** What the host's own collector may vary by. */
const MOST_GROWTH_MB = 10;
const STOP_MS = 100;
const WATCHED_MS = 2000;

const chain = (count: number): string =>
  `## (1..${count}).Where(x -> x.IsEven).Select(x -> int64(x) * 3).Sum.Print`;
const LOOP = `## var sum: int64; for var x := 1 to ${NUMBERS} do if x mod 2 = 0 then sum += int64(x) * 3; Print(sum)`;

const LONG_CALLS: Readonly<Record<string, string>> = {
  'an endless sequence': '1.Step.Count.Print',
  'sorting millions': 'while True do Sort(ArrGen(2000000, i -> i * 7919 mod 10007))',
  'a growing set': '(1..MaxInt).ToHashSet.Count.Print',
  'copying a long list': 'var l := Lst(ArrFill(1000000, 0)); while True do l.ToArray',
  'millions of objects':
    'type Node = auto class next: Node end; var head: Node; while True do begin head := nil; loop 3000000 do head := new Node(head) end',
  permutations: "'abcdefghijklmnop'.Permutations.Count.Print",
  'a huge power':
    'var n := 3bi; while True do begin n := n * n; if n.ToString.Length > 50000 then n := 3 end',
  'a hopeless pattern': "while True do Print(('a' * 40).IsMatch('(a+)+b'))",
};

/** The host looks at Stop between the virtual milliseconds. */
function longestMillisecond(source: string): number {
  const folder = folderOfDisk(new Disk([{ path: 'a.pas', bytes: encodeText(source) }]));
  const run = new Run(pascalProgram('a.pas', folder), 0, { dialect: 'pabcnet' });
  let longest = 0;
  for (let timeMs = 1, spent = 0; spent < WATCHED_MS && run.status === 'busy'; timeMs++) {
    const taken = timed(() => run.runUntil(timeMs));
    longest = Math.max(longest, taken);
    spent += taken;
  }
  return longest;
}

export function run(): void {
  const folder = mkdtempSync(join(tmpdir(), 'pc2005-sequences-'));
  const [few, many, loop] = [chain(NUMBERS / 100), chain(NUMBERS), LOOP].map((source) => {
    writeFileSync(join(folder, 'a.pas'), source);
    return costOf(['run', join(folder, 'a.pas')]);
  });
  rmSync(folder, { recursive: true });
  show('Where, Select and Sum over ten million', many.complaint ? Infinity : many.ms, 'ms', {
    baseline: `a plain loop: ${rounded(loop.ms)} ms`,
  });
  show('  its peak memory above that for 100,000', many.megabytes - few.megabytes, 'MB', {
    atMost: MOST_GROWTH_MB,
    baseline: `for 100,000: ${rounded(few.megabytes)} MB`,
  });
  const baseline = `a plain loop: ${rounded(longestMillisecond('## var n := 0; while True do n += 1'))} ms`;
  for (const [name, statements] of Object.entries(LONG_CALLS))
    show(`longest wait for Stop, ${name}`, longestMillisecond(`## ${statements}`), 'ms', {
      atMost: STOP_MS,
      baseline,
    });
}
