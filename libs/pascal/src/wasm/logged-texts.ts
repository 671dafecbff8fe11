// A string that compiled code makes is a line and a note in the log, from which the host can spell it out.
import { computedText } from './handles.ts';
import { type Address, type Code, F64, I32, ONE, ZERO, choose, f64, i32 } from './instructions.ts';
import { CODE_BYTES, Control, EDIT, EDITS, SPELLED, WORD_BYTES, control, increase } from './memory-map.ts';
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

export function writeNote({ body }: Pick<Site, 'body'>, text: Code, { source, change }: Note): void {
  const place = body.keep(
    I32,
    i32.mul(i32.sub(text, i32.load(control(Control.FirstText))), i32.const(EDIT.words * WORD_BYTES)),
  );
  const wordOfEdit = (word: number): Address => ({ base: place, offset: EDITS.start + word * WORD_BYTES });
  body.emit(i32.store(wordOfEdit(EDIT.source), source), i32.store(wordOfEdit(EDIT.change), change));
}

/** Gives the new handle's number. */
export function logged(site: Pick<Site, 'body'>, { source, change, ...words }: Made): Code {
  const line = lineAt(site, i32.load(control(Control.NextText)));
  writeNote(site, line.text, { source, change });
  site.body.emit(
    line.write({ handle: line.text, first: ONE, ...words }),
    increase(Control.EditedLength, words.length),
    i32.store(control(Control.NextText), i32.add(line.text, ONE)),
  );
  return line.text;
}

/** Whether a handle is among the latest that compiled code has used. */
export function isJustLogged(text: Code): Code {
  const [first, next] = [Control.FirstText, Control.NextText].map((word) => i32.load(control(word)));
  return i32.and(i32.geU(text, first), i32.ltU(text, next));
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
