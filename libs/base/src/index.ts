export { concatBytes, equalBytes, fromBase64, toBase64 } from './bytes.ts';
export { DIALECTS, type Dialect, findDialect } from './dialect.ts';
export { type Encoding, decodeText, detectEncoding, encodeText } from './encoding.ts';
export type { Folder } from './folder.ts';
export { nearest, withSuggestion } from './nearest.ts';
export { baseName, extensionOf, folderOf, joinPath, nameProblem, windowsPath } from './path.ts';
export { LANGUAGES, type Language, type Phrase, PhrasedError, excerpt, phrase, phraseOf } from './phrase.ts';
export { placedMessage, placedPhrase, problem, unknownName } from './problem.ts';
export { firstAbove } from './search.ts';
