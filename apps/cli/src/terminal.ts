import { constants } from 'node:os';
import { type Question, answer, dateAnswer } from 'pc2005/games';
import { AnsiView, ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN, decodeTerminalKeys } from 'pc2005/machine';
import { LiveDriver, type LiveSession, type Thinker, hostClock } from 'pc2005/session';
import { UsageError } from './failure.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** How long a split escape sequence may take to arrive whole. */
const ESCAPE_WAIT_MS = 40;
// eslint-disable-next-line no-control-regex -- escape sequences are what this reads
const UNFINISHED_ESCAPE = /\x1b(?:[[O][\d;]*)?$/;
// eslint-disable-next-line no-control-regex -- Ctrl+C and Ctrl+D
const INTERRUPT = /[\x03\x04]/;

const think: Thinker<Question> = (question, reply) => {
  const timer = setTimeout(() =>
    reply(question.kind === 'date' ? dateAnswer(new Date().toISOString()) : answer(question)),
  );
  return () => clearTimeout(timer);
};

/** Runs a text-mode program in the real terminal, and restores the terminal however the run ends. */
export function playInTerminal(session: LiveSession, onChange: () => void): Promise<void> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY)
    throw new UsageError('play needs a terminal; use "pc2005 replay" for scripts');
  // If this fails, it does so before the terminal is touched.
  onChange();
  return new Promise((resolve) => {
    let view = new AnsiView(stdout.columns || undefined, stdout.rows || undefined);
    let unfinished = '';
    let escapeTimer: NodeJS.Timeout | undefined;
    const driver = new LiveDriver(session, hostClock(globalThis), show, think);

    function show(): void {
      onChange();
      if (session.run.status === 'exited') finish();
      else stdout.write(view.update(session.run.machine.console));
    }
    function press(data: string): void {
      for (const key of decodeTerminalKeys(data)) driver.act({ kind: 'press', ...key });
    }
    function onData(chunk: string): void {
      clearTimeout(escapeTimer);
      const [data, ...afterInterrupt] = (unfinished + chunk).split(INTERRUPT);
      unfinished = UNFINISHED_ESCAPE.exec(data)?.[0] ?? '';
      press(data.slice(0, data.length - unfinished.length));
      if (afterInterrupt.length > 0) finish();
      else if (unfinished) {
        escapeTimer = setTimeout(() => {
          press(unfinished);
          unfinished = '';
        }, ESCAPE_WAIT_MS);
      }
    }
    function onResize(): void {
      view = new AnsiView(stdout.columns, stdout.rows);
      stdout.write('\x1b[2J');
      show();
    }
    function finish(): void {
      driver.stop();
      clearTimeout(escapeTimer);
      stdout.off('resize', onResize);
      stdin.off('data', onData).pause();
      if (process.listeners('exit').includes(restore)) restore();
      resolve();
    }
    function restore(): void {
      process.off('exit', restore);
      stdout.write(LEAVE_FULL_SCREEN);
      stdin.setRawMode(false);
    }

    // `exit` also comes after a crash and after the signals below.
    process.on('exit', restore);
    for (const signal of SIGNALS) process.once(signal, () => process.exit(128 + constants.signals[signal]));
    stdin.setRawMode(true).setEncoding('utf8').on('data', onData).on('end', finish);
    stdout.on('resize', onResize).write(ENTER_FULL_SCREEN);
    show();
  });
}
