export const LANGUAGES = ['ru', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words for people, in both languages. */
export type Phrase = Readonly<Record<Language, string>>;

export function phrase(ru: string, en: string): Phrase {
  return { ru, en };
}

/** An error that is the user's to mend, and so is worded for them. */
export class PhrasedError extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.en);
  }
}

export function phraseOf(error: unknown): Phrase {
  if (error instanceof PhrasedError) return error.phrase;
  const message = error instanceof Error ? error.message : String(error);
  return phrase(message, message);
}

/** Shortens the user's text for quoting in a message. */
export function excerpt(text: string, length = 40): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
