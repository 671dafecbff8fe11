// Strings belong to the host. Compiled code finds the length of a recent one in its line, and its characters in a copy.
import { charactersOf } from '../values/characters.ts';
import { Format } from '../vm/format.ts';
import { Op } from '../vm/ops.ts';
import { addressAt, pointerTo } from './accesses.ts';
import { toBounded } from './conversions.ts';
import { UINT16, characterIn } from './formats.ts';
import { madeText, numberOfHandle } from './handles.ts';
import { type Address, type Code, I32, choose, i32, select } from './instructions.ts';
import { askLibrary, orByHost } from './library.ts';
import { CHARACTER_TEXTS, CODE_BYTES, TEXT_LINE, TEXT_LINES, WORD_BYTES, inRam } from './memory-map.ts';
import { askHost } from './module.ts';
import type { Emitter, Site } from './site.ts';
import { type Bounds, INT32, integer } from './values.ts';

const LAST_BYTE = 0xff;

type LineWord = Exclude<keyof typeof TEXT_LINE, 'words'>;

export interface Line {
  readonly text: Code;
  /** Whether the line is this string's. */
  readonly isOwn: Code;
  /** Whether all of the line's string is copied. */
  readonly isWhole: Code;
  word(name: LineWord): Code;
  write(words: Partial<Record<LineWord, Code>>): Code;
}

export function lineAt({ body }: Pick<Site, 'body'>, number: Code): Line {
  const text = body.keep(I32, number);
  const base = body.keep(
    I32,
    i32.mul(i32.and(text, i32.const(TEXT_LINES.count - 1)), i32.const(TEXT_LINE.words * WORD_BYTES)),
  );
  const at = (name: LineWord): Address => ({ base, offset: TEXT_LINES.start + TEXT_LINE[name] * WORD_BYTES });
  return {
    text,
    isOwn: i32.eq(i32.load(at('handle')), text),
    isWhole: i32.eq(i32.load(at('copied')), i32.load(at('length'))),
    word: (name) => i32.load(at(name)),
    write: (words) => Object.entries(words).map(([name, value]) => i32.store(at(name as LineWord), value)),
  };
}

export const lineOf = (site: Site, operand: number): Line => lineAt(site, numberOfHandle(site.read(operand)));

/** After it, the line is the string's own. */
export const lengthIn = ({ text, isOwn, word }: Line): Code =>
  choose(I32, isOwn, word('length'), askHost('textLength', text));

/** These numbers are their own characters' codes. */
export const plainCodes = ({ image }: Pick<Site, 'image'>): Bounds =>
  charactersOf(image.traits).hasEdges ? { min: 0, max: LAST_BYTE } : UINT16;

const textLength: Emitter = (site) =>
  site.give(integer(lengthIn(lineOf(site, site.b)), { ...INT32, min: 0 }));

const characterAt: Emitter = (site) => {
  const { text, isOwn, word } = lineOf(site, site.b);
  const index = toBounded(site, site.read(site.c), INT32).code;
  const position = site.body.keep(I32, i32.sub(index, word('first')));
  const copy: Address = {
    base: i32.add(word('address'), i32.mul(position, i32.const(CODE_BYTES))),
    offset: 0,
  };
  const isCopied = i32.and(isOwn, i32.ltU(position, word('copied')));
  const code = site.body.keep(
    I32,
    choose(I32, isCopied, i32.load16U(copy), askHost('characterAt', text, index)),
  );
  site.guard(i32.lt(code, i32.const(0)));
  site.give(integer(code, UINT16));
};

const giveText = (site: Site, made: Code): void => site.give(madeText(site, made));

const textOfCharacter: Emitter = (site) => {
  const code = site.readWord(site.b);
  const entry = i32.load({ base: i32.mul(code, i32.const(WORD_BYTES)), offset: CHARACTER_TEXTS.start });
  const known = site.body.keep(
    I32,
    choose(I32, i32.ltU(code, i32.const(CHARACTER_TEXTS.count)), entry, i32.const(0)),
  );
  giveText(site, choose(I32, known, known, askHost('textOfCharacter', code)));
};

const concatenate: Emitter = (site) => {
  const texts = [site.b, site.c].map((operand) => site.body.keep(I32, numberOfHandle(site.read(operand))));
  giveText(site, orByHost(site, askLibrary('joined', ...texts), askHost('concatenate', ...texts)));
};

const shortCharacterAt: Emitter = (site) => {
  const capacity = site.immediate - Format.ShortText;
  const text = pointerTo(site, site.b, capacity + 1);
  const { hasEdges } = charactersOf(site.image.traits);
  const { code: index, min } = toBounded(site, site.read(site.c), { min: hasEdges ? 0 : 1, max: capacity });
  const length = i32.load8U(addressAt(text));
  if (!hasEdges) site.guard(i32.gtU(index, length));
  const code = characterIn(site.body, inRam(i32.add(text.code, index)));
  if (min > 0) return site.give(integer(code, UINT16));
  site.guard(i32.and(i32.eqz(index), i32.gtU(length, i32.const(capacity))));
  site.give(integer(select(index, code, length), UINT16));
};

const toCharacter: Emitter = (site) => site.give(toBounded(site, site.read(site.b), plainCodes(site)));

export const TEXTS: Partial<Record<Op, Emitter>> = {
  [Op.TextLength]: textLength,
  [Op.CharacterAt]: characterAt,
  [Op.ShortCharacterAt]: shortCharacterAt,
  [Op.ToCharacter]: toCharacter,
  [Op.TextOfCharacter]: textOfCharacter,
  [Op.Concatenate]: concatenate,
};
