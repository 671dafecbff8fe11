import { type Characters, UNICODE, WINDOWS_1251 } from '../values/characters.ts';
import { type Place, fail, unsupported } from './compile-error.ts';
import type { Dialect } from './dialect.ts';
import { Directives } from './directives.ts';
import { END_OF_FILE, KEYWORDS, NAME, NUMBER, TEXT, type Token } from './token.ts';

// eslint-disable-next-line no-control-regex -- DOS editors end a file with Ctrl+Z
const SPACE = /[\s\u200b\x1a]+|\/\/.*/y;
const WORD = /&?[\p{L}_][\p{L}\p{N}_]*/uy;
const NUMERAL = /\$[\da-f]+|%[01]+|\d+(?:\.\d+|\.(?![.\p{L})]))?(?:e[-+]?\d+)?/iuy;
const STRING = /(?:'[^'\n]*'|#\d+|#\$[\da-f]+)+/iy;
const SYMBOL = /:=|<=|>=|<>|\.\.|->|\*\*|[-+*/]=|\$(?=')|[-+*/=<>()[\].,:;^@?|]/y;

function stringValue(literal: string, characters: Characters): string {
  return literal.replace(
    /'((?:[^']|'')*)'|#(\$?)([\da-f]+)/gi,
    (_, quoted?: string, hex?: string, digits = '') =>
      quoted === undefined
        ? characters.text(characters.fromNumber(parseInt(digits, hex ? 16 : 10)))
        : quoted.replaceAll("''", "'"),
  );
}

function strayCharacter(character: string, at: Place): never {
  if (character === "'") fail(at, 'строка не закрыта апострофом', 'this string has no closing quote');
  if (/["‘’“”«»`]/.test(character))
    fail(at, "текст пишут в прямых апострофах: 'так'", "text goes in straight single quotes: 'like this'");
  if (/[–—−]/.test(character))
    fail(at, 'здесь тире, а нужен минус', 'this is a dash; a minus sign is needed');
  if (character === '→') unsupported(at, 'лямбда-выражения', 'lambda expressions');
  if (character === '#' && at.column === 1) unsupported(at, 'программы с ##', 'programs that start with ##');
  const shown = JSON.stringify(character);
  fail(at, `лишний знак ${shown}`, `unexpected character ${shown}`);
}

type Start = Pick<Place, 'line' | 'column'>;

export function tokenize(source: string, file: string, firstPlace?: Start): Token[] {
  return scan(source, file, firstPlace).tokens;
}

/** Reads tokens up to the final `end.`; what follows it is not Pascal. */
export function scan(
  source: string,
  file: string,
  firstPlace: Start = { line: 1, column: 1 },
): { tokens: Token[]; mode?: Dialect } {
  const tokens: Token[] = [];
  const directives = new Directives();
  let offset = 0;
  let { line } = firstPlace;
  let lineStart = 1 - firstPlace.column;
  let active = true;
  let nextBreak = source.indexOf('\n');
  const here = (): Place => ({ file, line, column: offset - lineStart + 1 });

  function match(pattern: RegExp): string | undefined {
    pattern.lastIndex = offset;
    return pattern.test(source) ? source.slice(offset, pattern.lastIndex) : undefined;
  }
  function skip(length: number): void {
    offset += length;
    while (nextBreak >= 0 && nextBreak < offset) {
      line++;
      lineStart = nextBreak + 1;
      nextBreak = source.indexOf('\n', lineStart);
    }
  }
  function add(kind: string, written: string, text = written, key = kind): void {
    const { switches } = directives;
    tokens.push({
      kind,
      text,
      key,
      file,
      line,
      column: offset - lineStart + 1,
      start: offset,
      end: offset + written.length,
      switches,
    });
    offset += written.length;
  }
  function addString(literal: string): void {
    const text = stringValue(literal, WINDOWS_1251);
    const unicodeText = literal.includes('#') ? stringValue(literal, UNICODE) : text;
    add(TEXT, literal, text);
    if (unicodeText !== text) tokens.push({ ...tokens.pop()!, unicodeText });
  }
  function comment(opener: string, closer: string): void {
    const end = source.indexOf(closer, offset + opener.length);
    if (end < 0)
      fail(here(), `комментарий не закрыт знаком ${closer}`, `this comment is never closed by ${closer}`);
    if (source[offset + opener.length] === '$')
      directives.read(source.slice(offset + opener.length + 1, end), here());
    active = directives.active;
    skip(end + closer.length - offset);
  }

  while (offset < source.length && !(tokens.at(-1)?.kind === '.' && tokens.at(-2)?.kind === 'end')) {
    let found: string | undefined;
    if ((found = match(SPACE))) skip(found.length);
    else if (source[offset] === '{') comment('{', '}');
    else if (source.startsWith('(*', offset)) comment('(*', '*)');
    else if (!active) skip(match(STRING)?.length ?? 1);
    else if ((found = match(WORD))) {
      const key = found.toLowerCase();
      add(KEYWORDS.has(key) ? key : NAME, found, found, key[0] === '&' ? key.slice(1) : key);
    } else if ((found = match(NUMERAL))) add(NUMBER, found);
    else if ((found = match(STRING))) addString(found);
    else if ((found = match(SYMBOL))) add(found, found);
    else strayCharacter(String.fromCodePoint(source.codePointAt(offset)!), here());
  }
  directives.finish();
  add(END_OF_FILE, '');
  return { tokens, mode: directives.mode };
}
