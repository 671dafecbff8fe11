// The hashes and the order that .NET's collections use.
import { HASH_FACTOR } from '../../values/text.ts';
import { pure, withShortcut } from '../definition.ts';

/** In the order of .NET's invariant culture; all come before the digits. */
const SIGNS = ' \t\n\r\'-!"#$%&()*,./:;?@[\\]^_`{|}~+<=>';
/** Room between letters, so that ё can lie after е. */
const LETTER_STEP = 2;
const UNITS = 2 ** 16;

function hashOfText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++)
    hash = (Math.imul(hash, HASH_FACTOR) + text.charCodeAt(index)) | 0;
  return hash;
}

/** What counts before the case does. */
function weightOf(character: string): number {
  if (SIGNS.includes(character)) return SIGNS.indexOf(character);
  const lower = character.toLowerCase();
  return lower === 'ё' ? weightOf('е') + 1 : SIGNS.length + lower.charCodeAt(0) * LETTER_STEP;
}

/** By a character's code. Each is found when it is first needed. */
const weights = new Int32Array(UNITS);

const weightAt = (text: string, index: number): number =>
  (weights[text.charCodeAt(index)] ||= weightOf(text[index]));

/** As in a dictionary: by letters, and then a small one before its capital. */
function orderOfTexts(a: string, b: string): number {
  let byCase = 0;
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    if (a.charCodeAt(index) === b.charCodeAt(index)) continue;
    const byLetter = weightAt(a, index) - weightAt(b, index);
    if (byLetter !== 0) return Math.sign(byLetter);
    byCase ||= a[index] === a[index].toLowerCase() ? -1 : 1;
  }
  return Math.sign(a.length - b.length) || byCase;
}

export const ORDERING_NATIVES = {
  HashOfText: withShortcut('hashOfText', pure(hashOfText)),
  HashOfReal: pure((number: number) => hashOfText(String(number))),
  HashOfBits: pure((bits: bigint) => Number(BigInt.asIntN(32, bits ^ (bits >> 32n)))),
  OrderOfTexts: pure(orderOfTexts),
};
