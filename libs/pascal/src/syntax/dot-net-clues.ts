// What in a source only PascalABC.NET would take.
import { BRACKET_DEPTHS, NAME, type Token } from './token.ts';
import type { SourceModule } from './tree.ts';

/** What is known of the whole program when one of its files is searched. */
export interface Surroundings {
  /** Every name that the program or its own units declare. Such a word is no clue. */
  readonly declared: ReadonlySet<string>;
  readonly usesGraphAbc: boolean;
  /** Delphi's later versions have `var` among statements and `s.Length` too. */
  readonly usesDelphiUnits: boolean;
}

const wordsOf = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const ROUTINES = /^(print(ln)?|read(ln)?((integer|real)\d?|int64|char|string))$/;
/** The other compilers give these one argument at most. */
const ROUTINES_OF_TWO = wordsOf('random swap');
const MEMBERS = wordsOf('length tointeger toreal toupper tolower maxvalue minvalue toargb');
const EXCEPTIONS = /^(format|dividebyzero|indexoutofrange|nullreference|overflow|invalidcast|io)exception$/;
const GRAPH_OBJECTS = wordsOf('window pen brush font color coordinate statusbar convert thread');
const GRAPH_NAMES = wordsOf(
  `argb redcolor greencolor bluecolor drawcircle fillcircle drawellipse fillellipse drawrectangle
  fillrectangle drawroundrect fillroundrect drawpie fillpie drawpolygon fillpolygon drawtextcentered setwindowtitle
  windowtitle setsmoothing setsmoothingon setsmoothingoff setwindowisfixedsize initwindow setconsoleio
  setpenroundcap setbrushhatch setcoordinateorigin setcoordinatescale setcoordinateangle curve closedcurve`,
);
/** Free Pascal has these as well, but it has no GraphABC. */
const OPERATORS = wordsOf('+= -= *= /= **');
const FORMS_OF_DELPHI = wordsOf('var := < interface');

function hasSeveralArguments(tokens: readonly Token[], opening: number): boolean {
  if (tokens[opening].kind !== '(') return false;
  for (let at = opening + 1, depth = 1; depth > 0; at++) {
    const { kind } = tokens[at];
    if (depth === 1 && kind === ',') return true;
    depth += BRACKET_DEPTHS[kind] ?? 0;
  }
  return false;
}

function isClue(tokens: readonly Token[], at: number, around: Surroundings): boolean {
  const { kind, key } = tokens[at];
  if (kind !== NAME) return around.usesGraphAbc && OPERATORS.has(kind);
  if (around.declared.has(key)) return false;
  if (EXCEPTIONS.test(key)) return true;
  if (tokens[at - 1]?.kind === '.') {
    const isMember = MEMBERS.has(key) || ROUTINES.test(key);
    return isMember && !around.usesDelphiUnits && tokens[at - 2].key !== 'system';
  }
  if (ROUTINES.test(key)) return true;
  if (ROUTINES_OF_TWO.has(key)) return hasSeveralArguments(tokens, at + 1);
  const isGraphObject = GRAPH_OBJECTS.has(key) && tokens[at + 1].kind === '.';
  return around.usesGraphAbc && (isGraphObject || GRAPH_NAMES.has(key));
}

/** A form of syntax, or else a name. */
export function dotNetClue({ tokens, dotNetForms }: SourceModule, around: Surroundings): Token | undefined {
  const form = dotNetForms.find(({ kind }) => !(around.usesDelphiUnits && FORMS_OF_DELPHI.has(kind)));
  return form ?? tokens.find((_, at) => isClue(tokens, at, around));
}
