// Compiled code notes when it first and last drew or used a port. A budget is too short for a pause between those to matter.
import type { Vm } from '../vm/vm.ts';
import { type Code, I32, get, i32, when } from './instructions.ts';
import { Control, control } from './memory-map.ts';
import { LEFT_LOCAL } from './module.ts';
import type { Site } from './site.ts';

/** What is left of the budget once the present statement is counted. */
export function budgetAt({ registers, body, pc }: Site): Code {
  const { region, standing } = registers;
  return body.keep(I32, i32.sub(get(LEFT_LOCAL), i32.const(standing.unpaid + region.ticksAt(pc))));
}

/** The same, but it leaves off unless there is budget for so many more ticks. */
export function reserved(site: Site, ticks: number): Code {
  site.reserve(ticks);
  return budgetAt(site);
}

export const beating = (left: Code): Code => [
  when(i32.eqz(i32.load(control(Control.FirstBeat))), i32.store(control(Control.FirstBeat), left)),
  i32.store(control(Control.LastBeat), left),
];

/** The host's side. The clock must be up to date. */
export function takeBeats({ beats }: Vm, words: Int32Array, left: number): void {
  if (words[Control.FirstBeat] === 0) return;
  beats?.beat(words[Control.FirstBeat] - left);
  beats?.beat(words[Control.LastBeat] - left);
  words[Control.FirstBeat] = 0;
}
