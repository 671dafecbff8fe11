import type { Drive } from '../drive.ts';
import type { Change } from '../state/change.ts';
import { keyOf, parentOf } from '../state/names.ts';
import type { Item } from '../state/tree.ts';
import { BY_NAME, type Row, type Sorting, orderOf, sortedRows, totalBytes } from './sorting.ts';

interface Contents {
  /** Ascending, whichever way they are shown. */
  readonly rows: Row[];
  readonly byKey: Map<string, Row>;
  bytes: number;
}

/** Beyond this many changes, sorting anew is quicker than finding a place for each. */
const MOST_SINGLE_CHANGES = 100;

/** A folder's items in order. A change costs by its own size, not by the folder's. */
export class Listing {
  private known?: Contents;

  constructor(
    private readonly drive: Drive,
    readonly folder: string,
    readonly sorting: Sorting = BY_NAME,
    private readonly shows: (item: Item) => boolean = () => true,
  ) {}

  get length(): number {
    return this.contents.rows.length;
  }

  /** The size of its files, without those in its folders. */
  get bytes(): number {
    return this.contents.bytes;
  }

  at(index: number): Item | undefined {
    return this.contents.rows[this.turned(index)]?.item;
  }

  /** -1 if it is not listed. */
  indexOf(path: string): number {
    const row = this.contents.byKey.get(keyOf(path));
    return row ? this.turned(this.placeOf(row.order)) : -1;
  }

  /** Must be given every change of the drive. Tells whether it concerned this folder. */
  follow({ paths }: Change): boolean {
    const folderKey = keyOf(this.folder);
    const own = [...paths].filter((path) => path && keyOf(parentOf(path)) === folderKey);
    if (own.length > MOST_SINGLE_CHANGES) this.known = undefined;
    if (this.known) for (const path of own) this.update(this.known, path);
    return own.length > 0;
  }

  private get contents(): Contents {
    if (this.known) return this.known;
    const items = this.drive.children(this.folder).filter(this.shows);
    const rows = sortedRows(items, this.sorting.by);
    const byKey = new Map(rows.map((row) => [keyOf(row.item.path), row]));
    return (this.known = { rows, byKey, bytes: totalBytes(items) });
  }

  private turned(index: number): number {
    return this.sorting.isDescending ? this.length - 1 - index : index;
  }

  private update(contents: Contents, path: string): void {
    const { rows, byKey } = contents;
    const old = byKey.get(keyOf(path));
    if (old) {
      rows.splice(this.placeOf(old.order), 1);
      byKey.delete(keyOf(path));
      contents.bytes -= totalBytes([old.item]);
    }
    const item = this.drive.at(path);
    if (!item || !this.shows(item)) return;
    const row = { order: orderOf(item, this.sorting.by), item };
    rows.splice(this.placeOf(row.order), 0, row);
    byKey.set(keyOf(path), row);
    contents.bytes += totalBytes([item]);
  }

  private placeOf(order: string): number {
    const { rows } = this.contents;
    let low = 0;
    let high = rows.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (rows[middle].order < order) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
