export { dialectOf, overruled, withDialect } from './dialects.ts';
export { loadProgram } from './load-program.ts';
export { gameNamed, isPascal } from './names.ts';
export { checkOption, parseScript, readScript } from './scripts.ts';
