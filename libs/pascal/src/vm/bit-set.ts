// The engine folds only a module's own constants into a loop.
const WORD_BITS = 5;
const LAST_BIT = 2 ** WORD_BITS - 1;

const lowestIn = (word: number, bits: number): number =>
  (word << WORD_BITS) + LAST_BIT - Math.clz32(bits & -bits);

/** A set of numbers below a bound. It is quick to pass long runs of absent ones. */
export class BitSet {
  private readonly words: Int32Array;

  constructor(bound: number) {
    this.words = new Int32Array((bound + LAST_BIT) >> WORD_BITS);
  }

  has(number: number): boolean {
    const word = number >> WORD_BITS;
    return word < this.words.length && (this.words[word] & (1 << (number & LAST_BIT))) !== 0;
  }

  add(number: number): void {
    this.words[number >> WORD_BITS] |= 1 << (number & LAST_BIT);
  }

  delete(number: number): void {
    this.words[number >> WORD_BITS] &= ~(1 << (number & LAST_BIT));
  }

  /** The first member from `start` on, or else `end`. */
  firstIn(start: number, end: number): number {
    const { words } = this;
    let wanted = -1 << (start & LAST_BIT);
    for (let word = start >> WORD_BITS; word < words.length && word << WORD_BITS < end; word++, wanted = -1)
      if (words[word] & wanted) return Math.min(lowestIn(word, words[word] & wanted), end);
    return end;
  }

  /** In order, each member that another set lacks. */
  forEachNotIn({ words: others }: BitSet, visit: (number: number) => void): void {
    const { words } = this;
    for (let word = 0; word < words.length; word++)
      for (let bits = words[word] & ~(word < others.length ? others[word] : 0); bits !== 0; bits &= bits - 1)
        visit(lowestIn(word, bits));
  }
}
