import type { Format } from '../vm/format.ts';

/** A run of bytes. */
export interface Extent {
  readonly address: number;
  readonly bytes: number;
}

/** Where a value lies at one moment, for asking who changed it. */
export interface Handle {
  readonly parts: readonly Extent[];
  /** For one character of a string: its place, from 0, and how the string lies. */
  readonly character?: { readonly place: number; readonly format: Format };
}

export function overlaps(a: Extent, b: Extent): boolean {
  return a.address < b.address + b.bytes && b.address < a.address + a.bytes;
}
