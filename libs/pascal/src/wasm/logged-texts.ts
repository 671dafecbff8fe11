// A string that compiled code makes is a line and a note in the log, from which the host can spell it out.
import { computedText } from './handles.ts';
import { type Address, type Code, F64, I32, ONE, ZERO, choose, f64, i32 } from './instructions.ts';
import {
  CODE_BYTES,
  Control,
  EDIT,
  EDITS,
  SPELLED,
  WORD_BYTES,
  control,
  further,
  increase,
} from './memory-map.ts';
import { askHost } from './module.ts';
import type { Site } from './site.ts';
import { lineAt } from './texts.ts';

type Note = Readonly<Record<'source' | 'change', Code>>;

/** The words of its note, and of its line. */
type Made = Note & Readonly<Record<'length' | 'address' | 'copied' | 'spent' | 'isEditable', Code>>;

export const pastCodes = (address: Code, count: Code): Code =>
  i32.add(address, i32.mul(count, i32.const(CODE_BYTES)));

/** For a string that is what its copy holds when the host next looks. */
export const spelledNote = (address: Code, length: Code): Note => ({
  source: i32.add(address, i32.load(control(Control.SpellingShift))),
  change: i32.sub(i32.const(SPELLED), length),
});

function noteOf({ body }: Pick<Site, 'body'>, text: Code): Address {
  const number = i32.sub(text, i32.load(control(Control.FirstText)));
  return { base: body.keep(I32, i32.mul(number, i32.const(EDIT.words * WORD_BYTES))), offset: EDITS.start };
}

const wordOf = (note: Address, word: keyof Note): Address => further(note, EDIT[word] * WORD_BYTES);

const writing = (note: Address, { source, change }: Note): Code => [
  i32.store(wordOf(note, 'source'), source),
  i32.store(wordOf(note, 'change'), change),
];

export function writeNote(site: Pick<Site, 'body'>, text: Code, note: Note): void {
  site.body.emit(writing(noteOf(site, text), note));
}

/** Gives the new handle's number. */
export function logged(site: Pick<Site, 'body'>, { source, change, ...words }: Made): Code {
  const line = lineAt(site, i32.load(control(Control.NextText)));
  const note = noteOf(site, line.text);
  site.body.emit(
    i32.store(control(Control.NextText), i32.add(i32.add(line.text, ONE), i32.load(wordOf(note, 'source')))),
    writing(note, { source, change }),
    line.write({ handle: line.text, first: ONE, ...words }),
    increase(Control.EditedLength, words.length),
  );
  return line.text;
}

/** Whether a handle is among the latest that compiled code has used. */
export function isJustLogged(site: Pick<Site, 'body'>, text: Code): Code {
  const [first, next] = [Control.FirstText, Control.NextText].map((word) => i32.load(control(word)));
  const hasNote = i32.ne(i32.load(wordOf(noteOf(site, text), 'change')), ZERO);
  return choose(I32, i32.and(i32.geU(text, first), i32.ltU(text, next)), hasNote, ZERO);
}

/** Whether a handle is set aside, if need be just now. */
export function findsHandle(): Code {
  const hasHandle = i32.ne(i32.load(control(Control.NextText)), i32.load(control(Control.TextsEnd)));
  return choose(I32, hasHandle, ONE, askHost('reserveTexts'));
}

/** Gives the string that `make` logs if it `suits` and there is a handle for it, and else what the host makes. */
export function giveLogged(site: Site, suits: Code, make: () => Code, byHost: () => Code): void {
  const { body } = site;
  const isOwnWork = choose(I32, suits, findsHandle(), ZERO);
  const [own, hosts] = [() => f64.fromI32(make()), byHost].map((way) => body.capture(() => body.emit(way())));
  site.give(computedText(site, choose(F64, isOwnWork, own, hosts)));
}
