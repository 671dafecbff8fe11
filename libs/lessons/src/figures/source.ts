import { phrase } from 'pc2005/base';
import { ScriptError } from 'pc2005/session';
import { TONES, type Tone } from './scene.ts';

/** A line of a figure's body that is not blank. */
export interface Line {
  /** In the lesson. */
  readonly number: number;
  readonly text: string;
  readonly words: readonly string[];
}

/** A figure's body, or one step of it. */
export interface Body {
  /** The line of the fence, or of the `---`. */
  readonly number: number;
  readonly lines: readonly Line[];
  readonly caption?: string;
}

export function fail({ number }: { readonly number: number }, ru: string, en: string): never {
  throw new ScriptError(number, phrase(ru, en));
}

export const afterWords = ({ words }: Line, count: number): string => words.slice(count).join(' ');

/** Lines `---` part the steps. Every kind may have a `caption`. */
export function readSteps(text: string, fence: number): Body[] {
  const steps: { number: number; lines: Line[]; caption?: string }[] = [{ number: fence, lines: [] }];
  for (const [index, source] of text.split('\n').entries()) {
    const line = { number: fence + 1 + index, text: source, words: source.trim().split(/\s+/) };
    const step = steps.at(-1)!;
    if (source.trim() === '---') steps.push({ number: line.number, lines: [] });
    else if (line.words[0] === 'caption') step.caption = afterWords(line, 1);
    else if (source.trim()) step.lines.push(line);
  }
  return steps;
}

export function wholeNumber(line: Line, word: string | undefined, least: number, most: number): number {
  const value = /^-?\d+$/.test(word ?? '') ? Number(word) : NaN;
  if (value >= least && value <= most) return value;
  return fail(
    line,
    `нужно целое число от ${least} до ${most}, а не «${word ?? ''}»`,
    `a whole number from ${least} to ${most} is needed, not "${word ?? ''}"`,
  );
}

/** `5`, or `2..7` with both ends. */
export function span(line: Line, word: string, least: number, most: number): number[] {
  const [first, last = first] = word.split('..').map((end) => wholeNumber(line, end, least, most));
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => Math.min(first, last) + index);
}

export function oneOf<Word extends string>(line: Line, word: string, known: readonly Word[]): Word {
  const list = known.join(', ');
  return (
    known.find((candidate) => candidate === word) ??
    fail(line, `вместо «${word}» нужно одно из: ${list}`, `"${word}" should be one of: ${list}`)
  );
}

export const toneOf = (line: Line, word = ''): Tone => oneOf(line, word, TONES);

/** `green: text` gives the text a colour. */
export function toned(text: string): { text: string; tone?: Tone } {
  const tone = TONES.find((name) => text.startsWith(`${name}:`));
  return { text: text.slice(tone ? tone.length + 1 : 0).trim(), tone };
}

export function atMost(place: { readonly number: number }, count: number, most: number): void {
  if (count > most)
    fail(
      place,
      `на рисунке помещается не больше ${most}, а здесь ${count}`,
      `a figure has room for ${most} at most, and this is ${count}`,
    );
}

export function notEmpty<Item>(body: Body, items: readonly Item[]): readonly Item[] {
  return items.length > 0 ? items : fail(body, 'рисунок пуст', 'the figure is empty');
}
