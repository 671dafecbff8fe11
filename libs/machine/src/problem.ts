import { withSuggestion } from './nearest.ts';
import { type Language, type Phrase, PhrasedError, excerpt, phrase, phraseOf } from './phrase.ts';
import type { Failure } from './program.ts';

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
export function placedMessage(
  { file, line, column, phrase }: Omit<Failure, 'details'>,
  language: Language,
): string {
  return `${file}:${line}:${column}: ${phrase[language]}`;
}

/** An error's words, after its place in a source file if it has one. */
export function placedPhrase(error: unknown): Phrase {
  const failure = error as Partial<Failure>;
  return failure.file
    ? phrase(placedMessage(failure as Failure, 'ru'), placedMessage(failure as Failure, 'en'))
    : phraseOf(error);
}
