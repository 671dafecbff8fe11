import type { Place } from './compile-error.ts';

/** The compiler switches in force, by their letters: `{$R+}` and so on. */
export type Switches = Readonly<Record<string, boolean>>;

export interface Token extends Place {
  /** A keyword or a symbol is its own kind, in lower case. */
  readonly kind: string;
  /** As written; for a string, its value. */
  readonly text: string;
  /** A string's value where `#200` is a Unicode number, if that is another. */
  readonly unicodeText?: string;
  /** The same, where `#200` is a code of CP866. */
  readonly dosText?: string;
  /** For a token of an included file, the program or unit that takes it in. */
  readonly includedIn?: string;
  /** A name in lower case. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
  readonly switches: Switches;
}

export const NAME = '<name>';
export const NUMBER = '<number>';
export const TEXT = '<text>';
export const END_OF_FILE = '<end>';

export const KEYWORDS: ReadonlySet<string> = new Set(
  `and array as asm begin case class const constructor destructor div do downto else end except file finalization
  finally for function goto if implementation in inherited initialization interface is label mod nil not of or packed
  procedure program property raise record repeat set shl shr then to try type unit until uses var while with xor`.split(
    /\s+/,
  ),
);

/** How each bracket changes the depth of nesting. */
export const BRACKET_DEPTHS: Readonly<Record<string, number>> = { '(': 1, '[': 1, ')': -1, ']': -1 };

/** Ordinary names in Turbo Pascal, where a pupil's record may well have a `class`. */
export const LATER_KEYWORDS: ReadonlySet<string> = new Set(
  'as class except finalization finally initialization is property raise try'.split(' '),
);

/** The file of the program or unit that a token belongs to. */
export const moduleFileOf = ({ includedIn, file }: Token): string => includedIn ?? file;

/** A string that stands at a token's place, with the same value in every dialect. */
export function textToken(at: Token, text: string): Token {
  return { ...at, kind: TEXT, text, unicodeText: undefined, dosText: undefined };
}

/** Such as `<Forms>`. A program's own files have extensions. */
export const isLibraryFile = (file: string): boolean => /^<\w+>$/.test(file);
