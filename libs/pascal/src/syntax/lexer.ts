import { CP866, type Characters, UNICODE, WINDOWS_1251 } from '../values/characters.ts';
import { type Place, fail } from './compile-error.ts';
import { Directives } from './directives.ts';
import { END_OF_FILE, KEYWORDS, NAME, NUMBER, TEXT, type Token } from './token.ts';

// eslint-disable-next-line no-control-regex -- DOS editors leave control characters about, such as Ctrl+Z at the end
const SPACE = /[\s\u200b\x01-\x1f]+|\/\/.*/y;
const WORD = /&?[\p{L}_][\p{L}\p{N}_]*/uy;
const NUMERAL =
  /\$[\da-f]+|%[01]+|\d+(?:_\d+)*bi\b|\d+(?:_\d+)*(?:\.\d+|\.(?=e[-+]?\d)|\.(?![.\p{L})]))?(?:e[-+]?\d+)?/iuy;
/** Most tokens are one of these, which are far quicker to find than by the rules for all. */
const PLAIN_WORD = /[a-zA-Z_]\w*(?![\w\x80-\uffff])/y;
const PLAIN_SYMBOLS = new Set(';,)[]=');
const STRING = /(?:'[^'\n]*'|#\d+|#\$[\da-f]+)+/iy;
/** A piece of assembler that can be skipped whole: an `end` inside it closes nothing. */
const ASSEMBLER_PIECE = /\{[^}]*\}|\(\*[^]*?\*\)|\/\/.*|'[^'\n]*'|"[^"\n]*"|[@\w]+|[^]/y;
/** How keyboards without square brackets wrote them, and the arrow that an editor may put for `->`. */
const SPELLINGS = new Map([
  ['(.', '['],
  ['.)', ']'],
  ['→', '->'],
]);
const OF_OTHER_LANGUAGES: Readonly<Record<string, string>> = { '%': 'mod', '!': '<>, not' };
/** Ctrl+Z at the start of a line; within one it may be an arrow in a string. */
const END_MARK = '\n\x1a';
const MAX_INCLUDE_DEPTH = 15;
const MAX_INCLUSIONS = 1000;
const MAX_INCLUDED_TOKENS = 2_000_000;
const SYMBOL =
  /:=|\(\.(?!\.)|\.\)|<=|>=|<>|\.\.|->|\*\*|[-+*/]=|\$(?=')|###?|&<|\?\?|\\(?=\s*\()|[-+*/=<>()[\].,:;^@?|→]/y;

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
  const shown = JSON.stringify(character);
  const ours = OF_OTHER_LANGUAGES[character];
  const [ru, en] = ours ? [`; в Паскале пишут ${ours}`, `; Pascal has ${ours}`] : ['', ''];
  fail(at, `лишний знак ${shown}${ru}`, `unexpected character ${shown}${en}`);
}

type Start = Pick<Place, 'line' | 'column'>;

export interface SourceFile {
  readonly file: string;
  readonly source: string;
}

/** Finds the file that `{$I name}` asks for. Without it, as when one file is looked at alone, nothing is included. */
export type Includer = (name: string, at: Place) => SourceFile;

interface Scanned {
  readonly tokens: Token[];
  readonly directives: Directives;
  /** The text of each file that the tokens come from. */
  readonly sources: Map<string, string>;
  readonly include?: Includer;
  inclusions: number;
}

export function tokenize(source: string, file: string, firstPlace?: Start): Token[] {
  return scan({ source, file }, undefined, firstPlace).tokens;
}

/** Reads tokens up to the final `end.`; what follows it is not Pascal. */
export function scan(main: SourceFile, include?: Includer, firstPlace?: Start): Scanned {
  const scanned: Scanned = {
    tokens: [],
    directives: new Directives(),
    sources: new Map(),
    include,
    inclusions: 0,
  };
  scanFile(scanned, main, [], firstPlace);
  scanned.directives.finish();
  return scanned;
}

