import { withSuggestion } from './nearest.ts';
import { type Language, type Phrase, PhrasedError, excerpt, phrase, phraseOf } from './phrase.ts';

/** Something to say about a place in a source file. */
interface Placed {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly phrase: Phrase;
}

export function problem(ru: string, en: string): PhrasedError {
  return new PhrasedError(phrase(ru, en));
}

/** "Unknown …", with the nearest valid word, or all of them when they are few. */
export function unknownName(ru: string, en: string, word: string, known: readonly string[]): PhrasedError {
  const cause = phrase(`${ru} «${excerpt(word)}»`, `${en} "${excerpt(word)}"`);
  const suggested = withSuggestion(cause, word, known);
  if (suggested !== cause || known.length === 0 || known.length > 8) return new PhrasedError(suggested);
  return problem(`${cause.ru}; есть: ${known.join(', ')}`, `${cause.en}; there are: ${known.join(', ')}`);
}

/** `FILE:LINE:COLUMN: cause`. */
export function placedMessage({ file, line, column, phrase }: Placed, language: Language): string {
  return `${file}:${line}:${column}: ${phrase[language]}`;
}

/** An error's words, after its place in a source file if it has one. */
export function placedPhrase(error: unknown): Phrase {
  const failure = error as Partial<Placed>;
  return failure.file
    ? phrase(placedMessage(failure as Placed, 'ru'), placedMessage(failure as Placed, 'en'))
    : phraseOf(error);
}
