// What the package exports as `pc2005/session`: that library, with the games and Pascal handed to it.
// The import is relative because, in the package, the library's name means this file.
import type { Question } from 'pc2005/games';
import { LiveDriver as AnyLiveDriver, type Thinker as AnyThinker } from '../../session/src/index.ts';

export {
  type Action,
  Checkpoints,
  type Expectation,
  type Header,
  type HostClock,
  LiveSession,
  MAX_SCRIPT_BYTES,
  Mismatch,
  type Moment,
  Player,
  Replay,
  type Report,
  SCRIPT_COMMANDS,
  type Script,
  ScriptError,
  type SharedMoment,
  type Step,
  Timeline,
  type Work,
  checkExpectation,
  checksum,
  decodeLink,
  deliver,
  encodeLink,
  findButton,
  finish,
  formatDuration,
  hostClock,
  isAction,
  isLink,
  parseDuration,
  parseSeed,
  printFiles,
  printScript,
  reportOf,
  scriptText,
  shortKeyName,
} from '../../session/src/index.ts';
export { checkOption, gameNamed, isPascal, loadProgram, parseScript, readScript } from './index.ts';

export type Thinker = AnyThinker<Question>;
export type LiveDriver = AnyLiveDriver<Question>;
export const LiveDriver: typeof AnyLiveDriver<Question> = AnyLiveDriver;
