export { Debugger, type Goal, type Touch } from './debugger.ts';
export { type TimedAction, timedActions } from './execution.ts';
export { atLine, inRoutine, nextKey, stepOut, stepOver } from './goals.ts';
