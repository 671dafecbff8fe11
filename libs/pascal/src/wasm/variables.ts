// Which variables a function keeps in its locals, and as what.
import { type Routine, type Variable, isLinked } from '../ir/symbols.ts';
import { conventionOf } from '../vm/calling.ts';
import { isInFrame, numberOf } from '../vm/operands.ts';
import { fitsWord, wordsOfArguments, wordsOfResult } from './passing.ts';
import type { Region } from './region.ts';
import type { Survey } from './survey.ts';
import { INT32, type Value, integer, slot } from './values.ts';

export interface Kept {
  readonly operand: number;
  /** Its kind and its bounds. */
  readonly model: Value;
  /** Where its first value is. A routine's result and its locals start as zero. */
  readonly start: 'zero' | 'argument' | 'slot';
}

const WORD = integer([], INT32);

/** A boolean's or an enumeration's bytes may hold more than its type has. */
function modelOf({ type, indirect }: Variable): Value {
  if (!indirect && type.kind === 'integer')
    return integer([], { min: Math.min(type.min, 0), max: Math.max(type.max, 0) });
  return indirect || fitsWord(type) ? WORD : slot([]);
}

/** The slots of a frame that hold a word and may be no variable's home. Only the routine's own instructions use them. */
function wordSlotsOf({ routine, image }: Region): Set<number | undefined> {
  const convention = conventionOf(routine);
  return new Set([
    ...wordsOfArguments(convention, isLinked(routine)).keys(),
    ...wordsOfResult(convention).keys(),
    image.layouts.get(routine)!.environment?.slot,
  ]);
}

/** For an operand of a routine's frame. */
export function isResult(routine: Routine, operand: number): boolean {
  const { slot: first, slots } = conventionOf(routine).result;
  return numberOf(operand) >= first && numberOf(operand) < first + slots;
}

function startOf({ routine, isRoutine }: Region, operand: number): Kept['start'] {
  if (!isRoutine || !isInFrame(operand)) return 'slot';
  return numberOf(operand) >= conventionOf(routine).end || isResult(routine, operand) ? 'zero' : 'argument';
}

export function keptVariables(region: Region, survey: Survey): Kept[] {
  const { reads, writes, callees } = region.isRoutine
    ? survey.doingsOf(region.routine)
    : survey.doingsIn(region);
  const isWrittenByCallee = region.loops.size > 0 ? survey.writtenBy(callees) : () => true;
  const wordSlots = wordSlotsOf(region);
  /** Nothing, for an operand that must be read from its slot each time. */
  function modelAt(operand: number): Value | undefined {
    const variable = survey.slotVariableAt(region.routine, operand);
    if (variable) return region.image.homes.get(variable)!.isUnaliased ? modelOf(variable) : undefined;
    return isInFrame(operand) && wordSlots.has(numberOf(operand)) ? WORD : undefined;
  }
  return [...new Set([...reads, ...writes])].flatMap((operand) => {
    const model = modelAt(operand);
    if (!model || (!isInFrame(operand) && isWrittenByCallee(operand))) return [];
    const start = startOf(region, operand);
    return start === 'zero' || reads.has(operand) ? [{ operand, model, start }] : [];
  });
}
