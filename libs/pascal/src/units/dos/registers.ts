import { WORD } from '../../ir/types.ts';
import { spotAt } from '../../vm/format.ts';
import type { Ram } from '../../vm/ram.ts';
import type { Vm, WAIT } from '../../vm/vm.ts';

/** In the order of the record `Registers`. */
const WORDS = ['ax', 'bx', 'cx', 'dx', 'bp', 'si', 'di', 'ds', 'es', 'flags'] as const;
const WORD_BYTES = 2;

export const Flag = { carry: 0x01, zero: 0x40 } as const;

export type Words = Readonly<Record<(typeof WORDS)[number], number>>;
export type Registers = Words & Readonly<Record<`${'a' | 'b' | 'c' | 'd'}${'l' | 'h'}`, number>>;

/** One function of an interrupt. It gives the registers that it changes. */
export type Service = (vm: Vm, registers: Registers) => Partial<Words> | typeof WAIT | void;

export interface Interrupt {
  /** The register that numbers its functions. */
  readonly selector: 'ah' | 'ax';
  readonly services: Readonly<Record<number, Service>>;
}

export const wordOf = (high: number, low: number): number => ((high & 0xff) << 8) | (low & 0xff);

/** A function that tunes what we do not have. */
export const accepted: Service = () => undefined;

export function readRegisters({ view }: Ram, address: number): Registers {
  const [ax, bx, cx, dx, bp, si, di, ds, es, flags] = WORDS.map((_, index) =>
    view.getUint16(address + index * WORD_BYTES, true),
  );
  const [al, bl, cl, dl] = [ax, bx, cx, dx].map((word) => word & 0xff);
  const [ah, bh, ch, dh] = [ax, bx, cx, dx].map((word) => word >> 8);
  return { ax, bx, cx, dx, bp, si, di, ds, es, flags, al, bl, cl, dl, ah, bh, ch, dh };
}

export function writeRegisters(ram: Ram, address: number, changed: Partial<Words>): void {
  WORDS.forEach((name, index) => {
    const value = changed[name];
    if (value !== undefined) ram.write(spotAt(address + index * WORD_BYTES, WORD), value & 0xffff);
  });
}
