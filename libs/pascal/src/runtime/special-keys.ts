import { virtualKey } from 'pc2005/machine';
import type { Vm } from '../vm/vm.ts';

/** The numbers that the PC's BIOS gives to the keys that type nothing. */
const SCAN_CODES: Readonly<Record<string, number>> = {
  ArrowUp: 72,
  ArrowDown: 80,
  ArrowLeft: 75,
  ArrowRight: 77,
  Home: 71,
  End: 79,
  PageUp: 73,
  PageDown: 81,
  Insert: 82,
  Delete: 83,
  F11: 133,
  F12: 134,
  ...Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`F${index + 1}`, 59 + index])),
};

/** What `ReadKey` gives for a key that types nothing: #0 and a number, or nothing for Shift and its kin. */
export function specialKeyText({ traits, hasSecondRules, characters }: Vm, code: string): string {
  if (!Object.hasOwn(SCAN_CODES, code)) return '';
  const usesWindowsCodes = traits.isDotNet && hasSecondRules;
  return `\0${characters.text(usesWindowsCodes ? virtualKey(code) : SCAN_CODES[code])}`;
}
