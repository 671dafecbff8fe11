export { MAX_SOURCE_BYTES } from './check/modules.ts';
export type { Folder } from './check/modules.ts';
export { type Compiled, compile } from './compile.ts';
export { type Suggestion, suggestionsAt } from './completion.ts';
export { libraryReference } from './library/reference.ts';
export { type PascalProgram, folderOfDisk, pascalProgram } from './program.ts';
export { CompileError, type Place } from './syntax/compile-error.ts';
export { KEYWORDS } from './syntax/token.ts';
export type { PipedInput } from './vm/process.ts';
