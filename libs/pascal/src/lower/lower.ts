import { shared } from 'pc2005/machine';
import type { CheckedProgram } from '../ir/program.ts';
import { fail } from '../syntax/compile-error.ts';
import { misalignsReferences } from '../vm/format.ts';
import { FRAME_INFO, type Image } from '../vm/image.ts';
import { Op } from '../vm/ops.ts';
import { Assembler } from './assembler.ts';
import { Locations } from './locations.ts';
import type { NativeFinder } from './natives.ts';
import { RoutineEmitter } from './routine-emitter.ts';
import { Storage } from './storage.ts';
import { Tracing } from './tracing.ts';
import { usageOf } from './usage.ts';

/** Lays out the routines that a program can reach, and generates their code. */
export function lower(program: CheckedProgram, nativeOf: NativeFinder, traced: boolean): Image {
  const usage = usageOf(program);
  const storage = new Storage(program, usage, traced);
  const out = new Assembler(storage.globalsEnd, traced);
  const locations = new Locations(out, storage);
  const tracing = new Tracing(out, locations, storage);
  const tools = { out, locations, tracing, nativeOf, traits: program.traits };
  const frames = new Int32Array((program.routines.length + 1) * FRAME_INFO.length);

  // The start routine returns to address 0.
  out.begin(program.start, 0);
  out.emit(Op.Halt);
  for (const routine of usage.routines) {
    const { node, name, id } = routine;
    if (!routine.body && !routine.external) fail(node!.name, `у «${name}» нет тела`, `"${name}" has no body`);
    const entry = out.code.length;
    const layout = storage.layouts.get(routine)!;
    // An iterator leaves at each `yield`, and has a step of its own where it ends.
    const end = node?.isIterator ? undefined : node?.body?.end;
    const last = routine === program.last.routine ? program.last.end : end;
    new RoutineEmitter(tools, routine, layout, usage.charging).emit(last);
    frames.set([entry, out.frameSize, layout.localsStart, layout.localsEnd], id * FRAME_INFO.length);
  }

  const { natives, conventions, constants, staticEnd, places, owners, rooms, tries } = out;
  return shared({
    ...program,
    traced,
    code: Int32Array.from(out.code),
    frames,
    natives,
    conventions,
    constants,
    globalsEnd: storage.globalsEnd,
    staticEnd,
    roots: [...storage.roots, { start: storage.globalsEnd, end: staticEnd }],
    hasUnalignedReferences: [...program.records, ...program.classes].some(misalignsReferences),
    homes: storage.homes,
    layouts: storage.layouts,
    places,
    owners,
    rooms,
    tries,
  });
}
