export { checkOption } from './catalogue.ts';
export { dialectOf, overruled, withDialect } from './dialects.ts';
export { gameNamed } from './game-named.ts';
export { loadProgram } from './load-program.ts';
export { isPascal } from './names.ts';
export { parseScript, readScript } from './scripts.ts';
