import { type Dialect, placedMessage } from 'pc2005/base';
import type { Run, State, Stop } from 'pc2005/machine';

export type Report = {
  readonly program: string;
  /** Present for a Pascal program. */
  readonly dialect?: Dialect;
  readonly exited: boolean;
  readonly stopped: Stop;
  readonly timeMs: number;
  readonly frame: string;
  readonly messages: readonly string[];
  readonly output: string;
  readonly state: State;
  /** Present when a Pascal program ended with a run-time error. */
  readonly error?: string;
  /** Present when it ended with a code of its own, as in `Halt(3)`. */
  readonly exitCode?: number;
};

/** Each field on demand, since hashing the frame is dear. */
export const REPORT_FIELDS = {
  exited: (run: Run): boolean => run.status === 'exited',
  stopped: (run: Run): Stop => run.stop,
  dialect: (run: Run): Dialect | undefined => run.dialect,
  timeMs: (run: Run): number => run.timeMs,
  frame: (run: Run): string => run.machine.frame().hash(),
  messages: (run: Run): string[] => [...run.machine.messages],
  output: (run: Run): string => run.machine.console.transcript || run.machine.console.text(),
};

/** Only whoever ran it knows that a program which waits for its timer was `stopped` by a limit. */
export function reportOf(program: string, run: Run, stopped: Stop = run.stop): Report {
  const { exited, timeMs, frame, messages, output } = REPORT_FIELDS;
  return {
    program,
    ...(run.dialect && { dialect: run.dialect }),
    exited: exited(run),
    stopped,
    timeMs: timeMs(run),
    frame: frame(run),
    messages: messages(run),
    output: output(run),
    state: run.process.state(),
    ...(run.process.failure && { error: placedMessage(run.process.failure, 'en') }),
    ...(!!run.process.exitCode && { exitCode: run.process.exitCode }),
  };
}
