import { withParts } from 'pc2005/base';
import { Debugger, timedActions } from 'pc2005/debugger';
import { type Folder, pascalProgram } from 'pc2005/pascal';
import { dialectOf, withDialect } from 'pc2005/programs';
import { type Header, type Script, type Work, awaitingParts } from 'pc2005/session';

/** A debugger at the start of a script's run. */
export function* debugScript(name: string, folder: Folder, script: Script): Work<Debugger> {
  const dialect = dialectOf(script);
  const program = yield* awaitingParts(() =>
    pascalProgram(name, folder, { traced: true, dialect, keepsFirstRules: !dialect }),
  );
  return new Debugger(program, script, yield* timedActions(program, script));
}

/** A debugger at the start of a new run. */
export async function debugAfresh(folder: Folder, header: Header): Promise<Debugger> {
  const program = await withParts(() =>
    pascalProgram(header.program, folder, { traced: true, dialect: dialectOf(header) }),
  );
  return new Debugger(program, withDialect(header, program.dialect));
}
