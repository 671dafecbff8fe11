import type { InDialect } from '../definition.ts';

export type CaseChange = (text: string) => string;

/** A letter whose other case is longer, as ß is SS, stays as it is: a string keeps its length. */
function keepingLength(change: CaseChange): CaseChange {
  const changeLetter = (letter: string): string =>
    change(letter).length === letter.length ? change(letter) : letter;
  return (text) => {
    const changed = change(text);
    return changed.length === text.length ? changed : Array.from(text, changeLetter).join('');
  };
}

export const upperCase: CaseChange = keepingLength((text) => text.toUpperCase());
export const lowerCase: CaseChange = keepingLength((text) => text.toLowerCase());

/** What `UpperCase` and its kin do in a dialect. Those whose names begin with `Ansi` change every letter. */
export function changeCase({ traits }: InDialect, change: CaseChange, text: string): string {
  return traits.knowsOnlyLatinCase ? text.replace(/[ -~]+/g, change) : change(text);
}
