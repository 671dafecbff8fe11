// A regular expression of .NET, parsed.
import { excerpt } from 'pc2005/base';
import { fault } from '../../values/faults.ts';

export type CharacterTest = (code: number) => boolean;
export type PlaceTest = (text: string, place: number) => boolean;

export type Pattern =
  | { readonly kind: 'character'; readonly test: CharacterTest }
  | { readonly kind: 'anchor'; readonly test: PlaceTest }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Pattern[] }
  | { readonly kind: 'group'; readonly name: string; readonly body: Pattern }
  | { readonly kind: 'reference'; readonly name: string; readonly ignoresCase: boolean }
  | { readonly kind: 'atomic'; readonly body: Pattern }
  | {
      readonly kind: 'look';
      readonly isBehind: boolean;
      readonly isNegative: boolean;
      readonly body: Pattern;
    }
  | {
      readonly kind: 'repeat';
      readonly least: number;
      readonly most: number;
      readonly isLazy: boolean;
      readonly body: Pattern;
    };

export interface ParsedPattern {
  readonly pattern: Pattern;
  /** By their numbers: the whole match, the plain groups, and then the named ones. */
  readonly groups: readonly string[];
}

/** The values of `RegexOptions`, by their letters in `(?i)`. */
const OPTION = { i: 1, m: 2, n: 4, s: 16, x: 32 } as const;
const MAX_LENGTH = 2000;
const MAX_DEPTH = 100;
const HEX = 16;
const CONTROLS: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  0: '\0',
};
const REPEATS: Readonly<Record<string, [least: number, most: number]>> = {
  '*': [0, Infinity],
  '+': [1, Infinity],
  '?': [0, 1],
};

function remembered(test: CharacterTest): CharacterTest {
  const known: boolean[] = [];
  return (code) => (known[code] ??= test(code));
}

const among = (members: RegExp): CharacterTest =>
  remembered((code) => members.test(String.fromCharCode(code)));
const CLASSES: Readonly<Record<string, CharacterTest>> = {
  d: among(/\p{Nd}/u),
  s: among(/\p{White_Space}/u),
  w: among(/[\p{L}\p{Mn}\p{Nd}\p{Pc}]/u),
};

const isWordAt = (text: string, place: number): boolean =>
  place >= 0 && place < text.length && CLASSES.w(text.charCodeAt(place));
const ANCHORS: Readonly<Record<string, PlaceTest>> = {
  A: (_, place) => place === 0,
  z: (text, place) => place === text.length,
  Z: (text, place) => place === text.length - Number(text[place] === '\n'),
  b: (text, place) => isWordAt(text, place - 1) !== isWordAt(text, place),
  B: (text, place) => isWordAt(text, place - 1) === isWordAt(text, place),
};
export const atTextStart: PlaceTest = ANCHORS.A;
const atLineStart: PlaceTest = (text, place) => place === 0 || text[place - 1] === '\n';
const atLineEnd: PlaceTest = (text, place) => place === text.length || text[place] === '\n';

export function badPattern(source: string, ru: string, en: string): never {
  const shown = excerpt(source);
  return fault(
    'ArgumentException',
    `в регулярном выражении «${shown}» ${ru}`,
    `the regular expression "${shown}" has ${en}`,
  );
}

class PatternParser {
  readonly numbered = ['0'];
  readonly named = new Set<string>();
  private place = 0;
  private depth = 0;

  constructor(
    private readonly source: string,
    private options: number,
  ) {}

  whole(): Pattern {
    const pattern = this.choice();
    return this.place < this.source.length ? this.refuse('лишняя «)»', 'a spare ")"') : pattern;
  }

  private refuse(ru: string, en: string): never {
    return badPattern(this.source, `${ru}, позиция ${this.place}`, `${en} at ${this.place}`);
  }

  private take(form: RegExp): string[] | undefined {
    const found = form.exec(this.source.slice(this.place)) ?? undefined;
    this.place += found?.[0].length ?? 0;
    return found;
  }

  private has(option: keyof typeof OPTION): boolean {
    return (this.options & OPTION[option]) !== 0;
  }

