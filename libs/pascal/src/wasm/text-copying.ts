// The library's ways to get at a string's copy, and to write a new one.
import { type Code, I32, choose, i32, i64, memory } from './instructions.ts';
import { type Definition, type Writer, callOwn } from './library.ts';
import { findsHandle, logged, pastCodes, spelledNote } from './logged-texts.ts';
import {
  CODE_BYTES,
  COPIED_FOR_ONE,
  Control,
  LONGEST_COPY,
  REFUSED,
  TEXT_COPIES,
  control,
} from './memory-map.ts';
import { askHost } from './module.ts';
import { lineAt } from './texts.ts';

const STEP_BYTES = 8;
/** More codes than this are worth the engine's own copy, which is a call. */
const LONGEST_LOOPED = 48;

/** Where one string of a pair has a copy, the other gets one if it is no longer. */
export const LONGEST_PARTNER = 64;

export interface Copy {
  readonly address: Code;
  readonly length: Code;
}

export const codeAt = ({ address }: Copy, position: Code): Code =>
  i32.load16U({ base: pastCodes(address, position), offset: 0 });

export function forEachCode(writer: Writer, copy: Copy, visit: (code: Code, position: Code) => void): void {
  const position = writer.counter(i32.const(0));
  writer.while(i32.ltU(position.value, copy.length), () => {
    visit(writer.keep(codeAt(copy, position.value)), position.value);
    position.add(1);
  });
}

export const firstFree = (): Code => i32.load(control(Control.FreeCopies));

const lacksRoom = (length: Code): Code => i32.gtU(pastCodes(firstFree(), length), i32.const(TEXT_COPIES.end));

/** The host is asked to make it, if the string is no longer than this or has been wanted often enough. */
const wholeCopy: Definition = (writer, text, longest) => {
  const { isOwn, isWhole, word, write } = lineAt(writer, text);
  writer.giveIf(i32.and(isOwn, isWhole), word('address'));
  writer.when(isOwn, () => {
    writer.body.emit(write({ spent: i32.add(word('spent'), i32.const(COPIED_FOR_ONE)) }));
    writer.refuseIf(i32.and(i32.gt(word('length'), longest), i32.gt(word('length'), word('spent'))));
    writer.refuseIf(i32.gt(word('length'), i32.const(LONGEST_COPY)));
  });
  writer.body.emit(askHost('copyText', text, choose(I32, isOwn, word('length'), longest)));
  return choose(I32, isWhole, word('address'), i32.const(REFUSED));
};

export function copyOf(writer: Writer, text: Code, longest: number): Copy {
  const { isOwn, isWhole, word } = lineAt(writer, text);
  const asked = callOwn('wholeCopy', text, i32.const(longest));
  const address = writer.granted(choose(I32, i32.and(isOwn, isWhole), word('address'), asked));
  return { address, length: writer.keep(word('length')) };
}

export function copiesOf(writer: Writer, texts: readonly [Code, Code], longest: number): Copy[] {
  const copies = texts.map((text) => copyOf(writer, text, longest));
  // The host may have made room for the second by forgetting the first.
  writer.refuseIf(i32.eqz(lineAt(writer, texts[0]).isOwn));
  return copies;
}

/** Adds codes to the copies. It may write a few bytes more, where the next will go. */
const putCodes: Definition = (writer, from, count) => {
  const start = writer.keep(firstFree());
  const bytes = writer.keep(i32.mul(count, i32.const(CODE_BYTES)));
  writer.body.emit(i32.store(control(Control.FreeCopies), i32.add(start, bytes)));
  writer.giveIf(i32.gtU(count, i32.const(LONGEST_LOOPED)), [memory.copy(start, from, bytes), start]);
  const done = writer.counter(i32.const(0));
  writer.while(i32.ltU(done.value, bytes), () => {
    const codes = i64.load({ base: i32.add(from, done.value), offset: 0 });
    writer.body.emit(i64.store({ base: i32.add(start, done.value), offset: 0 }, codes));
    done.add(STEP_BYTES);
  });
  return start;
};

/** Gives the address of a second copy, which may be edited. */
const duplicate: Definition = (writer, from, length) => {
  writer.refuseIf(lacksRoom(length));
  return callOwn('putCodes', from, length);
};

/** Gives a handle to the codes from an address on, which are the last of the copies. */
const madeFrom: Definition = (writer, address) => {
  const length = writer.keep(i32.divU(i32.sub(firstFree(), address), i32.const(CODE_BYTES)));
  writer.giveIf(i32.eqz(length), i32.const(0));
  return logged(writer, {
    ...spelledNote(address, length),
    length,
    address,
    copied: length,
    spent: i32.const(0),
    isEditable: i32.const(0),
  });
};

/** Refuses unless a string of some length can be made. */
export function prepareFor(writer: Writer, length: Code): void {
  writer.refuseIf(lacksRoom(length));
  writer.refuseIf(i32.eqz(findsHandle()));
}

export const TEXT_COPYING = { wholeCopy, putCodes, duplicate, madeFrom };
