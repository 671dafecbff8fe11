import type { CheckedProgram } from '../ir/program.ts';
import { type Routine, type Variable, allMembers } from '../ir/symbols.ts';
import type { ClassType } from '../ir/types.ts';
import { type Node, nodesIn } from '../ir/walk.ts';

/** What the whole program does with its routines and variables. Layout comes after this, and follows from it. */
export interface Usage {
  /** The routines that can be reached, the start first. */
  readonly routines: ReadonlySet<Routine>;
  /** Variables whose address is taken, so that they must lie in their type's own format. */
  readonly addressed: ReadonlySet<Variable>;
  /** Locals that a nested routine uses. */
  readonly captured: ReadonlySet<Variable>;
  /** Those, and the globals that are assigned outside the main program. */
  readonly shared: ReadonlySet<Variable>;
  /** Routines with a nested one that is kept as a value, and may be called after they have returned. */
  readonly outlived: ReadonlySet<Routine>;
  /** Library routines that state their cost. */
  readonly charging: ReadonlySet<Routine>;
}

/** A user's method is kept though nothing calls it, so that it takes breakpoints. */
function methodsOf(type: ClassType): Routine[] {
  const named = type.inLibrary ? [] : allMembers(type);
  const declared = named.flatMap((member) => (member.kind === 'routines' ? member.overloads : []));
  const own = declared.filter(({ inLibrary }) => !inLibrary);
  return [...type.virtuals, ...(type.implementations?.values() ?? []), ...own].filter(({ body }) => body);
}

export function usageOf({ start, main, ending, classes }: CheckedProgram): Usage {
  const routines = new Set([start, ...(ending ? [ending.routine] : []), ...classes.flatMap(methodsOf)]);
  const addressed = new Set<Variable>();
  const captured = new Set<Variable>();
  const assigned = new Set<Variable>();
  const outlived = new Set<Routine>();
  const charging = new Set<Routine>();

  function note(node: Node, user: Routine): void {
    switch (node.kind) {
      case 'variable':
        if (node.variable.owner && node.variable.owner !== user) captured.add(node.variable);
        break;
      case 'assign':
        if (node.target.kind === 'variable' && !node.target.variable.owner && user !== main)
          assigned.add(node.target.variable);
        break;
      case 'address':
      case 'alias':
        if (node.place.kind === 'variable') addressed.add(node.place.variable);
        break;
      case 'call':
        if (!('kind' in node.target) && !node.virtual && !node.target.external) routines.add(node.target);
        break;
      case 'closure':
        if (!node.virtual) routines.add(node.routine);
        for (let outer = node.routine.parent; outer; outer = outer.parent) outlived.add(outer);
        break;
      case 'effect':
        if (node.name === 'charge') charging.add(user);
    }
  }

  for (const routine of routines) {
    for (const node of nodesIn(routine.body ?? [])) note(node, routine);
    // The debugger shows all of an iterator's variables, even those that its statements never name.
    for (const variable of routine.variables) if (variable.owner !== routine) captured.add(variable);
  }
  return { routines, addressed, captured, shared: new Set([...captured, ...assigned]), outlived, charging };
}
