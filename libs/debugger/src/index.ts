export { absentLocal } from './absent-local.ts';
export { type Access, Debugger, type Touch } from './debugger.ts';
export { Execution, type TimedAction, timedActions } from './execution.ts';
export {
  type Goal,
  NEVER,
  atLine,
  inRoutine,
  landmarksOf,
  nextKey,
  onLine,
  stepOut,
  stepOver,
  withLandmarks,
} from './goals.ts';
export { type Breakpoint, Breakpoints } from './breakpoints.ts';
export { type TextRun, cellNumbered, consoleRows, cursorCell, isFull, runsOf } from './console-lines.ts';
export { LiveInput } from './live-input.ts';
export { type Extent, HORIZONS, type InputMark, spanOf, survey } from './survey.ts';
export { type Notes, printNotes, readNotes } from './notes.ts';
export { STRETCH, TraceLog } from './trace/log.ts';
export { type TraceRecord, TraceRecords } from './trace/records.ts';
export { RowMaker, type TraceRow } from './trace/rows.ts';
export { splitList } from './trace/split-list.ts';
export {
  TRACE_WORDS,
  type TraceChoice,
  type TraceTable,
  gridOf,
  pickColumns,
  tabSeparated,
  traceTable,
} from './trace/table.ts';
export { type TracedStep, Tracer } from './trace/tracer.ts';
