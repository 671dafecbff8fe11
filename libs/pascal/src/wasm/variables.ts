// Which variables a function keeps in its locals, and as what.
import { type Variable, isLinked } from '../ir/symbols.ts';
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

/** Nothing, for an operand that must be read from its slot each time. */
function modelAt({ routine, image }: Region, survey: Survey, operand: number): Value | undefined {
  const variable = survey.slotVariableAt(routine, operand);
  if (variable) return image.homes.get(variable)!.isUnaliased ? modelOf(variable) : undefined;
  // These are no variable's home, so only the routine's own instructions use them.
  const number = numberOf(operand);
  if (!isInFrame(operand)) return undefined;
  const convention = conventionOf(routine);
  const isHandedOver =
    wordsOfArguments(convention, isLinked(routine)).has(number) || wordsOfResult(convention).has(number);
  return isHandedOver || number === image.layouts.get(routine)!.environment?.slot ? WORD : undefined;
}

function startOf({ routine, isRoutine }: Region, operand: number): Kept['start'] {
  if (!isRoutine || !isInFrame(operand)) return 'slot';
  const { result, end } = conventionOf(routine);
  const number = numberOf(operand);
  return number >= end || (number >= result.slot && number < result.slot + result.slots)
    ? 'zero'
    : 'argument';
}

export function keptVariables(region: Region, survey: Survey): Kept[] {
  const { reads, writes, callees } = region.isRoutine
    ? survey.doingsOf(region.routine)
    : survey.doingsIn(region);
  const isWrittenByCallee = region.loops.size > 0 ? survey.writtenBy(callees) : () => true;
  return [...new Set([...reads, ...writes])].flatMap((operand) => {
    const model = modelAt(region, survey, operand);
    if (!model || (!isInFrame(operand) && isWrittenByCallee(operand))) return [];
    const start = startOf(region, operand);
    return start === 'zero' || reads.has(operand) ? [{ operand, model, start }] : [];
  });
}