function endsModule(tokens: readonly Token[]): boolean {
  const { length } = tokens;
  return length > 1 && tokens[length - 1].kind === '.' && tokens[length - 2].kind === 'end';
}

/** `outer` are the files that include this one, the module's own first. */
function scanFile(
  scanned: Scanned,
  { source, file }: SourceFile,
  outer: readonly string[],
  firstPlace: Start = { line: 1, column: 1 },
): void {
  const { tokens, directives, include } = scanned;
  scanned.sources.set(file, source);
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
    const column = offset - lineStart + 1;
    const token = {
      kind,
      text,
      key,
      file,
      line,
      column,
      start: offset,
      end: offset + written.length,
      switches,
    };
    tokens.push(outer.length > 0 ? { ...token, includedIn: outer[0] } : token);
    offset += written.length;
  }
  function addWord(word: string): void {
    const key = word.toLowerCase();
    add(KEYWORDS.has(key) ? key : NAME, word, word, key[0] === '&' ? key.slice(1) : key);
    if (key === 'asm') skipAssembler();
  }
  function addString(literal: string): void {
    const text = stringValue(literal, WINDOWS_1251);
    add(TEXT, literal, text);
    if (!literal.includes('#')) return;
    const unicodeText = stringValue(literal, UNICODE);
    const dosText = stringValue(literal, CP866);
    if (unicodeText !== text || dosText !== text) tokens.push({ ...tokens.pop()!, unicodeText, dosText });
  }

  function skipAssembler(): void {
    for (let piece; (piece = match(ASSEMBLER_PIECE)) && piece.toLowerCase() !== 'end';) skip(piece.length);
  }

  function takeIn(name: string): void {
    if (outer.length >= MAX_INCLUDE_DEPTH)
      fail(
        here(),
        `файлы {$I} вложены глубже ${MAX_INCLUDE_DEPTH} уровней; ${name} включает сам себя?`,
        `{$I} files are nested deeper than ${MAX_INCLUDE_DEPTH} levels; does ${name} include itself?`,
      );
    if (++scanned.inclusions > MAX_INCLUSIONS || tokens.length > MAX_INCLUDED_TOKENS)
      fail(here(), 'программа слишком велика', 'the program is too large');
    if (!include) return;
    const part = include(name, here());
    // It has no `end.` to stop at, and DOS editors left whatever was in the sector after the mark.
    scanFile(scanned, { ...part, source: part.source.split(END_MARK, 1)[0] }, [...outer, file]);
  }
  function comment(opener: string, closer: string): void {
    const end = source.indexOf(closer, offset + opener.length);
    if (end < 0)
      fail(here(), `комментарий не закрыт знаком ${closer}`, `this comment is never closed by ${closer}`);
    const text = source.slice(offset + opener.length, end);
    const included = text[0] === '$' && directives.read(text.slice(1), here());
    if (included) takeIn(included);
    active = directives.active;
    skip(end + closer.length - offset);
  }

  while (offset < source.length && !endsModule(tokens)) {
    let found: string | undefined;
    const first = source[offset];
    if (first === ' ') offset++;
    else if (active && PLAIN_SYMBOLS.has(first)) add(first, first);
    else if (active && (found = match(PLAIN_WORD))) addWord(found);
    else if ((found = match(SPACE))) skip(found.length);
    else if (first === '{') comment('{', '}');
    else if (source.startsWith('(*', offset)) comment('(*', '*)');
    else if (!active) skip(match(STRING)?.length ?? 1);
    else if ((found = match(SYMBOL))) add(SPELLINGS.get(found) ?? found, found);
    else if ((found = match(STRING))) addString(found);
    else if ((found = match(NUMERAL))) add(NUMBER, found);
    else if ((found = match(WORD))) addWord(found);
    else strayCharacter(String.fromCodePoint(source.codePointAt(offset)!), here());
  }
  if (outer.length === 0) add(END_OF_FILE, '');
}
