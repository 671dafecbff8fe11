import type { PascalProgram } from 'pc2005/pascal';
import { type Script, type SharedMoment, printScript } from 'pc2005/session';

/** An endless loop is opened this far in: inside the loop, and yet at once. */
export const STEPS_INTO_LOOP = 20_000;

export function momentOf(program: PascalProgram, script: Script, position: number): () => SharedMoment {
  return () => ({ text: printScript({ ...script, files: program.usedFiles!() }), position });
}
