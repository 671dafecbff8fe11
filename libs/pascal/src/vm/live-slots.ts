// Compiled code keeps temporaries in registers, so what a finished one leaves in its slot depends on how the run
// was cut up. Only those that will be read again are saved at a pause, and only those may keep a block alive.
import { memoised } from '../ir/memoised.ts';
import { isLinked } from '../ir/symbols.ts';
import type { SlotVisitor } from './blocks.ts';
import { type Image, frameInfo } from './image.ts';
import { damaged } from './block-starts.ts';
import { endOfRoutine, goesOn, hasTarget, isInFrame, isInRoom, numberOf, operandsOf } from './operands.ts';
import { FIELD, INSTRUCTION_SIZE, opOf } from './ops.ts';
import type { Ram } from './ram.ts';
import { FRAME } from './stack.ts';

type Slots = readonly number[];

const NONE: Slots = [];

/** By instruction. A routine's part is filled in when it is first asked for. */
const liveIn = memoised(({ owners }: Image) => new Array<Slots>(owners.length));

function union(some: Slots, others: Slots): Slots {
  const added = others.filter((slot, index) => !some.includes(slot) && others.indexOf(slot) === index);
  return added.length > 0 ? [...some, ...added] : some;
}

/** For each instruction of a routine, those that may run next. Any inside a `try` may lead to its handler. */
function successorsIn({ code, tries }: Image, start: number, end: number): number[][] {
  const successors: number[][] = [];
  for (let pc = start; pc < end; pc += INSTRUCTION_SIZE) {
    const op = opOf(code[pc]);
    const target = code[pc + FIELD.immediate];
    const handler = tries[pc / INSTRUCTION_SIZE]?.handler.address;
    successors.push([
      ...(goesOn(op) ? [pc + INSTRUCTION_SIZE] : []),
      ...(hasTarget(op) ? [target] : []),
      ...(handler ? [handler] : []),
    ]);
  }
  return successors.map((addresses) => addresses.map((pc) => pc / INSTRUCTION_SIZE));
}

function analyse(image: Image, instruction: number, live: Slots[]): void {
  const routine = image.owners[instruction];
  const entry = frameInfo(image, routine, 'entry');
  const localsEnd = frameInfo(image, routine, 'localsEnd');
  const successors = successorsIn(image, entry, endOfRoutine(image, entry));
  const first = entry / INSTRUCTION_SIZE;
  const temporaries = successors.map((_, index) => {
    const pc = entry + index * INSTRUCTION_SIZE;
    const isTemporary = (slot: number): boolean => slot >= localsEnd && !isInRoom(image, pc, slot);
    const { reads, writes } = operandsOf(image, pc);
    return [reads, writes].map((operands) => operands.filter(isInFrame).map(numberOf).filter(isTemporary));
  });
  live.fill(NONE, first, first + successors.length);
  for (let hasGrown = true; hasGrown;) {
    hasGrown = false;
    for (let index = successors.length - 1; index >= 0; index--) {
      const [reads, writes] = temporaries[index];
      const after = successors[index].map((next) => live[next]).reduce(union, NONE);
      const before = union(writes.length > 0 ? after.filter((slot) => !writes.includes(slot)) : after, reads);
      hasGrown ||= before.length > live[first + index].length;
      live[first + index] = before;
    }
  }
}

/** The temporaries, outside rooms, that an instruction or a later one may read before it writes them. */
export function liveTemporaries(image: Image, pc: number): Slots {
  const live = liveIn(image);
  const instruction = pc / INSTRUCTION_SIZE;
  if (!live[instruction]) analyse(image, instruction, live);
  return live[instruction];
}

interface Position {
  readonly image: Image;
  readonly ram: Ram;
  readonly pc: number;
  readonly frame: number;
}

/** Each frame's variables, and those of its temporaries that it still needs. */
export function visitLiveSlots(innermost: Position, visit: SlotVisitor): void {
  const { image } = innermost;
  const { slots } = innermost.ram;
  let { pc, frame } = innermost;
  // From here up, a caller's temporaries have become its callee's frame.
  let calleeStart = Infinity;
  for (let depth = 0; pc !== 0; depth++) {
    const routine = image.owners[pc / INSTRUCTION_SIZE];
    if (!routine || depth > slots.length) damaged();
    if (isLinked(routine)) visit(frame + FRAME.link, frame + FRAME.link + 1);
    visit(frame + FRAME.result, frame + frameInfo(image, routine, 'localsEnd'));
    for (const slot of liveTemporaries(image, pc))
      if (frame + slot < calleeStart) visit(frame + slot, frame + slot + 1);
    for (const { start, end } of image.rooms[pc / INSTRUCTION_SIZE])
      if (frame + start < calleeStart) visit(frame + start, frame + end);
    calleeStart = slots[frame + FRAME.home] || frame;
    pc = slots[frame + FRAME.returnTo];
    frame = slots[frame + FRAME.caller];
  }
}
