import type { Image } from '../vm/image.ts';
import { FIELD, type Fields, type Op, opOf } from '../vm/ops.ts';
import type { Body } from './body.ts';
import { type Guarded, toInteger } from './conversions.ts';
import type { Code } from './instructions.ts';
import type { Registers } from './registers.ts';
import { type Integer, type Value, lowWord } from './values.ts';

/** Emits the usual cases of an instruction. Its guards leave the rest to the interpreter, so they come before any change. */
export type Emitter = (site: Site) => void;

/** One instruction, as it is being compiled. */
export class Site implements Guarded, Required<Fields> {
  declare readonly a: number;
  declare readonly b: number;
  declare readonly c: number;
  declare readonly immediate: number;
  declare readonly transfer: number;
  declare readonly low: number;
  declare readonly count: number;
  declare readonly stride: number;
  declare readonly addend: number;
  readonly op: Op;
  readonly image: Image;
  readonly body: Body;

  constructor(
    readonly registers: Registers,
    readonly pc: number,
  ) {
    this.image = registers.region.image;
    this.body = registers.body;
    const { code } = this.image;
    for (const [name, at] of Object.entries(FIELD)) Object.assign(this, { [name]: code[pc + at] });
    this.op = opOf(code[pc]);
  }

  guard(fails: Code): void {
    this.registers.guard(fails);
  }

  read(operand: number): Value {
    return this.registers.read(operand);
  }

  readInteger(operand: number): Integer {
    return toInteger(this, this.read(operand));
  }

  /** An integer's low 32 bits. */
  readWord(operand: number): Code {
    return lowWord(this.readInteger(operand));
  }

  /** Writes the result. */
  give(value: Value): void {
    this.registers.write(this.a, value);
  }
}
