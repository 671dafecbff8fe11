import { PhrasedError, baseName, nameProblem, problem, windowsPath } from 'pc2005/base';
import { childPath, isInside, keyOf, parentOf } from '../state/names.ts';
import { copiedBundle, movingBundle } from './bundle.ts';
import { type Operation, type Plan, shippedProblem } from './plan.ts';

/** Where one thing is to go, and under what name. */
export interface Route {
  readonly from: string;
  readonly to: string;
}

function checkedName(path: string): string {
  const name = baseName(path).trim();
  const fault = nameProblem(name);
  if (fault) throw new PhrasedError(fault);
  return name;
}

const checkedPath = (plan: Plan, path: string): string =>
  childPath(plan.folder(parentOf(path)).path, checkedName(path));

/** No route may end where another starts or ends, or the result would hang on their order. */
function requireApart(routes: readonly Route[]): void {
  const taken = new Set(routes.map(({ from }) => keyOf(from)));
  for (const { from, to } of routes) {
    if (keyOf(to) !== keyOf(from) && taken.has(keyOf(to))) {
      const place = windowsPath(to);
      throw problem(`на имя ${place} претендуют несколько файлов`, `several files would be named ${place}`);
    }
    taken.add(keyOf(to));
  }
}

/** Gives the copies' paths. */
export function copyAs(routes: readonly Route[]): Operation<string[]> {
  return function* (plan) {
    requireApart(routes);
    const copies: string[] = [];
    for (const { from, to } of routes) {
      if (keyOf(from) === keyOf(to))
        throw problem('файл нельзя скопировать сам в себя', 'a file cannot be copied onto itself');
      const bundle = copiedBundle(plan.tree, plan.item(from));
      const target = plan.placeFor(checkedPath(plan, to), bundle);
      if (!target) continue;
      yield* plan.put(target, bundle);
      copies.push(target);
    }
    return copies;
  };
}

/** Gives the new paths of those that were not skipped. */
export function moveAs(routes: readonly Route[]): Operation<string[]> {
  return function* (plan) {
    requireApart(routes);
    const moved: string[] = [];
    for (const { from, to } of routes) {
      const item = plan.item(from);
      const wish = checkedPath(plan, to);
      if (wish === item.path) continue;
      if (item.isShipped) throw shippedProblem(item);
      if (isInside(parentOf(wish), from))
        throw problem('папку нельзя переместить в неё саму', 'a folder cannot be moved into itself');
      const bundle = movingBundle(plan.tree, item);
      const target = keyOf(wish) === keyOf(from) ? wish : plan.placeFor(wish, bundle);
      if (!target) continue;
      yield* plan.lift(item);
      yield* plan.put(target, bundle);
      moved.push(target);
    }
    return moved;
  };
}

/** Makes folders, and those on the way to them. */
export function makeFolders(paths: readonly string[]): Operation<number> {
  return function* (plan) {
    for (const path of paths) {
      if (plan.tree.at(path))
        throw problem(`${windowsPath(path)} уже существует`, `${windowsPath(path)} already exists`);
      let folder = '';
      for (const name of path.split('/')) {
        folder = checkedPath(plan, childPath(folder, name));
        if (!plan.tree.at(folder)) yield* plan.put(folder, [{ below: '' }]);
      }
    }
    return paths.length;
  };
}

/** Makes an empty file, unless something has that name already. */
export function makeFile(path: string): Operation<void> {
  return function* (plan) {
    const target = checkedPath(plan, path);
    if (!plan.tree.at(target)) yield* plan.put(target, [{ below: '', bytes: new Uint8Array() }]);
  };
}
