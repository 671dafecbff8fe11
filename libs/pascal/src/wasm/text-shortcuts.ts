// Work on strings that the library tries first. The host does what it refuses.
import type { Comparison } from '../ir/tree.ts';
import { charactersOf } from '../values/characters.ts';
import type { NativeCall } from '../vm/image.ts';
import { shifted } from '../vm/operands.ts';
import { CHARGED_TEXT } from '../vm/vm.ts';
import { arrayIn } from './accesses.ts';
import { compared } from './arithmetic.ts';
import { charged } from './charges.ts';
import { toBounded } from './conversions.ts';
import { madeText, numberOfHandle } from './handles.ts';
import { type Code, i32 } from './instructions.ts';
import { type LibraryName, askLibrary } from './library.ts';
import { computedOnHost, giveComputed, orComputed } from './pure-calls.ts';
import { type Shortcut, type Shortcuts, argumentsOf } from './shortcut.ts';
import type { Site } from './site.ts';
import { EQUAL } from './text-reading.ts';
import { INT32, constant, integer } from './values.ts';

/** Makes the native's result from the library's, and the library's arguments from the native's. */
interface Adapter {
  readonly result?: (given: Code, site: Site) => Code;
  readonly args?: (given: Code[]) => Code[];
}

const wordsFor = (site: Site, call: NativeCall): Code[] =>
  argumentsOf(site, call).map((value, index) =>
    call.args[index].type.kind === 'string' ? numberOfHandle(value) : toBounded(site, value, INT32).code,
  );

function byLibrary(
  name: LibraryName,
  { result = (given) => given, args = (given) => given }: Adapter = {},
): Shortcut {
  return (call) => (site) => {
    const words = wordsFor(site, call);
    const byHost = computedOnHost(site, call);
    const computed = orComputed(site, askLibrary(name, ...args(words)), byHost, (given) =>
      result(given, site),
    );
    charged(site, () => giveComputed(site, call, computed));
  };
}

export const comparingTexts = (comparison: Comparison): Shortcut =>
  byLibrary('order', {
    result: (order, site) => compared(site, comparison, integer(order, INT32), constant(EQUAL, [])),
  });

/** For `Val`, whose number may be of any kind. */
const ofInteger =
  (shortcut: Shortcut): Shortcut =>
  (call, site) =>
    call.meaning!.subject!.kind === 'integer' ? shortcut(call, site) : undefined;

const textOfLetters: Shortcut =
  ({ args: [{ operand }] }) =>
  (site) => {
    const address = arrayIn(site, operand);
    const count = toBounded(site, site.read(shifted(operand, 1)), { min: 0, max: CHARGED_TEXT }).code;
    site.give(madeText(site, askLibrary('spelled', address, count)));
  };

const hash = byLibrary('hash');

export const TEXT_SHORTCUTS: Shortcuts = {
  textOfLetters,
  copyText: byLibrary('part'),
  deleteText: byLibrary('without'),
  insertText: byLibrary('inserted'),
  reversed: byLibrary('reversed'),
  reversedInSteps: byLibrary('reversed', { args: ([text]) => [text, i32.const(1)] }),
  joined: byLibrary('free'),
  position: byLibrary('position'),
  containsText: byLibrary('position', {
    args: (texts) => [...texts, i32.const(1)],
    result: (place) => i32.gt(place, i32.const(0)),
  }),
  // The library gives one more, since the native's -1 would be a refusal.
  placeOfText: byLibrary('placeOfText', { result: (place) => i32.sub(place, i32.const(1)) }),
  replacedAll: byLibrary('replacedAll'),
  placeOfAny: byLibrary('placeOfAny'),
  decimal: byLibrary('decimal'),
  valNumber: ofInteger(byLibrary('decimal')),
  valPosition: ofInteger(byLibrary('decimal', { result: () => i32.const(0) })),
  hashOfText: (call, site) => (charactersOf(site.image.traits).hasEdges ? undefined : hash(call, site)),
};
