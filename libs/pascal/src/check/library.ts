import type { Routine } from '../ir/symbols.ts';
import type { Value } from '../ir/tree.ts';
import type { Compute } from '../semantics/site.ts';
import type { Traits } from '../syntax/dialect.ts';
import type { Shelf } from '../syntax/shelf.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression, SourceModule } from '../syntax/tree.ts';
import type { Formats } from '../values/formats.ts';
import type { Context } from './context.ts';

/** A routine that no Pascal heading can describe, such as `Write`. It checks its own arguments. */
export type Intrinsic = (context: Context, args: readonly Expression[], at: Token) => Value;

export interface ParsedFile {
  readonly file: string;
  readonly tree: SourceModule;
  /** In a lazy unit, the routines and types lie here and not in the tree. */
  readonly shelf?: Shelf;
}

/** The standard library, as the checker is handed it. Keys are names in lower case. */
export interface Library {
  /** By name, as it is spelled. */
  readonly intrinsics: ReadonlyMap<string, Intrinsic>;
  /** Those that only the library's own units may call. */
  readonly privateIntrinsics: ReadonlyMap<string, Intrinsic>;
  unit(key: string): ParsedFile | undefined;
  /** Throws `PartAwaited` if any of these is a unit that has yet to be downloaded. */
  require(keys: readonly string[]): void;
  /** The unit that a forgotten `uses` would have brought a name from. */
  unitWith(key: string, isDotNet: boolean): string | undefined;
  /** Whether the unit DotNet declares it. That is known without downloading the unit. */
  isDotNetName(key: string): boolean;
  missingUnit(name: Token): never;
  /** Throws a `RuntimeFault` unless the bytes are a picture that a form can show. */
  checkPicture(name: string, bytes: Uint8Array): void;
  /** What an `external` routine gives, if that depends on its arguments alone, or on `formats` where they are known. */
  pureFunction(routine: Routine, traits: Traits, formats?: Formats): Compute | undefined;
}
