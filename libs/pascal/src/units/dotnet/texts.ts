import { native, pure } from '../definition.ts';

const ANSI_CODES = 256;
const UNKNOWN_LETTER = '?'.charCodeAt(0);

const categories = new Map<string, RegExp>();
let ansiLetters: string | undefined;

function isInCategory(code: number, category: string): boolean {
  if (!categories.has(category)) categories.set(category, new RegExp(`\\p{${category}}`, 'u'));
  return categories.get(category)!.test(String.fromCharCode(code));
}

function ansi(): string {
  ansiLetters ??= new TextDecoder('windows-1251').decode(
    Uint8Array.from({ length: ANSI_CODES }, (_, code) => code),
  );
  return ansiLetters;
}

export const TEXT_NATIVES = {
  PlaceOfText: native((vm, text: string, part: string, from: number) => {
    const place = text.indexOf(part, from);
    vm.spendOn(Math.max((place < 0 ? text.length : place) - from, 0));
    return place;
  }),
  ReversedText: native((vm, text: string) => {
    vm.spendOnSteps(text.length);
    return text.split('').reverse().join('');
  }),
  IsInCategory: pure(isInCategory),
  ChrAnsi: pure((code: number) => ansi().charCodeAt(code)),
  OrdAnsi: pure((code: number) => {
    const place = ansi().indexOf(String.fromCharCode(code));
    return place < 0 ? UNKNOWN_LETTER : place;
  }),
};
