export type NameEncoding = 'utf8' | 'cp866' | 'windows1251';

const DECODERS = {
  utf8: new TextDecoder('utf-8', { ignoreBOM: true }),
  cp866: new TextDecoder('ibm866'),
  windows1251: new TextDecoder('windows-1251'),
};
const STRICT_UTF8 = new TextDecoder('utf-8', { fatal: true });

const FIRST_NON_ASCII = 0x80;
const NON_ASCII_WORD = /[\x80-\uffff]+/g;

/**
 * CP866 is valid UTF-8 when its letters come as one of р–я and two of А–п (фон), or as Ё or ё and three
 * (ёлка). Real UTF-8, read as CP866, shows frame characters or capitals inside a word instead.
 */
const CP866_WORD = /^[а-яЁёЄєЇ]+$/;

/** Roughly how often each character occurs in a hundred of a Russian name. */
const FREQUENCIES: readonly (readonly [characters: string, frequency: number])[] = [
  ['оеаи', 8],
  ['нтсрвл', 5],
  ['кмдпу', 3],
  ['яыьгзбчй', 1.7],
  ['хжшюцщэф', 0.6],
  ['ёъ№«»–—§', 0.1],
  ['єіїўґ°…', 0.02],
];
const OTHER_FREQUENCY = 1e-5;
const CAPITAL_INSIDE_WORD = /(?<=\p{Ll})\p{Lu}/gu;
const CAPITAL_INSIDE_ODDS = 0.02;

/** Windows-1251 is rare in a zip, so it must be this many times likelier than CP866. */
const CLEAR_ODDS = 1000;
const ENOUGH_LETTERS = 2000;

export function decodeName(name: Uint8Array, encoding: NameEncoding): string {
  return DECODERS[encoding].decode(name);
}

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    STRICT_UTF8.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Finds one encoding for all of an archive's unmarked names: a single name is often too short to tell. */
export class EncodingGuess {
  private isAllUtf8 = true;
  private isAllCp866Words = true;
  private logOddsOf1251 = 0;
  private letters = 0;
  private readonly weighed = new Set<string>();

  get encoding(): NameEncoding {
    if (this.isAllUtf8 && (!this.isAllCp866Words || this.letters === 0)) return 'utf8';
    return this.logOddsOf1251 > Math.log(CLEAR_ODDS) ? 'windows1251' : 'cp866';
  }

  add(name: Uint8Array): void {
    if (name.every((byte) => byte < FIRST_NON_ASCII)) return;
    this.isAllUtf8 &&= isUtf8(name);
    if (this.letters >= ENOUGH_LETTERS) return;
    const windowsWords = words(name, 'windows1251');
    words(name, 'cp866').forEach((dosWord, index) => this.weigh(dosWord, windowsWords[index]));
  }

  private weigh(dosWord: string, windowsWord: string): void {
    // A folder's name is repeated for each of its files, which makes it no better evidence.
    if (this.weighed.has(dosWord)) return;
    this.weighed.add(dosWord);
    this.letters += dosWord.length;
    this.isAllCp866Words &&= CP866_WORD.test(dosWord);
    this.logOddsOf1251 += logLikelihood(windowsWord) - logLikelihood(dosWord);
  }
}

function words(name: Uint8Array, encoding: NameEncoding): string[] {
  return decodeName(name.subarray(0, ENOUGH_LETTERS), encoding).match(NON_ASCII_WORD) ?? [];
}

function logLikelihood(word: string): number {
  let sum = (word.match(CAPITAL_INSIDE_WORD)?.length ?? 0) * Math.log(CAPITAL_INSIDE_ODDS);
  for (const character of word.toLowerCase()) {
    const [, frequency = OTHER_FREQUENCY] = FREQUENCIES.find(([group]) => group.includes(character)) ?? [];
    sum += Math.log(frequency);
  }
  return sum;
}
