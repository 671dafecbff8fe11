// A native that depends on its arguments alone needs none of the `Vm` brought up to date, which is most of a call's cost.
import { type Type, isBigInteger, isOrdinal } from '../ir/types.ts';
import { type NativeCall, Passing } from '../vm/image.ts';
import { charged, paysForTexts } from './charges.ts';
import { toBounded } from './conversions.ts';
import { computedText, numberOfHandle } from './handles.ts';
import { type Code, F64, I32, choose, f64, get, i32, set } from './instructions.ts';
import { knownOr } from './known-results.ts';
import { REFUSED } from './memory-map.ts';
import { askHost } from './module.ts';
import { type Shortcut, argumentsOf } from './shortcut.ts';
import type { Site } from './site.ts';
import { SAFE, asReal, asSlot, slot } from './values.ts';

export const MOST_PURE_ARGUMENTS = 3;

const isText = (passing: Passing): boolean => passing === Passing.Text || passing === Passing.EditedText;

const isPlain = (type: Type): boolean => isOrdinal(type) || type.kind === 'real' || type.kind === 'string';

function suits({ compute, args, result }: NativeCall): boolean {
  const arePlain = args.every(({ type, passing }) => isPlain(type) && passing !== Passing.Reference);
  return !!compute && arePlain && isPlain(result) && args.length <= MOST_PURE_ARGUMENTS;
}

/** The arguments as the host takes them. */
export function givenToHost(site: Site, call: NativeCall): Code[] {
  return argumentsOf(site, call).map((value, index) => {
    const { passing, type } = call.args[index];
    if (isBigInteger(type)) return asSlot(value);
    if (isText(passing)) return f64.fromI32(numberOfHandle(value));
    return asReal(passing === Passing.Scalar ? toBounded(site, value, SAFE) : value);
  });
}

/** It gives NaN where the interpreter must do the work. The arguments' guards come first. */
export function computedOnHost(site: Site, call: NativeCall, given = givenToHost(site, call)): Code {
  const padded = Array.from({ length: MOST_PURE_ARGUMENTS }, (_, index) => given[index] ?? f64.const(0));
  return askHost('compute', i32.const(site.immediate), ...padded);
}

/** What the library gives, as `adapted`, or else what the host does. */
export function orComputed(
  { body }: Site,
  byLibrary: Code,
  byHost: Code,
  adapted = (given: Code) => given,
): Code {
  const given = body.local('given', I32);
  const isRefused = i32.eq(get(given), i32.const(REFUSED));
  return [set(given, byLibrary), choose(F64, isRefused, byHost, f64.fromI32(adapted(get(given))))];
}

export function giveComputed(site: Site, { result }: NativeCall, computed: Code): void {
  if (result.kind === 'string') return site.give(computedText(site, computed));
  const number = site.body.keep(F64, computed);
  site.guard(f64.ne(number, number));
  if (result.kind !== 'void') site.give(slot(number));
}

function callOnHost(site: Site, call: NativeCall): void {
  const given = givenToHost(site, call);
  const computed = computedOnHost(site, call, given);
  // A handle's number may come to stand for another string, so a call that has one is never known.
  if (call.args.some(({ passing }) => isText(passing)))
    charged(site, () => giveComputed(site, call, computed));
  else if (call.result.kind === 'string') giveComputed(site, call, computed);
  else giveComputed(site, call, knownOr(site, given, computed));
}

/** For a native whose cost only the host knows. Where a routine states its own, the host must bring that up to date. */
export const meteredCall: Shortcut = (call, site) =>
  paysForTexts(site)
    ? () => charged(site, () => giveComputed(site, call, computedOnHost(site, call)))
    : undefined;

export const pureCall: Shortcut = (call) => (suits(call) ? (site) => callOnHost(site, call) : undefined);
