import type { Dialect } from './dialect.ts';
import type { SourceModule } from './tree.ts';

/** A dialect, and what decided for it. */
export interface DialectChoice {
  readonly dialect: Dialect;
  readonly by: 'user' | 'directive' | 'guess' | 'default';
  /** For a guess, the word in the source that gave it away, and its line. */
  readonly clue?: { readonly text: string; readonly line: number };
}

const DOT_NET_ROUTINES =
  'print println readinteger readreal readlninteger readlnreal readstring readlnstring'.split(' ');

const UNITS: Readonly<Record<string, Dialect>> = {
  graphabc: 'abc',
  graph: 'turbo',
  dos: 'turbo',
  printer: 'turbo',
};

function declares({ implementation }: SourceModule, key: string): boolean {
  return implementation.declarations.some((declaration) =>
    declaration.kind === 'routine'
      ? declaration.name.key === key
      : declaration.kind === 'variables' && declaration.names.some((name) => name.key === key),
  );
}

/** `hasUnit` tells whether a unit of that name lies beside the program. */
export function chooseDialect(
  main: SourceModule,
  hasUnit: (name: string) => boolean,
  chosen?: Dialect,
): DialectChoice {
  if (chosen) return { dialect: chosen, by: 'user' };
  if (main.mode) return { dialect: main.mode, by: 'directive' };
  const units = [...main.interface.uses, ...main.implementation.uses].map(({ name }) => name);
  // A program with a `Print` of its own, perhaps in a unit, is no less Turbo Pascal for that.
  const hasOwnUnits = main.implementation.uses.some(({ name }) => hasUnit(name.text));
  const routine = DOT_NET_ROUTINES.find((key) => main.words.has(key) && !declares(main, key));
  const dotNet =
    main.dotNetForm ?? (routine && !hasOwnUnits ? main.tokens.find(({ key }) => key === routine) : undefined);
  const clue = dotNet ?? units.find(({ key }) => Object.hasOwn(UNITS, key));
  if (!clue) return { dialect: 'delphi', by: 'default' };
  const { text, line, key } = clue;
  return { dialect: dotNet ? 'pabcnet' : UNITS[key], by: 'guess', clue: { text, line } };
}
