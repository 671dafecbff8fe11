// Reading and writing bytes as `Ram` does.
import { BOXED_SET, Format, SET_WORDS, SLOT_BYTES } from '../vm/format.ts';
import type { Body } from './body.ts';
import { type Guarded, kept, toBits, toInteger } from './conversions.ts';
import { madeText, numberOfHandle } from './handles.ts';
import {
  type Address,
  type Code,
  I32,
  type Load,
  type Store,
  ZERO,
  choose,
  f32,
  f64,
  i32,
  i64,
  memory,
  when,
} from './instructions.ts';
import { askLibrary, orByHost } from './library.ts';
import { Control, RAM_START, control, further } from './memory-map.ts';
import { askHost } from './module.ts';
import {
  type Bounds,
  INT32,
  INT64,
  UINT32,
  UINT64,
  type Value,
  asLong,
  asReal,
  asSlot,
  bits,
  integer,
  lowWord,
  slot,
} from './values.ts';

const BYTE_BITS = 8;
export const BYTE: Bounds = { min: 0, max: 0xff };
export const UINT16: Bounds = { min: 0, max: 0xffff };
/** Up to here, bytes are moved one word at a time. */
const SHORT_MOVE = 96;
/** And up to here cleared so, since the engine's own way is a call. */
const SHORT_FILL = 256;

interface IntegerFormat {
  readonly bytes: number;
  readonly bounds: Bounds;
  readonly load: Load;
  readonly store: Store;
}

const INTEGERS: Partial<Record<Format, IntegerFormat>> = {
  [Format.Int32]: { bytes: 4, bounds: INT32, load: i32.load, store: i32.store },
  [Format.Uint8]: { bytes: 1, bounds: BYTE, load: i32.load8U, store: i32.store8 },
  [Format.Int8]: { bytes: 1, bounds: { min: -0x80, max: 0x7f }, load: i32.load8, store: i32.store8 },
  [Format.Int16]: { bytes: 2, bounds: { min: -0x8000, max: 0x7fff }, load: i32.load16, store: i32.store16 },
  [Format.Uint16]: { bytes: 2, bounds: UINT16, load: i32.load16U, store: i32.store16 },
  [Format.Uint32]: { bytes: 4, bounds: UINT32, load: i64.load32U, store: i32.store },
  [Format.Int64]: { bytes: 8, bounds: INT64, load: i64.load, store: i64.store },
  [Format.Uint64]: { bytes: 8, bounds: UINT64, load: i64.load, store: i64.store },
};

const OTHER_BYTES: Partial<Record<Format, number>> = {
  [Format.Slot]: SLOT_BYTES,
  [Format.Single]: Float32Array.BYTES_PER_ELEMENT,
  [Format.Character]: 1,
  [Format.Set]: SET_WORDS * SLOT_BYTES,
};

/** A short string has its length before its characters. */
export const bytesOfFormat = (format: Format): number =>
  INTEGERS[format]?.bytes ?? OTHER_BYTES[format] ?? format - Format.ShortText + 1;

const hasUpperBytes = (): Code => i32.load(control(Control.HasUpperBytes));

/** The upper bytes follow the lower ones. They have their room from the start, and are zero until they are needed. */
export const upper = ({ base, offset }: Address): Address => ({
  base: i32.add(base, i32.load(control(Control.MemoryEnd))),
  offset,
});

export const inUpperBytes = (body: Body, work: () => Code): Code =>
  body.knowsUpperBytes ? when(hasUpperBytes(), work()) : [];

const wordsAt = (address: Address): Address[] =>
  Array.from({ length: SET_WORDS }, (_, index) => further(address, index * SLOT_BYTES));

export function characterIn(body: Body, address: Address): Code {
  const lower = i32.load8U(address);
  return body.knowsUpperBytes
    ? i32.or(lower, i32.shl(i32.load8U(upper(address)), i32.const(BYTE_BITS)))
    : lower;
}

export const asNumber = ({ base, offset }: Address): Code => i32.add(base, i32.const(offset));
const addressInRam = (address: Address): Code => asNumber(further(address, -RAM_START));

