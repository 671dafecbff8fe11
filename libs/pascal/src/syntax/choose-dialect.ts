import { declaredNames } from './declared-names.ts';
import { type Dialect, TRAITS, type Traits } from './dialect.ts';
import { type Surroundings, dotNetClue } from './dot-net-clues.ts';
import type { Token } from './token.ts';
import type { Section, SourceModule } from './tree.ts';
import { type Circumstances, isLaterThanTurbo, turboClue } from './turbo-clues.ts';

/** A dialect, and what decided for it. */
export interface DialectChoice {
  readonly dialect: Dialect;
  readonly by: 'user' | 'directive' | 'guess' | 'default';
  /** For a script without `option dialect`, if the first release could have run its program. */
  readonly keepsFirstRules?: boolean;
  /** For a guess, the word in the main file that gave it away, and its line. */
  readonly clue?: { readonly text: string; readonly line: number };
}

/** Gives a unit that lies beside the program, the same object each time. */
export type OwnUnits = (used: Section['uses'][number]) => SourceModule | undefined;

/** A file of the program. */
interface Part {
  readonly module: SourceModule;
  /** For a unit, the name in the main file's `uses` that leads to it. */
  readonly through?: Token;
}

/** The units that one compiler alone has; Pascal ABC's are PascalABC.NET's too. */
const UNITS_OF: Readonly<Record<Dialect, readonly string[]>> = {
  turbo: ['graph', 'ptcgraph', 'dos', 'printer', 'overlay'],
  delphi: ['forms', 'sysutils', 'classes', 'windows', 'dialogs', 'strutils'],
  abc: ['graphabc', 'abcobjects', 'abcbuttons', 'abcsprites', 'robot', 'drawman'],
  pabcnet: [
    'graphwpf',
    'wpfobjects',
    'graph3d',
    'school',
    'turtle',
    'turtlewpf',
    'робот',
    'чертежник',
    'чертёжник',
    'черепаха',
  ],
};

const usesOf = (module: SourceModule): Section['uses'] => [
  ...module.interface.uses,
  ...module.implementation.uses,
];

function partsOf(main: SourceModule, ownUnit: OwnUnits): Part[] {
  const parts: Part[] = [{ module: main }];
  for (const { module, through } of parts) {
    for (const used of usesOf(module)) {
      const unit = ownUnit(used);
      if (unit && !parts.some((part) => part.module === unit))
        parts.push({ module: unit, through: through ?? used.name });
    }
  }
  return parts;
}

/** What is found in a unit is shown by that unit's name in the main file. */
function firstClue(
  parts: readonly Part[],
  search: (module: SourceModule) => Token | undefined,
): Token | undefined {
  for (const { module, through } of parts) {
    const clue = search(module);
    if (clue) return through ?? clue;
  }
  return undefined;
}

function guessed(dialect: Dialect, clue?: Token): DialectChoice | undefined {
  return clue && { dialect, by: 'guess', clue: { text: clue.text, line: clue.line } };
}

function guess(
  main: SourceModule,
  ownUnit: OwnUnits,
  circumstances: Circumstances,
): DialectChoice | undefined {
  const parts = partsOf(main, ownUnit);
  const unitOf = (dialect: Dialect): Token | undefined =>
    firstClue(
      parts,
      (module) =>
        usesOf(module).find((used) => UNITS_OF[dialect].includes(used.name.key) && !ownUnit(used))?.name,
    );
  const around: Surroundings = {
    declared: new Set(parts.flatMap(({ module }) => declaredNames(module))),
    usesGraphAbc: !!unitOf('abc'),
    usesDelphiUnits: !!unitOf('delphi') && !unitOf('abc'),
  };
  const dotNet = unitOf('pabcnet') ?? firstClue(parts, (module) => dotNetClue(module, around));
  const mayBeTurbo = !unitOf('delphi') && !parts.some(({ module }) => isLaterThanTurbo(module));
  const turbo = (): Token | undefined =>
    unitOf('turbo') ??
    (mayBeTurbo
      ? firstClue(parts, (module) => turboClue(module, around.declared, circumstances))
      : undefined);
  return guessed('pabcnet', dotNet) ?? guessed('abc', unitOf('abc')) ?? guessed('turbo', turbo());
}

/**
 * A second guess, for a program that had no clue in its words but was refused at `refused` for what PascalABC.NET allows.
 * With Delphi's units that is a slip, and stays an error.
 */
export function guessAgain(main: SourceModule, refused: Token): DialectChoice | undefined {
  const isDelphi = usesOf(main).some(({ name }) => UNITS_OF.delphi.includes(name.key));
  return isDelphi || refused.file !== main.tokens[0].file ? undefined : guessed('pabcnet', refused);
}

const SPACES_AND_COMMENTS = /\s+|\{[^}]*\}|\(\*.*?\*\)|\/\/[^\n]*/gsy;

/** For a text that does not parse, and may not even split into tokens: `##` at its start is clue enough. */
export function guessFromStart(source: string): DialectChoice | undefined {
  const skipped = source.match(SPACES_AND_COMMENTS)?.join('') ?? '';
  const text = /^###?/.exec(source.slice(skipped.length))?.[0];
  return text
    ? { dialect: 'pabcnet', by: 'guess', clue: { text, line: skipped.split('\n').length } }
    : undefined;
}

/** The first release had no CP866 or six-byte reals, aligned every record, and gave each variant of a record bytes of its own. */
export function traitsOf({ dialect, keepsFirstRules }: DialectChoice): Traits {
  return keepsFirstRules
    ? {
        ...TRAITS[dialect],
        hasDosChars: false,
        sharesVariants: false,
        packsRecords: false,
        storesShortReals: false,
      }
    : TRAITS[dialect];
}

export function chooseDialect(
  main: SourceModule,
  ownUnit: OwnUnits,
  circumstances: Circumstances = {},
): DialectChoice {
  const choice: DialectChoice = main.mode
    ? { dialect: main.mode, by: 'directive' }
    : (guess(main, ownUnit, circumstances) ?? { dialect: 'delphi', by: 'default' });
  const isShort = main.main.begin.kind.startsWith('##');
  const wasRefused =
    isShort || main.turboForms.length > 0 || (choice.by === 'guess' && choice.dialect === 'turbo');
  return circumstances.keepsFirstRules && !wasRefused ? { ...choice, keepsFirstRules: true } : choice;
}