  private skipRemarks(): void {
    this.take(this.has('x') ? /^(\s|#.*|\(\?#[^)]*\))*/ : /^(\(\?#[^)]*\))*/);
  }

  private choice(): Pattern {
    const parts = [this.sequence()];
    while (this.take(/^\|/)) parts.push(this.sequence());
    return parts.length > 1 ? { kind: 'choice', parts } : parts[0];
  }

  private sequence(): Pattern {
    const parts: Pattern[] = [];
    this.skipRemarks();
    while (!'|)'.includes(this.source[this.place] ?? ')')) {
      parts.push(this.repeated(this.atom()));
      this.skipRemarks();
    }
    return parts.length === 1 ? parts[0] : { kind: 'sequence', parts };
  }

  private repeated(body: Pattern): Pattern {
    this.skipRemarks();
    const [, sign, from, comma, till, lazy] = this.take(/^(?:([*+?])|\{(\d+)(,?)(\d*)\})(\??)/) ?? [];
    if (!sign && !from) return body;
    const [least, most] = REPEATS[sign] ?? [Number(from), Number(comma ? till || Infinity : from)];
    if (least > most) this.refuse('границы повтора идут по убыванию', 'the bounds of a repeat reversed');
    return { kind: 'repeat', least, most, isLazy: !!lazy, body };
  }

  private atom(): Pattern {
    if (this.take(/^([*+?]|\{\d+,?\d*\})/)) this.refuse('нечего повторять', 'nothing to repeat');
    if (this.take(/^\(/)) return this.nested(() => this.group());
    if (this.take(/^\[/)) return { kind: 'character', test: this.characterClass() };
    if (this.take(/^\^/)) return { kind: 'anchor', test: this.has('m') ? atLineStart : atTextStart };
    if (this.take(/^\$/)) return { kind: 'anchor', test: this.has('m') ? atLineEnd : ANCHORS.Z };
    if (this.take(/^\./)) return { kind: 'character', test: this.has('s') ? () => true : among(/[^\n]/) };
    const [, anchor, number, name] = this.take(/^\\(?:([AzZbB])|([1-9]\d*)|k[<'](.+?)[>'])/) ?? [];
    if (anchor) return { kind: 'anchor', test: ANCHORS[anchor] };
    if (number ?? name) return { kind: 'reference', name: number ?? name, ignoresCase: this.has('i') };
    return { kind: 'character', test: this.inAnyCase(this.namedClass() ?? this.literal()) };
  }

  private nested<Part>(parse: () => Part): Part {
    if (++this.depth > MAX_DEPTH)
      this.refuse(`вложенность больше ${MAX_DEPTH}`, `nesting deeper than ${MAX_DEPTH}`);
    const part = parse();
    this.depth--;
    return part;
  }

  private group(): Pattern {
    const outer = this.options;
    const [, on, off, ending] = this.take(/^\?([imnsx]*)-?([imnsx]*)([:)])/) ?? [];
    const bitsOf = (letters = ''): number =>
      [...letters].reduce((bits, letter) => bits | OPTION[letter as keyof typeof OPTION], 0);
    this.options = (outer | bitsOf(on)) & ~bitsOf(off);
    if (ending === ')') return { kind: 'sequence', parts: [] };
    const pattern = ending ? this.choice() : this.markedGroup();
    this.options = outer;
    return this.take(/^\)/) ? pattern : this.refuse('не хватает «)»', 'a ")" missing');
  }

  private markedGroup(): Pattern {
    const [, behind, look] = this.take(/^\?(<?)([=!])/) ?? [];
    if (look) return { kind: 'look', isBehind: !!behind, isNegative: look === '!', body: this.choice() };
    if (this.take(/^\?>/)) return { kind: 'atomic', body: this.choice() };
    const [, given] = this.take(/^\?[<']([\p{L}_][\p{L}\d_]*)[>']/u) ?? [];
    if (this.take(/^\?/)) this.refuse('неподдерживаемый вид группы', 'a kind of group that is not supported');
    if (!given && this.has('n')) return this.choice();
    const name = given ?? String(this.numbered.length);
    if (given) this.named.add(name);
    else this.numbered.push(name);
    return { kind: 'group', name, body: this.choice() };
  }

  private characterClass(): CharacterTest {
    const isNegated = !!this.take(/^\^/);
    const members = [this.member()];
    let excepted: CharacterTest | undefined;
    while (!this.take(/^]/)) {
      if (this.take(/^-\[/)) excepted = this.nested(() => this.characterClass());
      else members.push(this.member());
    }
    const isMember = this.inAnyCase((code) => members.some((test) => test(code)));
    return remembered((code) => isMember(code) !== isNegated && !excepted?.(code));
  }

  private member(): CharacterTest {
    const named = this.namedClass();
    if (named) return named;
    const low = this.code();
    const high = this.take(/^-(?![[\]])/) ? this.code() : low;
    if (low > high) this.refuse('диапазон идёт по убыванию', 'a range reversed');
    return (code) => code >= low && code <= high;
  }

  private namedClass(): CharacterTest | undefined {
    const [, letter, category] = this.take(/^\\([dsw]|p(?=\{))(?:(?<=p)\{(\w+)\})?/i) ?? [];
    if (!letter) return undefined;
    const test = CLASSES[letter.toLowerCase()] ?? this.category(category);
    return letter === letter.toLowerCase() ? test : (code) => !test(code);
  }

  private category(name: string): CharacterTest {
    try {
      return among(new RegExp(name === 'IsCyrillic' ? '[\u0400-\u04ff]' : `\\p{gc=${name}}`, 'u'));
    } catch {
      return this.refuse('неизвестная категория', 'an unknown category');
    }
  }

  private literal(): CharacterTest {
    const own = this.code();
    return (code) => code === own;
  }

  private code(): number {
    const [numeric] = this.take(/^\\(x[\dA-Fa-f]{2}|u[\dA-Fa-f]{4})/) ?? [];
    if (numeric) return parseInt(numeric.slice('\\x'.length), HEX);
    const [, escaped, plain] =
      this.take(/^(?:\\(.)|([^\\]))/s) ?? this.refuse('неожиданный конец', 'an unexpected end');
    const isUnknown = escaped && !CONTROLS[escaped] && CLASSES.w(escaped.charCodeAt(0));
    if (isUnknown) this.refuse(`непонятное «\\${escaped}»`, `an unknown "\\${escaped}"`);
    return (plain ?? CONTROLS[escaped] ?? escaped).charCodeAt(0);
  }

  private inAnyCase(test: CharacterTest): CharacterTest {
    if (!this.has('i')) return test;
    return remembered((code) => {
      const letter = String.fromCharCode(code);
      return [letter, letter.toLowerCase(), letter.toUpperCase()].some((each) => test(each.charCodeAt(0)));
    });
  }
}

export function parsePattern(source: string, options: number): ParsedPattern {
  if (source.length > MAX_LENGTH)
    badPattern(source, `больше ${MAX_LENGTH} знаков`, `more than ${MAX_LENGTH} characters`);
  const parser = new PatternParser(source, options);
  const pattern = parser.whole();
  return { pattern, groups: [...parser.numbered, ...parser.named] };
}
