import type { Generic, Routine, Template } from '../ir/symbols.ts';
import type { ClassType, Type } from '../ir/types.ts';
import type { Token } from '../syntax/token.ts';
import type { RoutineNode } from '../syntax/tree.ts';

interface Instance<Made> {
  readonly args: readonly Type[];
  readonly made: Made;
}

/** What is kept of a declaration until it is used. `Place` is where it stands. */
export interface Suspended<Place, Made> {
  readonly context: Place;
  readonly instances: Instance<Made>[];
}

export interface SuspendedType<Place> extends Suspended<Place, Type> {
  /** Its methods that are written after it, as `procedure Box<T>.Put`. */
  readonly bodies: RoutineNode[];
  /** The lists of types that it is being checked for. */
  readonly underWay: (readonly Type[])[];
}

/**
 * Generics, and all that a lazy unit declares, are checked on first use, and their bodies only if the program can reach them.
 * This lies beside the checked program, which stays plain data.
 */
export class Deferred<Place> {
  readonly routines = new Map<Template, Suspended<Place, Routine>>();
  readonly types = new Map<Generic, SuspendedType<Place>>();
  /** How to check each body that is still waiting. The token is the user's call that leads to it. */
  readonly bodies = new Map<Routine, (usedAt?: Token) => void>();
  /** Where the members of each class stand, for those that the checker adds later. */
  readonly classes = new Map<ClassType, Place>();
  /** The same for the methods of interfaces that have a body, which a class gets unless it has its own. */
  readonly defaults = new Map<Routine, Place>();
}
