// Making an error's message is most of many a library routine. The interpreter does that, as it does the error itself.
import { frameInfo } from '../vm/image.ts';
import { goesOn, hasTarget } from '../vm/operands.ts';
import { FIELD, INSTRUCTION_SIZE, Op, opOf } from '../vm/ops.ts';
import { type Region, addressesIn } from './region.ts';
import type { Survey } from './survey.ts';

/** The library makes its messages within so many calls of its errors. */
const MOST_CALLS = 2;

function goesStraightOn({ image }: Survey, pc: number): boolean {
  const op = opOf(image.code[pc]);
  return goesOn(op) && !hasTarget(op);
}

function failsAt(survey: Survey, pc: number, calls = 0): boolean {
  const { image } = survey;
  const op = opOf(image.code[pc]);
  if (op === Op.Native) return image.natives[image.code[pc + FIELD.immediate]].meaning?.name === 'failing';
  const callee = op === Op.Call && calls < MOST_CALLS ? survey.calleeAt(pc) : undefined;
  const entry = callee?.inLibrary ? frameInfo(image, callee, 'entry') : 0;
  for (let inner = entry; inner > 0 && goesStraightOn(survey, inner); inner += INSTRUCTION_SIZE)
    if (failsAt(survey, inner, calls + 1)) return true;
  return false;
}

/** The addresses from which the way leads to an error of the library's, with no jump. */
export function errorPathsIn(region: Region, survey: Survey): Set<number> {
  const doomed = new Set<number>();
  if (!region.routine.inLibrary) return doomed;
  for (const pc of addressesIn(region).reverse())
    if ((doomed.has(pc + INSTRUCTION_SIZE) && goesStraightOn(survey, pc)) || failsAt(survey, pc))
      doomed.add(pc);
  return doomed;
}
