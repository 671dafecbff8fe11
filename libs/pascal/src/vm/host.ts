import type { Folder } from 'pc2005/base';

/** Text that a host pipes to the console in place of keys. The host appends to it. */
export interface PipedInput {
  text: string;
  closed: boolean;
  /** Each line shows on the screen as it is read, as if it were typed. */
  readonly isShown?: boolean;
}

/**
 * When code is compiled to WebAssembly. It changes nothing but the speed, which the tests hold it to.
 * What is hot is compiled in pieces, unless a host that nobody waits to stop asks for it `'in one go'`.
 */
export type Compiling = 'when hot' | 'in one go' | 'at once' | 'never';

export interface Host {
  readonly folder: Folder;
  readonly piped?: PipedInput;
  readonly compiling?: Compiling;
}
