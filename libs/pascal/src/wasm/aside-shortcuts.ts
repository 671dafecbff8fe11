// A native that is `aside` from the clock and the memory is called as cheaply as a pure one.
import { isOrdinal } from '../ir/types.ts';
import { type NativeCall, Passing } from '../vm/image.ts';
import { type Code, F64 } from './instructions.ts';
import { revisedOr } from './known-results.ts';
import { MOST_PURE_ARGUMENTS, computedOnHost, giveComputed, givenToHost, meteredCall } from './pure-calls.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { slot } from './values.ts';

function suits({ args, result }: NativeCall): boolean {
  const areNumbers = args.every(({ passing }) => passing === Passing.Number);
  return areNumbers && args.length <= MOST_PURE_ARGUMENTS && (result.kind === 'void' || isOrdinal(result));
}

/** What the host gives for a call, unless it has been asked since `Vm.revision` last grew. */
export const lookedUp = (site: Site, call: NativeCall, given: Code[]): Code =>
  revisedOr(site, given, computedOnHost(site, call, given));

const attempted: Shortcut = (call) =>
  call.attempt && ((site) => giveComputed(site, call, computedOnHost(site, call)));

export const ASIDE_SHORTCUTS: Shortcuts = {
  metered: meteredCall,
  readValue: attempted,
  skipLine: attempted,
  aside: (call) =>
    suits(call)
      ? (site) => {
          const result = site.body.keep(F64, computedOnHost(site, call));
          if (call.result.kind !== 'void') site.give(slot(result));
        }
      : undefined,
  lookUp: (call) =>
    suits(call) ? (site) => site.give(slot(lookedUp(site, call, givenToHost(site, call)))) : undefined,
};
