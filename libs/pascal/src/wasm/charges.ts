// Work on a long string costs ticks. Whoever does it, the library or the host, takes them from a shared word or refuses.
import { CHARGED_TEXT } from '../vm/vm.ts';
import { type Code, I32, i32, select } from './instructions.ts';
import type { Writer } from './library.ts';
import { Control, control } from './memory-map.ts';
import type { Site } from './site.ts';

const spare = (): Code => i32.load(control(Control.Spare));

/** For strings of these lengths. */
export const ticksFor = (...lengths: Code[]): Code =>
  lengths
    .map((length) => i32.divU(length, i32.const(CHARGED_TEXT)))
    .reduce((sum, ticks) => i32.add(sum, ticks));

/** In most of the Pascal library they are a part of what a routine has charged, which only the host knows. */
export function paysForTexts({ registers }: Site): boolean {
  const { inLibrary, node } = registers.region.routine;
  return !inLibrary || !!node?.name.switches.lazy;
}

/** `work` makes the call. Its ticks are spent only after that, so it may have guards. */
export function charged(site: Site, work: () => void): void {
  const { body, registers } = site;
  if (!paysForTexts(site)) {
    body.emit(i32.store(control(Control.Spare), i32.const(0)));
    return work();
  }
  const offered = body.keep(I32, registers.spareTicks());
  body.emit(i32.store(control(Control.Spare), offered));
  work();
  body.emit(site.spending(body.keep(I32, i32.sub(offered, spare()))));
}

/** The same for code that gives a string, which then needs no guard but against a refusal. */
export const chargedText = (site: Site, text: Code): Code =>
  site.body.capture(() => charged(site, () => site.body.emit(text)));

/** It must be the last thing that can refuse. */
export function charge(writer: Writer, amount: Code): void {
  const ticks = writer.keep(amount);
  writer.when(ticks, () => {
    writer.refuseIf(i32.gt(ticks, spare()));
    writer.body.emit(i32.store(control(Control.Spare), i32.sub(spare(), ticks)));
  });
}

/** The first rules charge an edit by its argument, and the second by its result. */
export function chargeEdit(writer: Writer, before: Code, after: Code): void {
  charge(writer, ticksFor(select(i32.load(control(Control.HasSecondRules)), after, before)));
}
