export { Debugger, type Goal, type Touch } from './debugger.ts';
export { type TimedAction, timedActions } from './execution.ts';
export { atLine, inRoutine, nextKey, stepOut, stepOver } from './goals.ts';
export { type Breakpoint, Breakpoints } from './breakpoints.ts';
export { type TextRun, cellNumbered, consoleRows, cursorCell, isFull, runsOf } from './console-lines.ts';
export { LiveInput } from './live-input.ts';
export { type Extent, type InputMark, spanOf, survey } from './survey.ts';
export { type Notes, printNotes, readNotes } from './notes.ts';
