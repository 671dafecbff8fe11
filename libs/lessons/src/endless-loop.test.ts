import { encodeText } from 'pc2005/base';
import { Disk, Run } from 'pc2005/machine';
import { folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { endlessLoop } from './endless-loop.ts';

const ONES = '## function Ones: sequence of integer; begin\nwhile True do yield 1 end;\n';

it.each([
  ['a walk over an endless iterator', `${ONES}foreach var x in Ones do\nx.ToString;`, 3],
  ['the iterator, where the library walks it', `${ONES}Ones.Last.Print;`, 2],
  ["the statement that walks the library's endless sequence", '##\nvar a := Arr(1);\na.Cycle.Last.Print;', 3],
])('blames %s', (_, source, line) => {
  const program = pascalProgram(
    'a.pas',
    folderOfDisk(new Disk([{ path: 'a.pas', bytes: encodeText(source) }])),
  );
  const run = new Run(program);
  run.settle(20);
  expect(finish(endlessLoop(program, run, 0)).line).toBe(line);
});
