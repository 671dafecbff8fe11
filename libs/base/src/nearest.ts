import { distance } from 'fastest-levenshtein';
import { type Phrase, phrase } from './phrase.ts';

const LONGEST_WORD = 64;
const letters = (word: string): string => [...word].sort().join('');

/** The candidate that `word` is most likely a misspelling of, ignoring letter case. A longer word may have more edits. */
export function nearest(
  word: string,
  candidates: Iterable<string>,
  mostEdits = Math.max(2, word.length / 2.5),
): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = word.toLowerCase();
  let best: string | undefined;
  let bestCost = mostEdits + 0.1;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    const edits = distance(typed, known);
    // Two swapped letters are one slip of the fingers.
    const cost = edits === 2 && letters(typed) === letters(known) ? 0.9 : edits;
    if (cost < bestCost && cost < Math.max(word.length, 2)) {
      best = candidate;
      bestCost = cost;
    }
  }
  return best;
}

export function withSuggestion(cause: Phrase, word: string, candidates: Iterable<string>): Phrase {
  const guess = nearest(word, candidates);
  return guess === undefined
    ? cause
    : phrase(`${cause.ru}; может быть, «${guess}»?`, `${cause.en}; did you mean "${guess}"?`);
}
