import type { Image } from '../vm/image.ts';
import { FIELD, type Fields, type Op, opOf } from '../vm/ops.ts';
import type { Body } from './body.ts';
import { type Guarded, toInteger } from './conversions.ts';
import { Reason } from './exits.ts';
import { type Code, get, i32, set, when } from './instructions.ts';
import { Control, increase } from './memory-map.ts';
import { LEFT_LOCAL } from './module.ts';
import type { Registers } from './registers.ts';
import { type Integer, type Value, lowWord } from './values.ts';

/** Emits the usual cases of an instruction. Its guards leave the rest to the interpreter, so they come before any change. */
export type Emitter = (site: Site) => void;

/** One instruction, as it is being compiled. */
export class Site implements Guarded, Required<Fields> {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly immediate: number;
  readonly transfer: number;
  readonly low: number;
  readonly count: number;
  readonly stride: number;
  readonly addend: number;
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
    this.a = code[pc + FIELD.a];
    this.b = code[pc + FIELD.b];
    this.c = code[pc + FIELD.c];
    this.immediate = code[pc + FIELD.immediate];
    this.transfer = code[pc + FIELD.transfer];
    this.low = code[pc + FIELD.low];
    this.count = code[pc + FIELD.count];
    this.stride = code[pc + FIELD.stride];
    this.addend = code[pc + FIELD.addend];
    this.op = opOf(code[pc]);
  }

  guard(fails: Code): void {
    this.registers.guard(fails);
  }

  /** Leaves off unless there is budget for so many ticks beside those of the statements. */
  reserve(ticks: number): void {
    this.registers.checkBudget(ticks + this.registers.region.longestRunFrom(this.pc));
  }

  /** The same for so many as only the run knows. */
  reserveComputed(ticks: Code): void {
    const { body, registers } = this;
    body.emit(when(i32.gt(ticks, registers.spareTicks()), registers.leaving(Reason.Usual)));
  }

  /** Takes reserved ticks from the budget. They are no statements, so a shared word counts them. */
  spending(ticks: Code, counter: Control = Control.Rounds): Code {
    return [set(LEFT_LOCAL, i32.sub(get(LEFT_LOCAL), ticks)), increase(counter, ticks)];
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
