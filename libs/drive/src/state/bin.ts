import type { Entry } from '../storage/entry.ts';

/** One thing that the user deleted. */
export interface BinItem {
  /** Its own entry, with the path that it had. */
  readonly top: Entry;
  /** That and all that it held. */
  readonly entries: readonly Entry[];
}

/** The deleted entries, grouped as they were deleted. */
export class Bin {
  private readonly groups = new Map<string, Map<string, Entry>>();

  get size(): number {
    return this.groups.size;
  }

  item(id: string): BinItem | undefined {
    const group = this.groups.get(id);
    return group && { top: group.get(id)!, entries: [...group.values()] };
  }

  /** The latest first. */
  items(): BinItem[] {
    return [...this.groups.keys()]
      .map((id) => this.item(id)!)
      .sort((a, b) => b.top.deleted!.time - a.top.deleted!.time);
  }

  /** The ids of what was deleted last, in one go. */
  latest(): string[] {
    const items = this.items();
    return items.flatMap(({ top }) => (top.deleted!.time === items[0].top.deleted!.time ? top.id : []));
  }

  add(entry: Entry): void {
    const { item } = entry.deleted!;
    this.groups.set(item, (this.groups.get(item) ?? new Map()).set(entry.id, entry));
  }

  remove(entry: Entry): void {
    const { item } = entry.deleted!;
    const group = this.groups.get(item)!;
    group.delete(entry.id);
    if (group.size === 0) this.groups.delete(item);
  }
}
