// Copying and clearing so many bytes as only the run knows. They are mostly few, and the engine's own way is a call.
import { SLOT_BYTES } from '../vm/format.ts';
import type { Guarded } from './conversions.ts';
import { asNumber, inUpperBytes, upper } from './formats.ts';
import {
  type Address,
  type Code,
  END,
  I32,
  LOOP,
  branchIf,
  either,
  get,
  i32,
  i64,
  memory,
  set,
} from './instructions.ts';
import { WORD_BYTES } from './memory-map.ts';

const MOST_STEPS = 16;

export interface Run {
  readonly bytes: Code;
  /** Their count is a multiple of this. */
  readonly unit: number;
}

const STEPS = [
  { size: SLOT_BYTES, integers: i64 },
  { size: WORD_BYTES, integers: i32 },
];

type Step = (at: (address: Address) => Address, integers: (typeof STEPS)[number]['integers']) => Code;

function inStepsOr({ body }: Guarded, { bytes, unit }: Run, step: Step, atOnce: Code): Code {
  const { size, integers } = STEPS.find((each) => unit % each.size === 0) ?? {};
  if (!size || !integers) return atOnce;
  const left = body.local('bytes left', I32);
  const at = ({ base, offset }: Address): Address => ({ base: i32.add(base, get(left)), offset });
  const loop = [
    LOOP,
    set(left, i32.sub(get(left), i32.const(size))),
    step(at, integers),
    branchIf(get(left), 0),
    END,
  ];
  const isFew = i32.ltU(i32.sub(get(left), i32.const(1)), i32.const(MOST_STEPS * size));
  return [set(left, bytes), either(isFew, loop, atOnce)];
}

const copyingAtOnce = (to: Address, from: Address, { bytes }: Run): Code =>
  memory.copy(asNumber(to), asNumber(from), bytes);

/** For what holds no characters. The two sides must not overlap. */
export const copyingNumbers = (site: Guarded, to: Address, from: Address, run: Run): Code =>
  inStepsOr(site, run, (at, { load, store }) => store(at(to), load(at(from))), copyingAtOnce(to, from, run));

export const copyingRun = (site: Guarded, to: Address, from: Address, run: Run): Code => [
  copyingNumbers(site, to, from, run),
  inUpperBytes(site.body, () => copyingAtOnce(upper(to), upper(from), run)),
];

export function clearingRun(site: Guarded, address: Address, run: Run): Code {
  const fill = (start: Address): Code => memory.fill(asNumber(start), i32.const(0), run.bytes);
  return [
    inStepsOr(site, run, (at, integers) => integers.store(at(address), integers.const(0)), fill(address)),
    inUpperBytes(site.body, () => fill(upper(address))),
  ];
}
