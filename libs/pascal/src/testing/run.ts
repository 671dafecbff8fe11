import { encodeText, placedMessage } from 'pc2005/base';
import { Disk, Run } from 'pc2005/machine';
import { compile } from '../api/compile.ts';
import { folderOfDisk, pascalProgram } from '../api/program.ts';

export const folderWithTexts = (files) =>
  folderOfDisk(
    new Disk(
      Object.entries(files).map(([path, text]) => ({
        path,
        bytes: typeof text === 'string' ? encodeText(text) : text,
      })),
    ),
  );

export const errorsOf = (source, files = {}) =>
  compile('a.pas', folderWithTexts({ 'a.pas': source, ...files })).errors.map((error) =>
    placedMessage(error, 'en'),
  );

export function runSource(source, files = {}, keys = []) {
  const run = new Run(pascalProgram('a.pas', folderWithTexts({ 'a.pas': source, ...files })));
  for (const key of keys) run.machine.input.key('down', key);
  run.wake();
  run.settle(5000);
  return run;
}

export const outputOf = (...args) => runSource(...args).machine.console.transcript;
