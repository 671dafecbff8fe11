import { encodeText } from 'pc2005/base';
import { Disk, Run } from 'pc2005/machine';
import { type Folder, folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { medianTime, rounded, show, timed } from './measure.ts';

const SORTING = `uses Classes, SysUtils; var list: TStringList; i: integer;
  begin list := TStringList.Create; for i := 1 to 60000 do list.Add(IntToStr(Random(1000000))); Write('filled'); list.Sort end.`;

export const inMemory = (source: string): Folder =>
  folderOfDisk(new Disk([{ path: 'main.pas', bytes: encodeText(source) }]));

export function run(): void {
  const routine = (index: number): string =>
    `procedure P${index}(n: integer);\nvar i: integer;\nbegin\nfor i := 1 to n do\nif i mod 2 = 0 then\nLine(i, n, i * 2, ${index})\nelse\nWriteLn(i, ' ', Sqrt(i):0:2);\nP${Math.max(index - 1, 0)}(n - 1)\nend;\n`;
  const thousand = `uses GraphABC;\n${Array.from({ length: 100 }, (_, index) => routine(index)).join('')}begin P99(3) end.`;
  let edits = 0;
  // Each text is new, since the last one's compilation is kept.
  const start = (): Run => new Run(pascalProgram('main.pas', inMemory(`${thousand} {${edits++}}`)));
  const cold = timed(start);
  show('compiling and starting 1,000 lines', medianTime(start, 9), 'ms', {
    atMost: 100,
    baseline: `the first time, library included: ${rounded(cold)} ms`,
  });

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
}
