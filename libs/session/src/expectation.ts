import { type Phrase, PhrasedError, excerpt, phrase, unknownName } from 'pc2005/base';
import type { Json, Run, State } from 'pc2005/machine';
import { REPORT_FIELDS } from './report.ts';
import type { Expectation } from './script.ts';

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();
const shown = (value: Json): string => excerpt(JSON.stringify(value), 400);
const isCompound = (value: Json | undefined): value is State => typeof value === 'object' && value !== null;

function equal(actual: Json, expected: Json): boolean {
  if (!isCompound(actual) || !isCompound(expected)) return actual === expected;
  const keys = Object.keys(actual);
  const alike =
    Array.isArray(actual) === Array.isArray(expected) && keys.length === Object.keys(expected).length;
  return alike && keys.every((key) => Object.hasOwn(expected, key) && equal(actual[key], expected[key]));
}

/** Reads `turn`, `board[0]` or `player.score` from the state, or else a field of the report. */
function valueOf(run: Run, field: string): Json {
  const state = run.process.state();
  const [name, ...path] = field.split(/[.[\]]+/).filter(Boolean);
  const fromReport = Object.entries(REPORT_FIELDS).find(([known]) => known.toLowerCase() === name)?.[1];
  let value = Object.hasOwn(state, name) ? state[name] : fromReport?.(run);
  for (const key of path) value = isCompound(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  if (value === undefined) throw unknownName('нет поля', 'the state has no field', field, Object.keys(state));
  return value;
}

/** An `expect` that does not hold. */
export class Mismatch extends PhrasedError {
  constructor(
    cause: Phrase,
    readonly wanted: string,
    readonly got: string,
  ) {
    super(cause);
  }
}

function checkText(run: Run, wanted: string): void {
  const lines = run.machine.visibleText();
  const screen = squeezed(lines.join(' '));
  if (screen.includes(squeezed(wanted))) return;
  const cause = phrase(
    `ожидался текст ${shown(wanted)}, а на экране ${shown(screen)}`,
    `expected the text ${shown(wanted)}, but the screen shows ${shown(screen)}`,
  );
  throw new Mismatch(cause, wanted, lines.join('\n').trim());
}

/** Older scripts name by `output` a global, or the report's field to the letter, with the echo in it. */
function isFieldOutput(run: Run, wanted: string): boolean {
  const { transcript, written } = run.machine.console;
  const field = valueOf(run, 'output');
  if (typeof field !== 'string') return JSON.stringify(field) === wanted.replace(/\s/g, '');
  const isEchoAlone = field === transcript && !written.trim();
  return field === wanted && !isEchoAlone;
}

function checkOutput(run: Run, wanted: string): void {
  const { written, typed } = run.machine.console;
  if (squeezed(written) === squeezed(wanted) || isFieldOutput(run, wanted)) return;
  const [input, expected, actual] = [typed, wanted, written].map((text) => shown(squeezed(text)));
  const cause = phrase(
    `${typed && `при вводе ${input} `}ожидался вывод ${expected}, а программа вывела ${actual}`,
    `${typed && `for the input ${input}, `}expected the output ${expected}, but the program wrote ${actual}`,
  );
  throw new Mismatch(cause, wanted.trim(), written.trim());
}

/** Throws if the run is not as expected. */
export function check(run: Run, { field, value }: Expectation): void {
  if (field === 'text') return checkText(run, String(value));
  if (field === 'output') return checkOutput(run, String(value));
  const actual = valueOf(run, field);
  if (equal(actual, value)) return;
  const cause = phrase(
    `ожидалось ${field} = ${shown(value)}, а получилось ${shown(actual)}`,
    `expected ${field} to be ${shown(value)}, but it is ${shown(actual)}`,
  );
  throw new Mismatch(cause, `${field} = ${shown(value)}`, `${field} = ${shown(actual)}`);
}
