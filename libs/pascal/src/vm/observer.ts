/** Sees what a `traced` program does to memory. It is no part of the run. */
export interface Observer {
  /** Addresses. If it has these, it may hear of no read and of no write outside them, and the run goes at full speed. */
  readonly focus?: { readonly start: number; readonly end: number };
  touch(address: number, bytes: number, isWrite: boolean): void;
  /** Bytes have come into being: a routine's locals, a new block, an array written out in brackets. */
  fresh?(address: number, bytes: number): void;
  /** An array's elements live on at another address, as after `SetLength`. */
  moved?(to: number, from: number, bytes: number): void;
  /** The condition of an `if`, a `while` or an `until` has been worked out. */
  decided?(outcome: boolean): void;
}

/** What `Op.Touch` reports. */
export enum Access {
  Read,
  Write,
  Fresh,
}

export function report(observer: Observer, access: Access, address: number, bytes: number): void {
  if (access === Access.Fresh) observer.fresh?.(address, bytes);
  else observer.touch(address, bytes, access === Access.Write);
}
