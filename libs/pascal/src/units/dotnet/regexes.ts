import { aside, metered, native, pure } from '../definition.ts';
import { type RegexProgram, compileRegex } from './regex-program.ts';
import { Search } from './regex-search.ts';
import { scanning } from './scanning.ts';

const STEPS_AT_ONCE = 10_000;
const STEPS_IN_TICK = 4;
const MAX_KEPT_PATTERNS = 32;

/** By pattern and options. They hold functions, so they are no part of a run's state; any of them can be made again. */
const programs = new Map<string, Map<number, RegexProgram>>();

function programOf(pattern: string, options: number): RegexProgram {
  const known = programs.get(pattern)?.get(options);
  if (known) return known;
  if (programs.size === MAX_KEPT_PATTERNS) programs.clear();
  const program = compileRegex(pattern, options);
  programs.set(pattern, (programs.get(pattern) ?? new Map<number, RegexProgram>()).set(options, program));
  return program;
}

export const REGEX_NATIVES = {
  // It costs as if it were compiled anew, since a run must not depend on what is kept.
  GroupCountOf: metered((vm, pattern: string, options: number) => {
    const { code, groups } = programOf(pattern, options);
    vm.spendOnSteps(code.length + pattern.length);
    return groups.length;
  }),
  GroupNameOf: native(
    (_, pattern: string, options: number, number: number) => programOf(pattern, options).groups[number],
  ),
  BeginSearch: metered((vm, pattern: string, options: number, from: number) => {
    const program = programOf(pattern, options);
    vm.spendOnSteps(program.registerCount).use(Search).begin(program, from);
  }),
  HasSearchEnded: scanning((vm, text, pattern: string, options: number) => {
    const search = vm.use(Search);
    const hasEnded = search.advance(programOf(pattern, options), text, STEPS_AT_ONCE);
    vm.spendOnSteps(Math.ceil(search.steps / STEPS_IN_TICK));
    return hasEnded;
  }),
  BoundOfSearch: aside((vm, register: number) => vm.use(Search).registers[register]),
  EscapedCharacter: pure((code: number) => {
    const character = String.fromCharCode(code);
    if ('\t\n\f\r'.includes(character)) return JSON.stringify(character).slice(1, -1);
    return '\\*+?|{[()^$.# '.includes(character) ? `\\${character}` : character;
  }),
};
