import { equalBytes, problem } from 'pc2005/base';
import { binnedBundle } from './bundle.ts';
import type { Operation } from './plan.ts';

/** Moves things to the bin, and gives their ids there. An edited shipped file goes back to its original. */
export function remove(paths: readonly string[]): Operation<string[]> {
  return function* (plan) {
    const items: string[] = [];
    for (const path of paths) items.push(yield* plan.moveToBin(plan.item(path)));
    return items;
  };
}

/** Deletes for good, which works even when the storage has no room for a move to the bin. */
export function erase(paths: readonly string[]): Operation<number> {
  return function* (plan) {
    for (const path of paths) for (const entry of yield* plan.lift(plan.item(path))) plan.erase(entry);
    return paths.length;
  };
}

/** Deletes a file that a program has erased, unless somebody has written it since. */
export function withdraw(path: string, bytes: Uint8Array, isForGood: boolean): Operation<void> {
  return function* (plan) {
    const { entry } = plan.tree.at(path) ?? {};
    if (entry?.bytes && equalBytes(entry.bytes, bytes)) yield* (isForGood ? erase : remove)([path])(plan);
  };
}

/** Puts items of the bin back where they were, and gives the paths of those that were not skipped. */
export function restore(ids: readonly string[]): Operation<string[]> {
  return function* (plan) {
    const paths: string[] = [];
    const items = ids.flatMap((id) => plan.bin.item(id) ?? []);
    if (items.length === 0) throw problem('этого уже нет в корзине', 'that is no longer in the Recycle Bin');
    // A folder goes back before a file that was deleted from it earlier.
    for (const item of items.sort((a, b) => a.top.path.length - b.top.path.length)) {
      const { path, bytes } = item.top;
      const bundle = binnedBundle(item);
      const there = plan.tree.at(path);
      const isOverOriginal = bytes && there?.original && !there.entry;
      const target = isOverOriginal ? path : plan.placeFor(path, bundle);
      if (!target) continue;
      yield* plan.put(target, bundle);
      paths.push(target);
    }
    return paths;
  };
}

/** Deletes items of the bin for good. */
export function purge(ids: readonly string[]): Operation<number> {
  return function* (plan) {
    for (const [index, id] of ids.entries()) {
      for (const entry of plan.bin.item(id)?.entries ?? []) plan.erase(entry);
      yield index / ids.length;
    }
    return ids.length;
  };
}
