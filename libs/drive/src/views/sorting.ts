import { baseName, extensionOf, folderOf } from 'pc2005/base';
import type { BinItem } from '../state/bin.ts';
import { keyOf } from '../state/names.ts';
import type { Item } from '../state/tree.ts';

export type SortKey = 'name' | 'size' | 'type' | 'date' | 'place';

export interface Sorting {
  readonly by: SortKey;
  readonly isDescending: boolean;
}

export const BY_NAME: Sorting = { by: 'name', isDescending: false };

interface Facts {
  readonly path: string;
  readonly isFolder: boolean;
  readonly size: number;
  readonly time: number;
}

/** Enough for a size, and for milliseconds since 1970. */
const DIGITS = 16;

/** Sorts as people do, `2` before `10` and «ё» beside «е», yet compares as a plain string: a collator is too slow. */
function natural(text: string): string {
  return keyOf(text)
    .replace(/0*(\d+)/g, (_, digits: string) => `0${String.fromCharCode(digits.length)}${digits}`)
    .replaceAll('ё', 'е\uffff')
    .replaceAll('.', '\x01');
}

const padded = (number: number): string => String(Math.round(number)).padStart(DIGITS, '0');

const LEADS: Record<SortKey, (facts: Facts) => string> = {
  name: () => '',
  size: ({ size }) => padded(size),
  type: ({ path, isFolder }) => (isFolder ? '' : extensionOf(path)),
  date: ({ time }) => padded(time),
  place: ({ path }) => natural(folderOf(path)),
};

function orderBy(by: SortKey, facts: Facts): string {
  const name = baseName(facts.path);
  return `${LEADS[by](facts)}\0${natural(name)}\0${keyOf(name)}`;
}

/** A string that sorts as the item should: folders first, and equals by name. */
export function orderOf({ path, bytes, entry }: Item, by: SortKey): string {
  const facts = { path, isFolder: !bytes, size: bytes?.length ?? 0, time: entry?.modified ?? 0 };
  return `${bytes ? 1 : 0}${orderBy(by, facts)}`;
}

function byOrder(a: { readonly order: string }, b: { readonly order: string }): number {
  return a.order < b.order ? -1 : a.order > b.order ? 1 : 0;
}

export interface Row {
  readonly order: string;
  readonly item: Item;
}

export function sortedRows(items: readonly Item[], by: SortKey): Row[] {
  return items.map((item) => ({ order: orderOf(item, by), item })).sort(byOrder);
}

/** Folders first, then files, by name. */
export function sorted(items: readonly Item[]): Item[] {
  return sortedRows(items, 'name').map(({ item }) => item);
}

/** The size of all the files among them. */
export function totalBytes(things: readonly { readonly bytes?: Uint8Array }[]): number {
  return things.reduce((size, { bytes }) => size + (bytes?.length ?? 0), 0);
}

/** In the bin a date is that of the deletion, and a folder has the size of what it held. */
export function sortedBin(items: readonly BinItem[], { by, isDescending }: Sorting): BinItem[] {
  const rows = items.map((item) => {
    const { path, bytes, deleted } = item.top;
    const facts = { path, isFolder: !bytes, size: totalBytes(item.entries), time: deleted!.time };
    return { item, order: orderBy(by, facts) };
  });
  const ascending = rows.sort(byOrder).map(({ item }) => item);
  return isDescending ? ascending.reverse() : ascending;
}
