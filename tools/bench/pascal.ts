import { encodeText } from 'pc2005/base';
import { Disk, Run } from 'pc2005/machine';
import { type Folder, compile, folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { withFreePascal } from '../oracle/free-pascal.ts';
import { medianTime, rounded, show, timed } from './measure.ts';

const PROGRAMS: Readonly<Record<string, string>> = {
  sieve: `var f: array[0..2000000] of boolean; i, j, n, r: integer;
    begin for r := 1 to 5 do begin n := 0; for i := 2 to High(f) do f[i] := True;
    for i := 2 to High(f) do if f[i] then begin Inc(n); j := i + i; while j <= High(f) do begin f[j] := False; j := j + i end end end; WriteLn(n) end.`,
  'recursive Fibonacci':
    'function Fib(n: integer): integer; begin if n < 2 then Fib := n else Fib := Fib(n - 1) + Fib(n - 2) end; begin WriteLn(Fib(35)) end.',
  'bubble sort': `var a: array[1..6000] of integer; i, j, t: integer;
    begin for i := 1 to 6000 do a[i] := i * 7919 mod 10007;
    for i := 1 to 5999 do for j := 1 to 6000 - i do if a[j] > a[j + 1] then begin t := a[j]; a[j] := a[j + 1]; a[j + 1] := t end; WriteLn(a[3000]) end.`,
  'matrix product': `var a, b, c: array[1..300, 1..300] of real; i, j, k: integer; s: real;
    begin for i := 1 to 300 do for j := 1 to 300 do begin a[i, j] := i + j; b[i, j] := i - j end;
    for i := 1 to 300 do for j := 1 to 300 do begin s := 0; for k := 1 to 300 do s := s + a[i, k] * b[k, j]; c[i, j] := s end; WriteLn(c[7, 9]:0:0) end.`,
  'string work': `var s: string; i, j, n: integer;
    begin for i := 1 to 30000 do begin s := ''; for j := 1 to 100 do s := s + Chr(97 + (i + j) mod 26);
    for j := 1 to Length(s) do if s[j] in ['a', 'e', 'o'] then Inc(n); Inc(n, Pos('xyz', Copy(s, 10, 60))) end; WriteLn(n) end.`,
};

const SORTING = `uses Classes, SysUtils; var list: TStringList; i: integer;
  begin list := TStringList.Create; for i := 1 to 60000 do list.Add(IntToStr(Random(1000000))); Write('filled'); list.Sort end.`;

export const inMemory = (source: string): Folder =>
  folderOfDisk(new Disk([{ path: 'main.pas', bytes: encodeText(source) }]));

function slowdown(name: string, source: string): number {
  const program = pascalProgram('main.pas', inMemory(source));
  let output = '';
  const ours = medianTime(() => {
    const run = new Run(program);
    run.settle(Infinity);
    output = run.machine.console.transcript;
  }, 3);
  const startUp = withFreePascal('begin end.', (run) => medianTime(run));
  const theirs = withFreePascal(
    source,
    (run) => (run().output === output ? medianTime(run) - startUp : NaN),
    ['-Mdelphi', '-O2'],
  );
  show(name, ours / theirs, '× slower', { baseline: `${rounded(ours)} ms; fpc -O2: ${rounded(theirs)} ms` });
  return ours / theirs;
}

export function run(): void {
  const routine = (index: number): string =>
    `procedure P${index}(n: integer);\nvar i: integer;\nbegin\nfor i := 1 to n do\nif i mod 2 = 0 then\nLine(i, n, i * 2, ${index})\nelse\nWriteLn(i, ' ', Sqrt(i):0:2);\nP${Math.max(index - 1, 0)}(n - 1)\nend;\n`;
  const thousand = inMemory(
    `uses GraphABC;\n${Array.from({ length: 100 }, (_, index) => routine(index)).join('')}begin P99(3) end.`,
  );
  const cold = timed(() => compile('main.pas', thousand));
  show(
    'compiling 1,000 lines',
    medianTime(() => compile('main.pas', thousand), 9),
    'ms',
    { atMost: 50, baseline: `the first time, library included: ${rounded(cold)} ms` },
  );

  const endless = new Run(
    pascalProgram(
      'main.pas',
      inMemory("uses GraphABC; begin while True do begin FloodFill(1, 1, clRandom); WriteLn('x') end end."),
    ),
  );
  const turns = Array.from({ length: 300 }, () => timed(() => endless.runUntil(endless.timeMs + 1)));
  show('longest slice between chances to Stop', Math.max(...turns), 'ms', {
    atMost: 100,
    baseline: 'an endless loop of FloodFill and WriteLn',
  });

  const sorting = new Run(pascalProgram('main.pas', inMemory(SORTING)), 0, { dialect: 'delphi' });
  while (!sorting.machine.console.transcript) sorting.runUntil(sorting.timeMs + 1);
  const slices: number[] = [];
  while (sorting.status === 'busy') slices.push(timed(() => sorting.runUntil(sorting.timeMs + 1)));
  show('the same while 60,000 strings are sorted', Math.max(...slices), 'ms', {
    atMost: 100,
    baseline: `${rounded(slices.reduce((sum, slice) => sum + slice))} ms in all`,
  });

  const ratios = Object.entries(PROGRAMS).map(([name, source]) => slowdown(name, source));
  show(
    'geometric mean',
    ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length),
    '× slower',
    { atMost: 25 },
  );
}
