import { Access } from '../vm/observer.ts';
import { Op } from '../vm/ops.ts';
import { ACCESSES } from './accesses.ts';
import { ARITHMETIC } from './arithmetic.ts';
import { ARRAY_SHORTCUTS } from './array-shortcuts.ts';
import { ASIDE_SHORTCUTS } from './aside-shortcuts.ts';
import { BIG_SHORTCUTS, isBigArithmetic } from './big-shortcuts.ts';
import { BYTE_SHORTCUTS } from './byte-shortcuts.ts';
import { CHECKED_SHORTCUTS } from './checked-shortcuts.ts';
import { CLASS_SHORTCUTS } from './class-shortcuts.ts';
import { DEVICE_SHORTCUTS } from './device-shortcuts.ts';
import { Reason } from './exits.ts';
import { i32, when } from './instructions.ts';
import { Control, control } from './memory-map.ts';
import { NUMBER_SHORTCUTS } from './number-shortcuts.ts';
import { NUMERAL_SHORTCUTS } from './numeral-shortcuts.ts';
import { OBJECT_SHORTCUTS } from './object-shortcuts.ts';
import { meteredCall, pureCall } from './pure-calls.ts';
import { QUEUED_SHORTCUTS } from './queued-shortcuts.ts';
import { RANDOM_SHORTCUTS } from './random-shortcuts.ts';
import { RECORD_SHORTCUTS } from './record-shortcuts.ts';
import { ROUND_SHORTCUTS, payRound } from './round-shortcuts.ts';
import { SET_SHORTCUTS } from './set-shortcuts.ts';
import { SHORT_TEXT_SHORTCUTS } from './short-text-shortcuts.ts';
import type { Shortcuts } from './shortcut.ts';
import type { Emitter, Site } from './site.ts';
import type { Common } from './surroundings.ts';
import { TEXT_EDITS, TEXT_EDIT_SHORTCUTS } from './text-edits.ts';
import { TEXT_SHORTCUTS } from './text-shortcuts.ts';
import { TEXTS } from './texts.ts';
import { WAVE_SHORTCUTS } from './wave-shortcuts.ts';

const nothing: Emitter = () => undefined;

const EMITTERS: Partial<Record<Op, Emitter>> = {
  ...ARITHMETIC,
  ...ACCESSES,
  ...TEXTS,
  ...TEXT_EDITS,
  [Op.Move]: (site) => site.give(site.read(site.b)),
  [Op.Pay]: payRound,
  [Op.Nothing]: nothing,
  [Op.Touch]: nothing,
  [Op.Decided]: nothing,
};

/** These write bytes that no instruction reports, so a run with an observer leaves them to their natives. */
const WRITING_SHORTCUTS: Shortcuts = {
  ...OBJECT_SHORTCUTS,
  ...ARRAY_SHORTCUTS,
  ...BYTE_SHORTCUTS,
  ...SHORT_TEXT_SHORTCUTS,
};
const SHORTCUTS: Shortcuts = {
  ...NUMBER_SHORTCUTS,
  ...BIG_SHORTCUTS,
  ...CHECKED_SHORTCUTS,
  ...SET_SHORTCUTS,
  ...RANDOM_SHORTCUTS,
  ...TEXT_EDIT_SHORTCUTS,
  ...TEXT_SHORTCUTS,
  ...NUMERAL_SHORTCUTS,
  ...DEVICE_SHORTCUTS,
  ...ROUND_SHORTCUTS,
  ...RECORD_SHORTCUTS,
  ...CLASS_SHORTCUTS,
  ...ASIDE_SHORTCUTS,
  ...QUEUED_SHORTCUTS,
  ...WAVE_SHORTCUTS,
};

/** The interpreter reports what falls within the observer's focus. */
const touchInFocus: Emitter = (site) => {
  const { registers, body, a, immediate } = site;
  const address = site.readWord(a);
  const startsBeforeEnd = i32.lt(address, i32.load(control(Control.FocusEnd)));
  const endsAfterStart = i32.gt(
    i32.add(address, i32.const(immediate)),
    i32.load(control(Control.FocusStart)),
  );
  body.emit(when(i32.and(startsBeforeEnd, endsAfterStart), registers.leaving(Reason.Usual)));
};

/** For an instruction that neither jumps nor calls. Nothing, if the host must perform it. */
export function emitterFor(
  site: Site,
  { course: { isObserved }, hasLargeIntegers }: Common,
): Emitter | undefined {
  const { op, immediate, transfer, image } = site;
  if (op === Op.Touch && isObserved && transfer !== Access.Read) return touchInFocus;
  if (op === Op.Native) {
    const call = image.natives[immediate];
    if (hasLargeIntegers && isBigArithmetic(call)) return meteredCall(call, site);
    const name = call.meaning?.name;
    const shortcut = name && (SHORTCUTS[name] ?? (isObserved ? undefined : WRITING_SHORTCUTS[name]));
    return shortcut?.(call, site) ?? pureCall(call, site);
  }
  // An offset below zero comes only of a constant index outside its array.
  return op <= Op.IndexOpen && immediate < 0 ? undefined : EMITTERS[op];
}
