export { type Catalogue, type Terms, optionWithin } from './catalogue.ts';
export { Checkpoints } from './checkpoints.ts';
export { SCRIPT_COMMANDS } from './commands.ts';
export { parseDuration } from './duration.ts';
export { Mismatch, check as checkExpectation } from './expectation.ts';
export { type HostClock, LONGEST_DELAY_MS, hostClock } from './host-clock.ts';
export { shortKeyName } from './key-names.ts';
export { isLink } from './is-link.ts';
export { type SharedMoment, checksum, decodeLink, encodeLink } from './link.ts';
export { LiveDriver, runsAhead } from './live-driver.ts';
export { LiveSession } from './live-session.ts';
export { MAX_SCRIPT_BYTES, parseScriptWith, scriptText } from './parse.ts';
export { deliver, clickOn, findButton } from './perform.ts';
export { Player } from './player.ts';
export { printFiles } from './print-files.ts';
export { formatDuration, printScript } from './print.ts';
export { Replay } from './replay.ts';
export { type Report, reportOf } from './report.ts';
export {
  type Action,
  type Expectation,
  type Header,
  type Script,
  ScriptError,
  type Step,
  isAction,
  targetOf,
} from './script.ts';
export type { Thinker } from './thinking.ts';
export { type Moment, Timeline } from './timeline.ts';
export { parseSeed } from './whole-number.ts';
export { WorkTimer } from './work-timer.ts';
export { type Work, asPart, awaitingParts, finish, isWaiting, withShare } from './work.ts';
