import { encodeText } from 'pc2005/base';
import { Disk } from 'pc2005/machine';
import { folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { parseScript } from 'pc2005/programs';
import { finish } from 'pc2005/session';
import { Debugger } from '../debugger.ts';
import { timedActions } from '../execution.ts';

export function debug(files, name, keys = '') {
  const program = pascalProgram(name, folderOfDisk(new Disk(files)), { traced: true });
  const script = parseScript(keys, name);
  return new Debugger(program, script, finish(timedActions(program, script)));
}

export const fromText = (text, keys) => debug([{ path: 'a.pas', bytes: encodeText(text) }], 'a.pas', keys);

export const runOn = (session) => finish(session.forward(() => false));