function loadText(site: Guarded, address: Code, format: Format): Value {
  const byLibrary = askLibrary('loaded', address, i32.const(format - Format.ShortText));
  return madeText(site, orByHost(site, byLibrary, askHost('loadText', address, i32.const(format))));
}

/** Where this starts the upper bytes, the interpreter stores the same again. */
function storeText(site: Guarded, address: Code, format: Format, text: Code): void {
  const isRefused = askLibrary('stored', address, i32.const(format - Format.ShortText), text);
  site.guard(choose(I32, isRefused, askHost('storeText', address, i32.const(format), text), ZERO));
}

export function load(site: Guarded, address: Address, format: Format): Value {
  const known = INTEGERS[format];
  if (known) return integer(known.load(address), known.bounds);
  if (format === Format.Slot) return slot(f64.load(address));
  if (format === Format.Single) return slot(f64.promote(f32.load(address)));
  if (format === Format.Character) return integer(characterIn(site.body, address), UINT16);
  if (format >= Format.ShortText) return loadText(site, addressInRam(address), format);
  const set = kept(site, bits(wordsAt(address).map(i64.load)));
  site.guard(i64.eq(set.words.at(-1)!, i64.const(BOXED_SET)));
  return set;
}

/** Only the host can start to keep them. */
export const needsUpperBytes = (code: Code): Code =>
  i32.and(i32.gtU(code, i32.const(BYTE.max)), i32.eqz(hasUpperBytes()));

export const storingCharacter = (body: Body, address: Address, code: Code): Code => [
  i32.store8(address, code),
  inUpperBytes(body, () => i32.store8(upper(address), i32.shrU(code, i32.const(BYTE_BITS)))),
];

function storeCharacter(site: Guarded, address: Address, code: Code): void {
  site.guard(needsUpperBytes(code));
  site.body.emit(storingCharacter(site.body, address, code));
}

export function store(site: Guarded, address: Address, format: Format, value: Value): void {
  const { body } = site;
  const known = INTEGERS[format];
  if (known)
    return body.emit(
      known.store(address, (known.bytes === SLOT_BYTES ? asLong : lowWord)(toInteger(site, value))),
    );
  if (format === Format.Slot) return body.emit(f64.store(address, asSlot(value)));
  if (format === Format.Single) return body.emit(f32.store(address, f32.demote(asReal(value))));
  if (format === Format.Character) return storeCharacter(site, address, lowWord(toInteger(site, value)));
  if (format >= Format.ShortText)
    return storeText(site, addressInRam(address), format, numberOfHandle(value));
  const { words } = toBits(site, value);
  site.guard(i64.eq(words.at(-1)!, i64.const(BOXED_SET)));
  body.emit(wordsAt(address).map((at, index) => i64.store(at, words[index])));
}

const PIECES = [Format.Int64, Format.Int32, Format.Int16, Format.Int8].map((format) => INTEGERS[format]!);

function moving(to: Address, from: Address, bytes: number): Code {
  if (bytes > SHORT_MOVE) return memory.copy(asNumber(to), asNumber(from), i32.const(bytes));
  const moves: Code[] = [];
  let done = 0;
  for (const piece of PIECES)
    for (; done + piece.bytes <= bytes; done += piece.bytes)
      moves.push(piece.store(further(to, done), piece.load(further(from, done))));
  return moves;
}

export const copying = (body: Body, to: Address, from: Address, bytes: number): Code => [
  moving(to, from, bytes),
  inUpperBytes(body, () => moving(upper(to), upper(from), bytes)),
];

/** It leaves the upper bytes, which a slot does not have. */
export function zeroing(address: Address, slots: number): Code {
  if (slots * SLOT_BYTES > SHORT_FILL)
    return memory.fill(asNumber(address), i32.const(0), i32.const(slots * SLOT_BYTES));
  return Array.from({ length: slots }, (_, index) =>
    i64.store(further(address, index * SLOT_BYTES), i64.const(0)),
  );
}

export const clearing = (body: Body, address: Address, slots: number): Code => [
  zeroing(address, slots),
  inUpperBytes(body, () => zeroing(upper(address), slots)),
];
