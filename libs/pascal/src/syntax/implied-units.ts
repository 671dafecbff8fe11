// Turbo Pascal's System reaches the hardware. Here that is in private units, which a program gets only if it needs them.
// So is most of PascalABC.NET's.
import type { Traits } from './dialect.ts';
import { nameAt } from './made-up.ts';
import { NAME, NUMBER, type Token } from './token.ts';
import type { Section, SourceModule } from './tree.ts';

const INDEXED = new Set(['mem', 'memw', 'meml', 'port', 'portw']);
const CALLED = new Set(['ptr', 'seg', 'ofs']);
const VARIABLES =
  /^(seg(0040|a000|b000|b800)|(prefix|c|d|s)seg|test808[67]|heaperror|saveint(00|02|1b|21|23|24))$/;
/** These may bring a mode that a terminal cannot show, or the mouse. */
const MONITOR_WORDS = new Set(['intr', 'font8x8', 'co40', 'c40', 'bw40']);
const TERMINAL_MODES = ['2', '3', '7'];

type Clue = (key: string, next: Token, afterNext: Token) => boolean;

const needsHardware: Clue = (key, next, afterNext) =>
  (INDEXED.has(key) && next.kind === '[') ||
  (CALLED.has(key) && next.kind === '(') ||
  VARIABLES.test(key) ||
  (key === 'absolute' && afterNext.kind === ':');

const needsMonitor: Clue = (key, _, afterNext) =>
  MONITOR_WORDS.has(key) ||
  (key === 'textmode' && afterNext.kind === NUMBER && !TERMINAL_MODES.includes(afterNext.text));

export function impliedUnits({ tokens, words }: SourceModule, { isDotNet }: Traits): Section['uses'] {
  function implied(file: string, clue: Clue): Section['uses'] {
    const at = tokens.find(
      ({ kind, key }, index) =>
        kind === NAME && index + 2 < tokens.length && clue(key, tokens[index + 1], tokens[index + 2]),
    );
    return at ? [{ name: { ...at, text: file, key: file.toLowerCase() } }] : [];
  }
  const hasOwnWindow = ['graphabc', 'graphwpf', 'forms'].some((unit) => words.has(unit));
  return [
    ...(isDotNet ? [{ name: nameAt(tokens[0], '<DotNet>') }] : []),
    ...implied('<Hardware>', needsHardware),
    ...(hasOwnWindow ? [] : implied('<Monitor>', needsMonitor)),
  ];
}
