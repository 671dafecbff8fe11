// «Введите n:» is good manners in a pupil's program, and no part of its answer.

/** One call of `Write`. */
export interface Written {
  readonly text: string;
  /** How many statements had begun. */
  readonly step: number;
  /** How many lines of input had been read. */
  readonly linesRead: number;
}

const INVITATION = /^\s*(введи|нажми|enter\b|input\b|press\b)/i;
const LETTER = /\p{L}/u;

/** One statement may ask for a number and then write the answer. */
const phraseKey = ({ step, linesRead }: Written): string => `${step} ${linesRead}`;

/** Without what comes before any input, the words just before each later line of it, and what reads as an invitation. */
export function withoutPrompts(writes: readonly Written[], allLinesRead: number): string {
  const prompts = new Set<string>();
  let nextLinesRead = allLinesRead;
  for (const write of writes.toReversed()) {
    const { text, linesRead } = write;
    const isBeforeRead = linesRead < nextLinesRead && (linesRead === 0 || LETTER.test(text));
    if (isBeforeRead || INVITATION.test(text)) prompts.add(phraseKey(write));
    if (text.trim() && linesRead > 0) nextLinesRead = linesRead;
  }
  return writes.flatMap((write) => (prompts.has(phraseKey(write)) ? [] : write.text)).join('');
}
