import { readFileSync } from 'node:fs';
import { encodeText } from 'pc2005/base';
import { Disk, Run } from 'pc2005/machine';
import { folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { expect, it } from 'vitest';
import { EXPECTED_FILE, oracleCases } from './cases.ts';

const expected = JSON.parse(readFileSync(EXPECTED_FILE, 'utf8'));

it.each(oracleCases())('prints what Free Pascal prints: $name', ({ name, source, input = '' }) => {
  const folder = folderOfDisk(new Disk([{ path: 'main.pas', bytes: encodeText(source) }]));
  const run = new Run(pascalProgram('main.pas', folder, { piped: { text: input, closed: true } }));
  run.settle(60_000);
  expect([run.status, run.process.failure?.phrase.en]).toEqual(['exited', undefined]);
  expect(run.machine.console.transcript).toBe(expected[name]);
});
