import { memoryEndOf } from './accesses.ts';
import { Body } from './body.ts';
import { clearingLocals, saveResult, sendResult } from './calls.ts';
import { Reason } from './exits.ts';
import { Frame } from './frame.ts';
import { type Code, UNREACHABLE, get, giveBack, i32, i64, set, when } from './instructions.ts';
import { Control, control } from './memory-map.ts';
import { DECLINING, type Encoded, LEFT_LOCAL, ROOM_LOCAL } from './module.ts';
import type { Region } from './region.ts';
import { RegionEmitter } from './region-emitter.ts';
import { Registers } from './registers.ts';
import type { Job, Surroundings } from './surroundings.ts';

/** A call takes no more of the host's stack than this, and this for each local. */
const HOST_FRAME_BYTES = 128;
const LOCAL_BYTES = 8;
/** What looking a region over takes, beside emitting it. */
const SURVEYING_SHARE = 1 / 4;

/** Whether frames that end so many bytes from the function's own would run past the stack's segment. */
const overflows = (end: number): Code =>
  i32.gt(i32.add(Frame.OWN.address, i32.const(end)), i32.load(control(Control.StackEnd)));

/** What the interpreter does at a call, but for the header, which the caller writes. */
function opening(region: Region, body: Body, firstTicks: number): Code {
  const obstacles = [
    overflows(Math.max(Frame.OWN.endFor(region), body.inlinedEnd)),
    i32.lt(get(ROOM_LOCAL), i32.const(0)),
    i32.le(get(LEFT_LOCAL), i32.const(firstTicks)),
  ];
  return [
    set(ROOM_LOCAL, i32.sub(get(ROOM_LOCAL), i32.const(HOST_FRAME_BYTES + body.locals.length * LOCAL_BYTES))),
    obstacles.map((obstacle) => when(obstacle, giveBack(DECLINING))),
    clearingLocals(body, region, Frame.OWN),
  ];
}

export function* functionFor(region: Region, surroundings: Surroundings): Job<Encoded> {
  const body = new Body(surroundings.hasUpperBytes);
  const registers = new Registers(body, region, surroundings, Frame.OWN);
  const emitter = new RegionEmitter(registers, surroundings);
  const leavingAtOnce = registers.leaving(Reason.Usual);
  body.emit(set(memoryEndOf({ body }), i64.load32U(control(Control.MemoryEnd))));
  registers.begin();
  if (region.kind === 'rest') registers.checkBudget(emitter.firstTicks);
  yield region.size * SURVEYING_SHARE;
  if (!(yield* emitter.emit())) body.emit(UNREACHABLE);
  else if (region.kind === 'loop') body.emit(registers.leaving(Reason.Usual));
  else {
    saveResult(registers);
    if (region.isRoutine) sendResult(registers);
    registers.pay();
    body.emit(get(LEFT_LOCAL));
  }
  const start = region.isRoutine
    ? opening(region, body, emitter.firstTicks)
    : when(overflows(body.inlinedEnd), leavingAtOnce);
  return { locals: body.locals, code: [start, body.code] };
}
