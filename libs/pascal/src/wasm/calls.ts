import type { Routine } from '../ir/symbols.ts';
import { type Type, isAggregate } from '../ir/types.ts';
import { conventionOf } from '../vm/calling.ts';
import { Format } from '../vm/format.ts';
import { frameInfo } from '../vm/image.ts';
import { inFrame, operandsOf, shifted } from '../vm/operands.ts';
import { INSTRUCTION_SIZE } from '../vm/ops.ts';
import type { Body } from './body.ts';
import { toBounded } from './conversions.ts';
import { clearing, zeroing } from './formats.ts';
import type { Frame } from './frame.ts';
import { type Code, call, callFromTable, get, i32, set } from './instructions.ts';
import { FIRST_ROUTINE_ENTRY } from './library.ts';
import { COMPILED_TYPE, LEFT_LOCAL, ROOM_LOCAL, callHost } from './module.ts';
import { wordsOfArguments, wordsOfResult } from './passing.ts';
import type { Region } from './region.ts';
import type { Registers } from './registers.ts';
import type { Site } from './site.ts';
import type { Surroundings } from './surroundings.ts';
import { isResult } from './variables.ts';

/** The callee that a call always has, or else the only one that it has had so far, which a guard then insists on. */
export function calleeOf(site: Site, { survey, course, troublesome }: Surroundings): Routine | undefined {
  const { pc, b, image } = site;
  const fixed = survey.calleeAt(pc);
  const usual = troublesome.has(pc) ? undefined : course.onlyCalleeAt(pc);
  if (fixed || !usual) return fixed;
  toBounded(site, site.read(b), { min: usual, max: usual });
  return image.routines[usual - 1];
}

const mayHoldCharacters = (type: Type, format = Format.Slot): boolean =>
  isAggregate(type) || format === Format.Character || format >= Format.ShortText;

export function clearingLocals(body: Body, { image, routine }: Region, frame: Frame): Code {
  const { variables, locals, resultVariable } = routine;
  const hasBytes = [...variables, ...locals, ...(resultVariable ? [resultVariable] : [])].some(
    (variable) => !variable.indirect && mayHoldCharacters(variable.type, image.homes.get(variable)?.format),
  );
  const start = frameInfo(image, routine, 'localsStart');
  const first = frame.slot(inFrame(start));
  const slots = frameInfo(image, routine, 'localsEnd') - start;
  return hasBytes ? clearing(body, first, slots) : zeroing(first, slots);
}

/** Whoever does the work finds all in memory, and gives back the budget, of which `ticks` are needed next. */
function handOver({ registers, body, image, pc }: Site, work: Code, ticks: number): void {
  registers.saveAll();
  registers.advanceTo(pc + INSTRUCTION_SIZE);
  registers.pay();
  body.emit(set(LEFT_LOCAL, work));
  registers.checkBudget(ticks);
  for (const operand of operandsOf(image, pc).writes) registers.reload(operand);
}

export function performOnHost(site: Site, ticksAfter: number): void {
  const { frame } = site.registers;
  handOver(
    site,
    [frame.headers(), callHost('perform', i32.const(site.pc), frame.address, get(LEFT_LOCAL))],
    ticksAfter,
  );
}

/** `own` is the callee's function, if it is in this module. */
export function callRoutine(site: Site, own: number | undefined, ticksAfter: number): void {
  const { registers, image, pc, a, b } = site;
  const convention = image.conventions[site.count];
  const number =
    own === undefined ? toBounded(site, site.read(b), { min: 1, max: image.routines.length }) : undefined;
  registers.send(a, wordsOfArguments(convention, site.transfer !== 0));
  const frame = registers.frame.ofCallee(pc, a);
  const args = [frame.address, get(LEFT_LOCAL), get(ROOM_LOCAL)];
  handOver(
    site,
    [
      frame.headers(),
      number
        ? callFromTable(COMPILED_TYPE, i32.add(number.code, i32.const(FIRST_ROUTINE_ENTRY)), ...args)
        : call(own!, ...args),
    ],
    ticksAfter,
  );
  for (const [slot, word] of wordsOfResult(convention)) registers.receive(shifted(a, slot), word);
}

/** The rest of a frame is done with when its routine returns. */
export function saveResult(registers: Registers): void {
  registers.saveVariables((operand) => isResult(registers.region.routine, operand));
}

export function sendResult(registers: Registers): void {
  registers.send(inFrame(0), wordsOfResult(conventionOf(registers.region.routine)));
}
