import { shared } from 'pc2005/machine';
import { evaluate } from '../check/build.ts';
import type { Action } from '../ir/tree.ts';
import type { ModuleLoader } from '../check/modules.ts';
import { type Routine, allMembers } from '../check/symbols.ts';
import { VOID } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { Op } from '../vm/ops.ts';
import { Assembler } from './assembler.ts';
import { FRAME_INFO, type Image } from '../vm/image.ts';
import { RoutineEmitter } from './routine-emitter.ts';
import { LARGE_BLOCK } from './value-emitter.ts';

const callOf = (target: Routine): Action => evaluate({ kind: 'call', type: VOID, target, args: [] });

/** Generates the routines that the program can reach. */
export function link({ compilation, modules, sources }: ModuleLoader, traced: boolean): Image {
  const out = new Assembler(compilation.globalsEnd, traced);
  const mains = modules.map(({ context }) => context!.routine);
  const start = compilation.addRoutine('', { inLibrary: true });
  start.body = [...mains, ...modules.flatMap(({ finalization }) => finalization ?? []).reverse()].map(callOf);
  const frames = new Int32Array((start.id + 1) * FRAME_INFO);

  // The start routine returns to address 0.
  out.begin(start);
  out.emit(Op.Halt);
  out.needed.add(start);
  for (const type of compilation.classes) {
    // A form file can name any method of the user's classes.
    const named = type.inLibrary
      ? []
      : allMembers(type).flatMap((member) => (member.kind === 'routines' ? member.overloads : []));
    for (const routine of [...type.virtuals, ...named]) if (routine.body) out.needed.add(routine);
  }
  for (const routine of out.needed) {
    const entry = out.code.length;
    const { argumentsEnd, localsEnd, hasRefLocals, node } = routine;
    out.begin(routine);
    if (!routine.body && !routine.native)
      fail(node!.name, `у «${routine.name}» нет тела`, `"${routine.name}" has no body`);
    new RoutineEmitter(out).emit(
      routine,
      node?.body?.end ?? (routine === mains.at(-1) ? modules.at(-1)!.tree.main.end : undefined),
    );
    const clearEnd = localsEnd - argumentsEnd > LARGE_BLOCK ? argumentsEnd : localsEnd;
    frames.set([entry, out.frameSize, argumentsEnd, clearEnd, Number(hasRefLocals)], routine.id * FRAME_INFO);
  }
  const { natives, constants, staticEnd, places, owners } = out;
  const { classes, globals } = compilation;
  return shared({
    traced,
    dialect: compilation.choice.dialect,
    code: Int32Array.from(out.code),
    frames,
    natives,
    constants,
    staticEnd,
    places,
    owners,
    start,
    main: mains.findLast(({ inLibrary }) => !inLibrary)!,
    classes,
    globals,
    sources,
  });
}
