import { Op } from '../vm/ops.ts';
import { ACCESSES } from './accesses.ts';
import { ARITHMETIC } from './arithmetic.ts';
import { Control, addTo } from './memory-map.ts';
import { NUMBER_SHORTCUTS } from './number-shortcuts.ts';
import { OBJECT_SHORTCUTS } from './object-shortcuts.ts';
import { pureCall } from './pure-calls.ts';
import { RANDOM_SHORTCUTS } from './random-shortcuts.ts';
import { SET_SHORTCUTS } from './set-shortcuts.ts';
import { SHORT_TEXT_SHORTCUTS } from './short-text-shortcuts.ts';
import type { Shortcuts } from './shortcut.ts';
import type { Emitter, Site } from './site.ts';
import { TEXTS } from './texts.ts';

const nothing: Emitter = () => undefined;

const EMITTERS: Partial<Record<Op, Emitter>> = {
  ...ARITHMETIC,
  ...ACCESSES,
  ...TEXTS,
  [Op.Move]: (site) => site.give(site.read(site.b)),
  [Op.Nothing]: nothing,
  // These two speak to an observer, and a run that has one is interpreted.
  [Op.Touch]: nothing,
  [Op.Decided]: nothing,
};

const SHORTCUTS: Shortcuts = {
  ...NUMBER_SHORTCUTS,
  ...SET_SHORTCUTS,
  ...OBJECT_SHORTCUTS,
  ...RANDOM_SHORTCUTS,
  ...SHORT_TEXT_SHORTCUTS,
};

const countRound: Emitter = ({ body, immediate }) => body.emit(addTo(Control.Rounds, immediate));

/** For an instruction that neither jumps nor calls. Nothing, if the host must perform it. */
export function emitterFor(site: Site): Emitter | undefined {
  const { op, immediate, image } = site;
  if (op === Op.Pay) return immediate > 0 ? countRound : undefined;
  if (op === Op.Native) {
    const call = image.natives[immediate];
    return (call.meaning && SHORTCUTS[call.meaning.name]?.(call, site)) ?? pureCall(call, site);
  }
  // An offset below zero comes only of a constant index outside its array.
  return op <= Op.IndexOpen && immediate < 0 ? undefined : EMITTERS[op];
}
