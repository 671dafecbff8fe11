import { Machine } from 'pc2005/machine';
import { pascalProgram } from '../api/program.ts';
import { folderWithTexts } from './run.ts';

const HERE = '{here}';

/** The traced program, stopped for the `time`th time on the line that says `{here}`. */
export function pausedVm(source, time = 1, files = {}) {
  const program = pascalProgram('a.pas', folderWithTexts({ 'a.pas': source, ...files }), { traced: true });
  const process = program.start(new Machine(0, {}));
  const line = source.split('\n').findIndex((text) => text.includes(HERE)) + 1;
  let visits = 0;
  for (process.stepLimit = 0; process.resume(Number.MAX_SAFE_INTEGER) === 'busy'; process.stepLimit++)
    if (process.vm.place?.line === line && ++visits === time) return process.vm;
  throw new Error(`the program never came to ${HERE}`);
}
