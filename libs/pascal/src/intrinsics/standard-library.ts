import { effect } from '../check/build.ts';
import { expectArguments } from '../check/calls.ts';
import { valueAs } from '../check/expressions.ts';
import type { Intrinsic, Library } from '../check/library.ts';
import type { Routine } from '../ir/symbols.ts';
import { INTEGER, REAL, VOID, isAggregate } from '../ir/types.ts';
import {
  isDotNetName,
  unitToCheck,
  libraryUnitWith,
  missingUnit,
  nativeOf,
  requireUnits,
} from '../library/library.ts';
import { decodePicture } from '../runtime/picture-formats.ts';
import { type Compute, inDialect } from '../semantics/site.ts';
import type { Traits } from '../syntax/dialect.ts';
import type { Formats } from '../values/formats.ts';
import { type NativeRoutine, computeOf } from '../vm/native.ts';
import { comparingIntrinsics } from './comparing.ts';
import { nameInHeading } from './definition.ts';
import { describingIntrinsics } from './describing.ts';
import { intrinsics } from './intrinsics.ts';

export const nativeBehind = ({ node, external }: Routine): NativeRoutine =>
  nativeOf(node!.name.file, external!);

function pureFunction(routine: Routine, traits: Traits, formats?: Formats): Compute | undefined {
  const compute = computeOf(nativeBehind(routine), traits, formats);
  // A constant cannot hold a record.
  return compute && !isAggregate(routine.result!) ? inDialect(compute, routine.result!, traits) : undefined;
}

/** `Charge(rounds, price)`: a library routine that loops states its whole cost, and can then be paused in its loops. */
const charge: Intrinsic = (context, args, at) => {
  const [rounds, price] = expectArguments(args, 2, 2, at);
  return effect('charge', VOID, [valueAs(context, rounds, REAL), valueAs(context, price, INTEGER)]);
};

let library: Library | undefined;

/** The built-in routines and the units, as the checker wants them. */
export function standardLibrary(): Library {
  return (library ??= {
    intrinsics: new Map(intrinsics().map(({ heading, check }) => [nameInHeading(heading), check])),
    privateIntrinsics: new Map([['Charge', charge], ...comparingIntrinsics(), ...describingIntrinsics()]),
    unit: unitToCheck,
    require: requireUnits,
    unitWith: libraryUnitWith,
    isDotNetName,
    missingUnit,
    checkPicture: decodePicture,
    pureFunction,
  });
}
