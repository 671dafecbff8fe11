import { isArray } from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import type { Datum } from './datum.ts';
import { overlaps } from './handle.ts';
import { StoredValue } from './stored-value.ts';

/** Rows of a dynamic grid lie anywhere, and so do a sorted collection's items, so finding one means looking through them. */
const MOST_SEARCHED = { rows: 10_000, items: 1000 };

/** The parts of a value that hold a byte, from the value itself down. It does not follow pointers. */
export function partAt(whole: Datum, address: number): Datum[] {
  if (!(whole instanceof StoredValue)) return [];
  const { extent, declared, shape } = whole;
  const isInside = overlaps(extent, { address, bytes: 1 });
  if (isInside && isArray(declared)) {
    const index = Math.floor((address - extent.address) / byteSize(declared.element));
    return [whole, ...partAt(whole.child(index), address)];
  }
  const { items } = whole;
  if (isInside && items?.store && items.isInOrder) {
    const index = Math.floor((address - extent.address) / byteSize(items.store.element));
    return index < items.count ? [whole, ...partAt(whole.child(index), address)] : [whole];
  }
  if ((isInside && (shape === 'record' || items)) || whole.hasPartsElsewhere) {
    const count = Math.min(
      whole.count,
      items && items.kind !== 'list' ? MOST_SEARCHED.items : MOST_SEARCHED.rows,
    );
    for (let index = 0; index < count; index++) {
      const inner = partAt(whole.child(index), address);
      if (inner.length > 0) return [whole, ...inner];
    }
  }
  return isInside || address === whole.address ? [whole] : [];
}

/** The variable, or the part of one, that has the same storage as `alias`; its owners come before it. */
export function originalOf(alias: Datum, variables: readonly Datum[]): Datum[] {
  const { identity, extent } = alias;
  const address = extent.bytes === 0 && alias instanceof StoredValue ? alias.address : extent.address;
  for (const variable of variables) {
    const parts = variable.isAlias ? [] : partAt(variable, address);
    const depth = parts.findIndex((part) => part.identity === identity);
    if (depth >= 0) return parts.slice(0, depth + 1);
  }
  return [];
}
