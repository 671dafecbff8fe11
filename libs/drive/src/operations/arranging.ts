import { PhrasedError, folderOf, nameProblem, problem } from 'pc2005/base';
import { childPath, isInside, keyOf } from '../state/names.ts';
import type { Item } from '../state/tree.ts';
import { copiedBundle, movingBundle } from './bundle.ts';
import { type Operation, type Plan, shippedProblem } from './plan.ts';

/** The path for a name that the user has typed. It must be free, unless it is `own` spelled anew. */
function namedPath(plan: Plan, folder: string, typed: string, own?: Item): string {
  const name = typed.trim().normalize();
  const fault = nameProblem(name);
  if (fault) throw new PhrasedError(fault);
  const path = childPath(plan.folder(folder).path, name);
  if (plan.tree.at(path) === own || !plan.tree.at(path)) return path;
  throw problem(`имя «${name}» уже занято`, `the name "${name}" is taken`);
}

function movable(plan: Plan, path: string): Item {
  const item = plan.item(path);
  if (item.isShipped) throw shippedProblem(item);
  return item;
}

function make(parent: string, name: string, bytes?: Uint8Array): Operation<string> {
  return function* (plan) {
    const path = namedPath(plan, parent, name);
    yield* plan.put(path, [{ below: '', bytes }]);
    return path;
  };
}

/** Gives the new folder's path. */
export function makeFolder(parent: string, name: string): Operation<string> {
  return make(parent, name);
}

/** Gives the new file's path. */
export function makeNewFile(parent: string, name: string, bytes: Uint8Array): Operation<string> {
  return make(parent, name, bytes);
}

/** Gives the new path. */
export function rename(path: string, name: string): Operation<string> {
  return function* (plan) {
    const item = movable(plan, path);
    const target = namedPath(plan, folderOf(path), name, item);
    const bundle = movingBundle(plan.tree, item);
    yield* plan.lift(item);
    yield* plan.put(target, bundle);
    return target;
  };
}

/** Gives the new paths of those that were not skipped. */
export function move(paths: readonly string[], folder: string): Operation<string[]> {
  return function* (plan) {
    const moved: string[] = [];
    const home = plan.folder(folder).path;
    for (const path of paths) {
      const item = movable(plan, path);
      if (isInside(home, path))
        throw problem('папку нельзя переместить в неё саму', 'a folder cannot be moved into itself');
      if (keyOf(folderOf(path)) === keyOf(home)) continue;
      const bundle = movingBundle(plan.tree, item);
      const target = plan.placeFor(childPath(home, item.name), bundle);
      if (!target) continue;
      yield* plan.lift(item);
      yield* plan.put(target, bundle);
      moved.push(target);
    }
    return moved;
  };
}

/** Gives the copies' paths. A copy beside its original gets a number without a question. */
export function copy(paths: readonly string[], folder: string): Operation<string[]> {
  return function* (plan) {
    const copies: string[] = [];
    const home = plan.folder(folder).path;
    for (const path of paths) {
      const item = plan.item(path);
      const bundle = copiedBundle(plan.tree, item);
      const wish = childPath(home, item.name);
      const isBeside = keyOf(wish) === keyOf(path);
      const target = isBeside ? plan.tree.freePath(wish, !item.bytes) : plan.placeFor(wish, bundle);
      if (!target) continue;
      yield* plan.put(target, bundle);
      copies.push(target);
    }
    return copies;
  };
}
