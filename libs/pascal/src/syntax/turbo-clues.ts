// What in a source gives away Turbo Pascal.
import { extensionOf } from 'pc2005/base';
import { CP866 } from '../values/characters.ts';
import { shortStringClue } from './short-string-clues.ts';
import { NAME, NUMBER, type Token } from './token.ts';
import type { SourceModule } from './tree.ts';

export interface Circumstances {
  /** It runs for a script of the first release, so a clue counts only if that release refused it. */
  readonly keepsFirstRules?: boolean;
  /** The files whose bytes are in CP866. */
  readonly dosFiles?: ReadonlySet<string>;
}

const DOS_NAMES = new Set(
  'mem memw meml port portw ptr seg ofs memavail maxavail exitproc prefixseg checkbreak directvideo'.split(
    ' ',
  ),
);
/** Lines of frames and shades. Alone, `#205` may as well be a Russian letter of Windows. */
const FRAME = /^[─-▓]+$/;
const CORNER_OR_SHADE = /[┌┐└┘╔╗╚╝│║░▒▓█]/;

/** Whether it has what came after Turbo Pascal. */
export function isLaterThanTurbo({ tokens }: SourceModule): boolean {
  const isProject = extensionOf(tokens.at(-1)!.file) === '.dpr';
  const isLater = ({ kind, key }: Token, at: number): boolean =>
    kind === 'class' ||
    kind === 'try' ||
    key === 'setlength' ||
    (kind === 'array' && tokens[at + 1].kind === 'of');
  return isProject || tokens.some(isLater);
}

/** Codes that draw a frame, in a program that has CRT to place them. */
function frameClue({ tokens, words }: SourceModule): Token | undefined {
  if (!words.has('crt')) return undefined;
  const pieces = tokens.flatMap((token, at) => {
    const isChr = token.key === 'chr' && tokens[at + 2]?.kind === NUMBER && tokens[at + 3].kind === ')';
    const text = isChr ? CP866.text(Number(tokens[at + 2].text)) : token.dosText;
    return text && FRAME.test(text) ? [{ token, text }] : [];
  });
  const clue = pieces.find(({ text }) => CORNER_OR_SHADE.test(text))?.token;
  return clue?.dosText ? { ...clue, text: `#${CP866.code(clue.dosText)}` } : clue;
}

export function turboClue(
  module: SourceModule,
  declared: ReadonlySet<string>,
  { keepsFirstRules, dosFiles }: Circumstances,
): Token | undefined {
  const { tokens, turboForms } = module;
  const sure =
    turboForms[0] ??
    tokens.find(({ kind, key }) => kind === NAME && DOS_NAMES.has(key) && !declared.has(key));
  if (sure || keepsFirstRules) return sure;
  const [first] = tokens;
  return dosFiles?.has(first.file)
    ? { ...first, text: 'CP866' }
    : (frameClue(module) ?? shortStringClue(module));
}
