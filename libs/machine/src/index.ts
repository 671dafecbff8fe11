export { AnsiView, CONSOLE_PALETTE, ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN, printable } from './ansi.ts';
export { concatBytes, equalBytes, fromBase64, toBase64 } from './bytes.ts';
export { type Clock, TICKS_PER_MS } from './clock.ts';
export { inkColor } from './console-picture.ts';
export { COLUMNS, Console, Ink, ROWS } from './console.ts';
export { type Copy, deepCopy, shared } from './deep-copy.ts';
export { Disk, type DiskFile, type FolderEntry } from './disk.ts';
export { type Encoding, decodeText, detectEncoding, encodeText } from './encoding.ts';
export { type InputEvent, type KeyEvent, type MouseButton, type MouseEvent, isEnter } from './input.ts';
export { KEY_CODES, type Keystroke, defaultText, keystrokeFor } from './keyboard.ts';
export { type ButtonInfo, type FieldInfo, Machine, type Options, type View } from './machine.ts';
export { nearest, withSuggestion } from './nearest.ts';
export { baseName, extensionOf, folderOf, joinPath, nameProblem, windowsPath } from './path.ts';
export { LANGUAGES, type Language, type Phrase, PhrasedError, excerpt, phrase, phraseOf } from './phrase.ts';
export { placedMessage, placedPhrase, problem, unknownName } from './problem.ts';
export type {
  Failure,
  FileWork,
  Json,
  Process,
  Program,
  Progress,
  State,
  Status,
  WrittenFile,
} from './program.ts';
export { Random } from './random.ts';
export { Run } from './run.ts';
export { firstAbove } from './search.ts';
export { ReadEvent, ReadKey, Sleep, type Task, taskProcess } from './task.ts';
export { decodeTerminalKeys } from './terminal-keys.ts';
export { virtualKey } from './virtual-keys.ts';
