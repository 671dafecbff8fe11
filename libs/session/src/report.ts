import { placedMessage } from 'pc2005/base';
import type { Run, State } from 'pc2005/machine';

export type Report = {
  readonly program: string;
  readonly exited: boolean;
  readonly timeMs: number;
  readonly frame: string;
  readonly messages: readonly string[];
  readonly output: string;
  readonly state: State;
  /** Present when a Pascal program ended with a run-time error. */
  readonly error?: string;
};

/** Each field on demand, since hashing the frame is dear. */
export const REPORT_FIELDS = {
  exited: (run: Run): boolean => run.status === 'exited',
  timeMs: (run: Run): number => run.timeMs,
  frame: (run: Run): string => run.machine.frame().hash(),
  messages: (run: Run): string[] => [...run.machine.messages],
  output: (run: Run): string => run.machine.console.transcript || run.machine.console.text(),
};

export function reportOf(program: string, run: Run): Report {
  const { exited, timeMs, frame, messages, output } = REPORT_FIELDS;
  return {
    program,
    exited: exited(run),
    timeMs: timeMs(run),
    frame: frame(run),
    messages: messages(run),
    output: output(run),
    state: run.process.state(),
    ...(run.process.failure && { error: placedMessage(run.process.failure, 'en') }),
  };
}
