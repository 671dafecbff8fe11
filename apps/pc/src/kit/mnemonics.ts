import { keystrokeFor } from 'pc2005/machine';

const LETTER = /[a-zа-яё\d]/i;

function placesOfLetters(label: string): number[] {
  return label.split('').flatMap((character, at) => (LETTER.test(character) ? at : []));
}

/** The place of each label's mnemonic, or -1. No two share a letter, and initials are given out first. */
export function chooseMnemonics(labels: readonly string[]): number[] {
  const chosen = labels.map(() => -1);
  const taken = new Set<string>();
  const preferences: ((label: string, at: number) => boolean)[] = [
    (_, at) => at === 0,
    (label, at) => label[at - 1] === ' ',
    () => true,
  ];
  for (const suits of preferences) {
    for (const [index, label] of labels.entries()) {
      if (chosen[index] >= 0) continue;
      const isFree = (at: number): boolean => !taken.has(label[at].toLowerCase());
      chosen[index] = placesOfLetters(label).find((at) => suits(label, at) && isFree(at)) ?? -1;
      if (chosen[index] >= 0) taken.add(label[chosen[index]].toLowerCase());
    }
  }
  return chosen;
}

/** Which of the letters a key stands for: the one that it types, or else the one on it in the other layout. */
export function findMnemonic(
  letters: readonly (string | undefined)[],
  { key, code }: Pick<KeyboardEvent, 'key' | 'code'>,
): number {
  if (key.length !== 1 || !LETTER.test(key)) return -1;
  const typed = letters.findIndex((letter) => letter?.toLowerCase() === key.toLowerCase());
  return typed >= 0 ? typed : letters.findIndex((letter) => letter && keystrokeFor(letter).code === code);
}
