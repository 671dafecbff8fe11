// A native that depends on its arguments alone needs none of the `Vm` brought up to date, which is most of a call's cost.
import { type Type, isOrdinal } from '../ir/types.ts';
import { type NativeCall, Passing } from '../vm/image.ts';
import { toBounded } from './conversions.ts';
import { handleOf, numberOfHandle } from './handles.ts';
import { type Code, F64, f64, i32 } from './instructions.ts';
import { knownOr } from './known-results.ts';
import { askHost } from './module.ts';
import { type Shortcut, argumentsOf } from './shortcut.ts';
import type { Site } from './site.ts';
import { SAFE, asReal, slot } from './values.ts';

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
    const { passing } = call.args[index];
    if (isText(passing)) return f64.fromI32(numberOfHandle(value));
    return asReal(passing === Passing.Scalar ? toBounded(site, value, SAFE) : value);
  });
}

/** It gives NaN where the interpreter must do the work. The arguments' guards come first. */
export function computedOnHost(site: Site, call: NativeCall, given = givenToHost(site, call)): Code {
  const padded = Array.from({ length: MOST_PURE_ARGUMENTS }, (_, index) => given[index] ?? f64.const(0));
  return askHost('compute', i32.const(site.immediate), ...padded);
}

/** A handle's number may come to stand for another string, so a call that has one is never known. */
function resultOf(site: Site, call: NativeCall): Code {
  const given = givenToHost(site, call);
  const computed = computedOnHost(site, call, given);
  const hasText = call.result.kind === 'string' || call.args.some(({ passing }) => isText(passing));
  return hasText ? site.body.keep(F64, computed) : knownOr(site, given, computed);
}

export const pureCall: Shortcut = (call) =>
  suits(call)
    ? (site) => {
        const result = resultOf(site, call);
        site.guard(f64.ne(result, result));
        site.give(call.result.kind === 'string' ? handleOf(result) : slot(result));
      }
    : undefined;
