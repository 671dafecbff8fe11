import { type Json, type Run, type State, excerpt, problem, unknownName } from 'pc2005/machine';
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

/** Throws if the run is not as expected. */
export function check(run: Run, { field, value }: Expectation): void {
  if (field === 'text') {
    const screen = squeezed(run.machine.visibleText().join(' '));
    if (screen.includes(squeezed(String(value)))) return;
    throw problem(
      `ожидался текст ${shown(value)}, а на экране ${shown(screen)}`,
      `expected the text ${shown(value)}, but the screen shows ${shown(screen)}`,
    );
  }
  const actual = valueOf(run, field);
  if (equal(actual, value)) return;
  throw problem(
    `ожидалось ${field} = ${shown(value)}, а получилось ${shown(actual)}`,
    `expected ${field} to be ${shown(value)}, but it is ${shown(actual)}`,
  );
}
