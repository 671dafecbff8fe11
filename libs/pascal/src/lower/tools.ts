import type { Value } from '../ir/tree.ts';
import type { Traits } from '../syntax/dialect.ts';
import type { Assembler } from './assembler.ts';
import type { Locations } from './locations.ts';
import type { NativeFinder } from './natives.ts';
import type { Tracing } from './tracing.ts';

/** What the emitters of one program share. */
export interface Tools {
  readonly out: Assembler;
  readonly locations: Locations;
  readonly tracing: Tracing;
  readonly traits: Traits;
  readonly nativeOf: NativeFinder;
}

/** How a call or a condition has its parts computed. */
export interface Operands {
  value(value: Value, wish?: number): number;
  operands(values: readonly Value[]): number[];
  into(value: Value, operand: number): void;
  /** Operands with the addresses of short strings, if each lies in bytes and finding them changes nothing. */
  shortTextsInPlace(values: readonly Value[]): number[] | undefined;
}
