import type { Meaning, NativeCall } from '../vm/image.ts';
import type { Emitter, Site } from './site.ts';
import type { Value } from './values.ts';

/** Gives the way to do a native's work in compiled code, if this call of it has one. */
export type Shortcut = (call: NativeCall, site: Site) => Emitter | undefined;

export type Shortcuts = Partial<Record<Meaning['name'], Shortcut>>;

export const argumentsOf = (site: Site, { args }: NativeCall): Value[] =>
  args.map(({ operand }) => site.read(operand));

/** For a native that always has one, and whose result depends on its arguments alone. */
export function computing(compute: (site: Site, args: Value[], call: NativeCall) => Value): Shortcut {
  return (call) => (site) => site.give(compute(site, argumentsOf(site, call), call));
}
