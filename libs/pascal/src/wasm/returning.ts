// A deep recursion has lost the host's frames by the time it returns. Each of its own frames is then finished by
// the rest of its routine, and this function goes from one to the next.
import { SLOT_BYTES } from '../vm/format.ts';
import { inFrame } from '../vm/operands.ts';
import { INSTRUCTION_SIZE } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import { Body } from './body.ts';
import { shiftedOut } from './conversions.ts';
import { type Exits, Reason } from './exits.ts';
import { Frame } from './frame.ts';
import {
  type Code,
  END,
  I32,
  LOOP,
  UNREACHABLE,
  branch,
  f64,
  get,
  giveBack,
  i32,
  set,
  when,
} from './instructions.ts';
import { Control, LEFT_OFF, control } from './memory-map.ts';
import { type Encoded, FIRST_COMPILED, FRAME_LOCAL, LEFT_LOCAL, callOnOwnFrame, leave } from './module.ts';
import type { Region } from './region.ts';

/** From inside one `if` to the loop around it. */
const TO_LOOP = 1;

const inHeader = (field: number): Code => i32.wrap(shiftedOut(f64.load(Frame.OWN.slot(inFrame(field)))));

/** It starts with the region whose address is in `Control.Pc`, and leaves a return to any other place to the interpreter. */
export function returningThrough(regions: readonly Region[], exits: Exits): Encoded {
  const body = new Body();
  const pc = body.local('pc', I32);
  const rests = regions.filter(({ kind }) => kind === 'rest');
  const isAt = ({ start }: Region): Code => i32.eq(get(pc), i32.const(start));
  const isElsewhere = i32.eqz(rests.map(isAt).reduce((any, other) => i32.or(any, other)));
  const isWatched = i32.eq(get(FRAME_LOCAL), i32.load(control(Control.WatchedFrame)));
  const exitAt = (pc: number): number =>
    exits.numberOf({ pc, frame: Frame.OWN, unpaid: 0, reason: Reason.Usual });
  const finishing = (region: Region): Code => [
    set(LEFT_LOCAL, callOnOwnFrame(FIRST_COMPILED + regions.indexOf(region))),
    when(i32.eq(get(LEFT_LOCAL), i32.const(LEFT_OFF)), giveBack(get(LEFT_LOCAL))),
    set(pc, inHeader(FRAME.returnTo)),
    when(
      i32.or(i32.or(isElsewhere, isWatched), inHeader(FRAME.home)),
      giveBack(leave(exitAt(region.end - INSTRUCTION_SIZE))),
    ),
    set(FRAME_LOCAL, i32.mul(inHeader(FRAME.caller), i32.const(SLOT_BYTES))),
    branch(TO_LOOP),
  ];
  body.emit(
    set(pc, i32.load(control(Control.Pc))),
    [LOOP, rests.map((region) => when(isAt(region), finishing(region))), END],
    UNREACHABLE,
  );
  return body;
}
