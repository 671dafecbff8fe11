import { limitedText } from '../../values/operations.ts';
import { CHARACTERS_IN_STEP } from '../../values/text.ts';
import type { Elements, Reference } from '../../vm/native.ts';
import { CHARGED_TEXT, type Vm } from '../../vm/vm.ts';
import { native, pure, withShortcut } from '../definition.ts';
import { scanning } from './scanning.ts';

/** A native that walks a string returns after so many steps, so that the run can pause. */
const STEPS_AT_ONCE = 4096;
const ANSI_CODES = 256;
const UNKNOWN_LETTER = '?'.charCodeAt(0);

const BLANK = /\p{White_Space}/u;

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

function placeOfText(vm: Vm, text: string, part: string, from: number): number {
  const place = text.indexOf(part, from);
  vm.spendOnSteps(1).spendOn(Math.max((place < 0 ? text.length : place) - from, 0));
  return place;
}

/** The first of the characters, or of the blanks if there are none; or else where it has stopped, as `~place`. */
function placeOfAny(vm: Vm, text: string, characters: string, from: number): number {
  const end = Math.min(from + Math.ceil(STEPS_AT_ONCE / (characters.length + 1)), text.length);
  let place = from;
  while (place < end && !(characters ? characters.includes(text[place]) : BLANK.test(text[place]))) place++;
  vm.spendOnSteps(1 + Math.floor((place - from) / CHARACTERS_IN_STEP)).spendOn(
    (place - from) * characters.length,
  );
  return place < end ? place : ~place;
}

/** Goes on from `from`, and lessens `count` by the replacements made. With no more to make, it gives all the rest. */
function replacedPart(
  vm: Vm,
  text: string,
  old: string,
  part: string,
  from: Reference<number>,
  count: Reference<number>,
): string {
  let pieces = '';
  let start = from.get();
  let left = count.get();
  for (let steps = 0; start < text.length && steps < STEPS_AT_ONCE; steps += part.length + 1) {
    const place = left-- > 0 ? placeOfText(vm, text, old, start) : -1;
    pieces += place < 0 ? text.slice(start) : text.slice(start, place) + part;
    start = place < 0 ? text.length : place + old.length;
  }
  from.set(start);
  count.set(left);
  const replaced = limitedText(pieces);
  vm.spendOnText(replaced.length);
  return replaced;
}

/** It costs what `replacedPart` would. */
function replacedAll(vm: Vm, text: string, old: string, part: string): string {
  for (let start = 0; start >= 0 && start < text.length;) {
    const place = placeOfText(vm, text, old, start);
    start = place < 0 ? place : place + old.length;
  }
  const replaced = text.split(old).join(part);
  vm.spendOnSteps(Math.floor(replaced.length / CHARGED_TEXT));
  return replaced;
}

export const TEXT_NATIVES = {
  Joined: withShortcut(
    'joined',
    pure((text: string) => text),
  ),
  TextOfLetters: withShortcut(
    'textOfLetters',
    native(({ characters }, letters: Elements<number>) =>
      letters
        .all()
        .map((code) => characters.text(code))
        .join(''),
    ),
  ),
  PlaceOfText: withShortcut('placeOfText', scanning(placeOfText)),
  PlaceOfAny: withShortcut('placeOfAny', scanning(placeOfAny)),
  ReplacedAll: withShortcut('replacedAll', scanning(replacedAll)),
  ReplacedPart: scanning(replacedPart),
  ReversedText: withShortcut(
    'reversedInSteps',
    native((vm, text: string) => {
      vm.spendOnSteps(text.length);
      return text.split('').reverse().join('');
    }),
  ),
  IsInCategory: pure(isInCategory),
  ChrAnsi: pure((code: number) => ansi().charCodeAt(code)),
  OrdAnsi: pure((code: number) => {
    const place = ansi().indexOf(String.fromCharCode(code));
    return place < 0 ? UNKNOWN_LETTER : place;
  }),
};
