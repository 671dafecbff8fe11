// Checks the bodies that were left waiting, as far as the program can reach them.
import { phrase } from 'pc2005/base';
import type { Routine } from '../ir/symbols.ts';
import type { Value } from '../ir/tree.ts';
import { type ClassType, basesOf, descends } from '../ir/types.ts';
import { type Node, nodesIn } from '../ir/walk.ts';
import { CompileError } from '../syntax/compile-error.ts';
import { type Token, isLibraryFile } from '../syntax/token.ts';
import type { Compilation } from './context.ts';
import { implementationOf } from './interfaces.ts';
import { LAMBDA_NAME } from './lambdas.ts';

/** A virtual call: the method, the class that its object is known to be of, and the user's statement behind it. */
interface Dispatch {
  readonly method: Routine;
  readonly type: ClassType;
  readonly usedAt?: Token;
}

function classOf({ type }: Value): ClassType | undefined {
  if (type.kind === 'metaclass') return type.target;
  return type.kind === 'class' ? type : undefined;
}

/** The library's code is nothing that a user can mend, so its error is told at the call that has led there. */
function placed(error: unknown, routine: Routine, usedAt?: Token): unknown {
  if (!(error instanceof CompileError) || !usedAt || !isLibraryFile(error.file)) return error;
  const { ru, en } = error.phrase;
  const name = usedAt.text;
  const cause = phrase(
    `«${name}» не работает с такими типами: ${ru}`,
    `"${name}" does not work with these types: ${en}`,
  );
  return routine.inLibrary ? new CompileError(usedAt, cause) : error;
}

/** A form file or a native may make an object of any class that is not checked on use, and of a lazy unit's exception. */
function mayBeMadeUnseen(type: ClassType): boolean {
  const isException = basesOf(type).some(({ name, inLibrary }) => inLibrary && name === 'Exception');
  return !type.isInterface && !type.instance && (!type.origin || isException);
}

class Reach {
  /** Each routine that can be reached, and the user's call that first did. */
  private readonly reached = new Map<Routine, Token | undefined>();
  private readonly queue: Routine[] = [];
  private readonly dispatches: Dispatch[] = [];
  private readonly made = new Set<ClassType>();

  constructor(private readonly compilation: Compilation) {}

  add(routine: Routine, usedAt?: Token): void {
    if (this.reached.has(routine)) return;
    this.reached.set(routine, usedAt);
    this.queue.push(routine);
  }

  /** Objects of this class may exist. */
  addClass(type: ClassType): void {
    if (this.made.has(type)) return;
    this.made.add(type);
    for (const dispatch of this.dispatches) this.answer(dispatch, type);
  }

  follow(): void {
    for (let routine; (routine = this.queue.pop());) {
      const usedAt = this.reached.get(routine);
      this.define(routine, usedAt);
      this.walk(routine.body ?? [], usedAt);
    }
  }

  walk(body: readonly Node[], usedAt?: Token): void {
    for (const node of nodesIn(body)) {
      if (node.kind === 'effect' && node.name === 'newObject') this.addClass(node.type as ClassType);
      if (node.kind === 'constant' && node.type.kind === 'metaclass' && !node.type.target.inLibrary)
        this.addClass(node.type.target);
      if (node.kind !== 'call' && node.kind !== 'closure') continue;
      const method = node.kind === 'call' ? node.target : node.routine;
      if ('kind' in method) continue;
      const at = node.kind === 'call' && node.at && !isLibraryFile(node.at.file) ? node.at : usedAt;
      if (node.virtual) this.addDispatch({ method, type: classOf(node.self!) ?? method.owner!, usedAt: at });
      else this.add(method, at);
    }
  }

  private define(routine: Routine, usedAt?: Token): void {
    const { compilation } = this;
    const define = compilation.deferred.bodies.get(routine);
    compilation.deferred.bodies.delete(routine);
    try {
      define?.(usedAt);
    } catch (error) {
      compilation.report(placed(error, routine, usedAt));
    }
  }

  private addDispatch(dispatch: Dispatch): void {
    if (this.dispatches.some(({ method, type }) => method === dispatch.method && type === dispatch.type))
      return;
    this.dispatches.push(dispatch);
    for (const type of [...this.made]) this.answer(dispatch, type);
  }

  private answer({ method, type, usedAt }: Dispatch, actual: ClassType): void {
    if (!descends(actual, type)) return;
    if (!method.owner!.isInterface) return this.add(actual.virtuals[method.virtualSlot!] ?? method, usedAt);
    const routine = implementationOf(this.compilation, actual, method);
    (actual.implementations ??= new Map()).set(method, routine);
    this.add(routine, usedAt);
  }
}

/**
 * `starts` are the modules' own statements. Checking a body may make a generic's static fields,
 * and so add to a module's `prologues`.
 */
export function checkReachable(
  compilation: Compilation,
  starts: readonly Routine[],
  prologues: readonly (readonly Node[])[],
): void {
  const { deferred, classes, routines } = compilation;
  if (deferred.bodies.size === 0 && !classes.some(({ isInterface }) => isInterface)) return;
  const reach = new Reach(compilation);
  const declared = routines.filter(
    ({ inLibrary, body, node }) => !inLibrary && body && node && node.name.text !== LAMBDA_NAME,
  );
  for (const routine of [...starts, ...declared]) reach.add(routine);
  // Lowering keeps every virtual method that has a body.
  for (const method of classes.flatMap(({ virtuals }) => virtuals)) if (method.body) reach.add(method);
  const walked = prologues.map(({ length }) => length);
  for (let hasMore = true; hasMore;) {
    const { length: classCount } = classes;
    for (const type of classes.filter(mayBeMadeUnseen)) reach.addClass(type);
    reach.follow();
    const added = prologues.flatMap((prologue, index) => prologue.slice(walked[index]));
    prologues.forEach(({ length }, index) => (walked[index] = length));
    reach.walk(added);
    hasMore = added.length > 0 || classes.length > classCount;
  }
}
