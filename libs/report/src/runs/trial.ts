// What is kept of a run: its screen, and what it read and wrote.
import { type Phrase, decodeText, phrase, placedPhrase } from 'pc2005/base';
import type { Run, Stop } from 'pc2005/machine';
import type { PascalProgram } from 'pc2005/pascal';
import type { Work } from 'pc2005/session';
import { type Screens, screensOf } from './screen-log.ts';
import { type Png, framedPng } from './screen-png.ts';
import { withTitleBar } from './title-bar.ts';

export interface Shot extends Png {
  readonly title: Phrase;
}

export interface DataFile {
  readonly name: string;
  readonly text: string;
}

export type Ending = Stop | 'flood';

export interface Trial {
  readonly input: string;
  /** What was typed and clicked in a window. */
  readonly actions?: readonly Phrase[];
  /** One text, unless the program moves its cursor. */
  readonly output: Screens;
  readonly messages: readonly string[];
  readonly read: readonly DataFile[];
  readonly written: readonly DataFile[];
  readonly shot?: Shot;
  readonly ending: Ending;
  readonly outcome: Phrase;
}

/** A run that has written this many characters is stopped. */
const FLOOD = 1_000_000;
const SNIFFED_BYTES = 1000;
const SLICE_MS = 20;

export const WINDOW: Phrase = phrase('Окно программы', "The program's window");

/** A program that draws on the text screen may write without end, and floods nothing. */
export const isFlooding = ({ machine: { console } }: Run): boolean =>
  !console.isAddressed && console.transcript.length > FLOOD;

/** Gives nothing if the run had to be stopped for its output. */
export function* untilFlood<Result>(run: Run, work: Work<Result>): Work<Result | undefined> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (isFlooding(run)) return undefined;
    yield step.value;
  }
}

/** Tells whether the program has come to rest. */
export function* settle(run: Run, ms: number): Work<boolean> {
  const limit = run.timeMs + ms;
  while (run.status === 'busy' && !isFlooding(run) && run.turn(limit, SLICE_MS) !== 'idle') yield 0;
  return run.status !== 'busy';
}

/** A console of plain lines is shown down to its cursor: the rest would be a page of black. */
export function shotOf({ machine }: Run, title: Phrase): Shot {
  const { display, console } = machine;
  const isForm = display === 'graph' && !!machine.view;
  const frame = isForm ? withTitleBar(machine.frame(), machine.title) : machine.frame();
  const share = display === 'console' && !console.isAddressed ? (console.row + 1) / console.rows : 1;
  return { title, ...framedPng(frame, Math.round(frame.height * share)) };
}

function outcomeOf({ process: { failure, exitCode }, timeMs }: Run, ending: Ending): Phrase {
  if (failure) {
    const { ru, en } = placedPhrase(failure);
    return phrase(`Программа завершилась с ошибкой: ${ru}.`, `The program failed: ${en}.`);
  }
  if (ending === 'flood')
    return phrase(
      'Программа не завершилась: она остановлена, когда вывела миллион знаков.',
      'The program did not end: it was stopped after writing a million characters.',
    );
  if (ending === 'time') {
    const seconds = String(Math.round(timeMs / 100) / 10);
    return phrase(
      `Программа не завершилась за ${seconds.replace('.', ',')} с и была остановлена.`,
      `The program did not end in ${seconds} s, and was stopped.`,
    );
  }
  if (ending === 'input')
    return phrase(
      'Программа не завершилась: она ждёт ввода.',
      'The program did not end: it waits for input.',
    );
  return exitCode
    ? phrase(`Программа завершилась с кодом ${exitCode}.`, `The program ended with the code ${exitCode}.`)
    : phrase('Программа завершилась без ошибок.', 'The program ended without an error.');
}

/** Typed lines are shown among the output only where they answer it. */
function outputOf(run: Run): Screens {
  const { isAddressed, transcript, typed, written } = run.machine.console;
  const screens = screensOf(run);
  // A key leaves no line end in the transcript, so a menu's screens would run together there.
  if (isAddressed || (run.machine.input.listens.keys && screens.texts.length > 1)) return screens;
  // The Enter of a closing pause answers nothing.
  const isTypedFirst = [typed, typed.replace(/\n+$/, '\n')].some(
    (lines) => transcript.trimEnd() === (lines + written).trimEnd(),
  );
  const text = isTypedFirst ? written : transcript;
  return { texts: text.trim() ? [text] : [], isCut: false };
}

function textFiles(files: readonly { readonly path: string; readonly bytes: Uint8Array }[]): DataFile[] {
  return files
    .filter(({ bytes }) => !bytes.subarray(0, SNIFFED_BYTES).includes(0))
    .map(({ path, bytes }) => ({ name: path, text: decodeText(bytes.subarray(0, FLOOD)) }));
}

export function trialOf(program: PascalProgram, run: Run, ending: Ending): Trial {
  const { sources } = program.compiled.loader;
  const written = run.process.fileWork!().written;
  const isData = ({ path }: { path: string }): boolean =>
    !sources.has(path) && !written.some((file) => file.path === path);
  return {
    input: run.machine.console.typed,
    output: outputOf(run),
    messages: [...run.machine.messages],
    read: textFiles(program.usedFiles!().filter(isData)),
    written: textFiles(written.filter(({ isText }) => isText)),
    ending,
    outcome: outcomeOf(run, ending),
  };
}
