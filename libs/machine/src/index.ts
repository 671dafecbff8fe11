export { AnsiView, ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN, printable } from './ansi.ts';
export { type Clock, TICKS_PER_MS } from './clock.ts';
export { inkColor } from './console-picture.ts';
export {
  BLINKING_CELL,
  COLUMNS,
  CONTROL_GLYPHS,
  Console,
  type ConsoleWatcher,
  Ink,
  ROWS,
} from './console.ts';
export { type Copy, deepCopy } from './deep-copy.ts';
export { shared } from './shared.ts';
export { Disk, type DiskFile, type FolderEntry } from './disk.ts';
export {
  type FrameEvent,
  type InputEvent,
  type KeyEvent,
  type MouseButton,
  type MouseEvent,
  type WheelEvent,
  isEnter,
} from './input.ts';
export { KEY_CODES, type Keystroke, defaultText, keystrokeFor } from './keyboard.ts';
export {
  type ButtonInfo,
  type FieldInfo,
  type Layer,
  Machine,
  type Options,
  type View,
  type WindowInfo,
  windowNamed,
} from './machine.ts';
export { type FileRequest, LENT_FOLDER } from './file-request.ts';
export type { Pace } from './pace.ts';
export { CONSOLE_PALETTE } from './palette.ts';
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
export { RANDOM_FACTOR, Random } from './random.ts';
export { Run, type Stop } from './run.ts';
export { ReadEvent, ReadKey, Sleep, type Task, taskProcess } from './task.ts';
export { decodeTerminalKeys } from './terminal-keys.ts';
export { virtualKey } from './virtual-keys.ts';

// These live in `pc2005/base`. They were released from here, so they stay.
export {
  LANGUAGES,
  type Language,
  type Phrase,
  PhrasedError,
  baseName,
  concatBytes,
  decodeText,
  encodeText,
  equalBytes,
  excerpt,
  extensionOf,
  firstAbove,
  folderOf,
  fromBase64,
  joinPath,
  nameProblem,
  nearest,
  phrase,
  phraseOf,
  placedMessage,
  placedPhrase,
  problem,
  toBase64,
  unknownName,
  windowsPath,
  withSuggestion,
} from 'pc2005/base';
