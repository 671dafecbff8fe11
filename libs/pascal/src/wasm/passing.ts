// An integer's way through a slot, as a double and back, takes as long as a whole call. So between compiled
// routines each small one goes through a shared word as well.
import { type Type, isOrdinal } from '../ir/types.ts';
import type { Convention, Passed } from '../vm/calling.ts';
import { FRAME } from '../vm/stack.ts';
import { Control, PASSED_WORDS } from './memory-map.ts';

const WORD_KINDS: readonly Type['kind'][] = ['pointer', 'class', 'metaclass', 'dynamic', 'open', 'procedure'];

/** Whether each slot of a type's values holds a signed 32-bit number, unless the program has gone out of its way. */
export function fitsWord(type: Type): boolean {
  if (!isOrdinal(type)) return WORD_KINDS.includes(type.kind);
  return (
    type.bytes < Int32Array.BYTES_PER_ELEMENT || (type.bytes === Int32Array.BYTES_PER_ELEMENT && type.signed)
  );
}

const wordSlots = ({ type, slot, slots }: Passed): number[] =>
  fitsWord(type) ? Array.from({ length: slots }, (_, index) => slot + index) : [];

/** The shared word for each slot of a frame that has one. */
export function wordsOfArguments({ parameters }: Convention, isLinked: boolean): Map<number, Control> {
  const slots = parameters.flatMap(wordSlots).slice(0, PASSED_WORDS);
  const words = new Map<number, Control>(slots.map((slot, index) => [slot, Control.Passed + index]));
  return isLinked ? words.set(FRAME.link, Control.Link) : words;
}

export function wordsOfResult({ result }: Convention): Map<number, Control> {
  return new Map(wordSlots(result).map((slot, index) => [slot, Control.Passed + index]));
}
