// WebAssembly's instructions, as functions from the code of their operands to the code of their result.
import * as encoder from '@wasmgroundup/emit';

/** Bytes, nested in any way. */
export type Code = number | readonly Code[];
export type ValueType = encoder.valtype;
export const { i32: I32, i64: I64, f64: F64 } = encoder.valtype;

/** Bytes past the address that some code gives. */
export interface Address {
  readonly base: Code;
  readonly offset: number;
}

export type Operation = (...operands: Code[]) => Code;
export type Load = (address: Address) => Code;
export type Store = (address: Address, value: Code) => Code;

const { instr } = encoder;
const NO_RESULT = encoder.blocktype();
const ANY_ALIGNMENT = 0;
const BULK_MEMORY = 0xfc;
const ONLY_MEMORY = 0;
const ONLY_TABLE = 0;

/** The encoder goes by way of a `BigInt`, and the same few numbers come again and again. */
function remembering<Key>(encode: (key: Key) => Code): (key: Key) => Code {
  const MOST_KNOWN = 10_000;
  const known = new Map<Key, Code>();
  return (key) => {
    if (known.size > MOST_KNOWN) known.clear();
    if (!known.has(key)) known.set(key, encode(key));
    return known.get(key)!;
  };
}

const unsigned = remembering<number>(encoder.u32);
const real = remembering<number>(encoder.f64);
const signed = remembering<number | bigint>(encoder.i32);

const operation =
  (...opcode: number[]): Operation =>
  (...operands) => [operands, opcode];
const load =
  (opcode: number): Load =>
  ({ base, offset }) => [base, opcode, ANY_ALIGNMENT, unsigned(offset)];
const store =
  (opcode: number): Store =>
  ({ base, offset }, value) => [base, value, opcode, ANY_ALIGNMENT, unsigned(offset)];

/** Operations whose opcodes follow each other. */
function row<Name extends string>(first: number, ...names: Name[]): Record<Name, Operation> {
  return Object.fromEntries(names.map((name, index) => [name, operation(first + index)])) as Record<
    Name,
    Operation
  >;
}

const COMPARISONS = ['eqz', 'eq', 'ne', 'lt', 'ltU', 'gt', 'gtU', 'le', 'leU', 'ge', 'geU'] as const;
const ARITHMETIC = [
  'add',
  'sub',
  'mul',
  'div',
  'divU',
  'rem',
  'remU',
  'and',
  'or',
  'xor',
  'shl',
  'shr',
  'shrU',
] as const;

/** What `i32` and `i64` both have. An operation is signed unless its name ends in U. */
export type Integers = Record<(typeof COMPARISONS | typeof ARITHMETIC)[number], Operation> & {
  readonly type: ValueType;
  const(value: number): Code;
};

export const i32 = {
  type: I32,
  const: (value: number): Code => [instr.i32.const, signed(value | 0)],
  ...row(0x45, ...COMPARISONS),
  ...row(0x6a, ...ARITHMETIC),
  wrap: operation(0xa7),
  load: load(0x28),
  load8: load(0x2c),
  load8U: load(0x2d),
  load16: load(0x2e),
  load16U: load(0x2f),
  store: store(0x36),
  store8: store(0x3a),
  store16: store(0x3b),
};

export const ZERO: Code = i32.const(0);
export const ONE: Code = i32.const(1);

export const i64 = {
  type: I64,
  const: (value: number | bigint): Code => [
    instr.i64.const,
    signed(Number.isSafeInteger(value) ? value : BigInt.asIntN(64, BigInt(value))),
  ],
  ...row(0x50, ...COMPARISONS),
  ...row(0x7c, ...ARITHMETIC),
  ...row(0xac, 'extend', 'extendU'),
  reinterpret: operation(0xbd),
  load: load(0x29),
  load32U: load(0x35),
  store: store(0x37),
};

export const f32 = { demote: operation(0xb6), load: load(0x2a), store: store(0x38) };

export const f64 = {
  const: (value: number): Code => [instr.f64.const, Object.is(value, -0) ? encoder.f64(value) : real(value)],
  ...row(0x61, 'eq', 'ne', 'lt', 'gt', 'le', 'ge'),
  ...row(
    0x99,
    'abs',
    'neg',
    'ceil',
    'floor',
    'trunc',
    'nearest',
    'sqrt',
    'add',
    'sub',
    'mul',
    'div',
    'min',
    'max',
  ),
  ...row(0xb7, 'fromI32', 'fromU32', 'fromI64', 'fromU64', 'promote'),
  load: load(0x2b),
  store: store(0x39),
};

export const memory = {
  copy: operation(BULK_MEMORY, 10, ONLY_MEMORY, ONLY_MEMORY),
  fill: operation(BULK_MEMORY, 11, ONLY_MEMORY),
};

export const get = (local: number): Code => [instr.local.get, unsigned(local)];
export const set = (local: number, value: Code): Code => [value, instr.local.set, unsigned(local)];

/** Both values are computed. */
export const select = (condition: Code, yes: Code, no: Code): Code => [yes, no, condition, instr.select];
export const choose = (type: ValueType, condition: Code, yes: Code, no: Code): Code => [
  [condition, instr.if, type, yes],
  [instr.else, no, instr.end],
];
export const either = (condition: Code, yes: Code, no: Code): Code => [
  [condition, instr.if, NO_RESULT, yes],
  [instr.else, no, instr.end],
];
export const when = (condition: Code, ...body: Code[]): Code => [
  condition,
  instr.if,
  NO_RESULT,
  body,
  instr.end,
];

export const BLOCK: Code = [instr.block, NO_RESULT];
export const LOOP: Code = [instr.loop, NO_RESULT];
export const END: Code = instr.end;
export const UNREACHABLE: Code = instr.unreachable;

export const branch = (depth: number): Code => [instr.br, unsigned(depth)];
export const branchIf = (condition: Code, depth: number): Code => [condition, instr.br_if, unsigned(depth)];
export const giveBack = (value: Code): Code => [value, instr.return];
export const call = (index: number, ...args: Code[]): Code => [args, instr.call, unsigned(index)];
export const callFromTable = (type: number, entry: Code, ...args: Code[]): Code => [
  [args, entry],
  [instr.call_indirect, unsigned(type), ONLY_TABLE],
];

export function bytesOf(code: Code, bytes: number[] = []): number[] {
  if (typeof code === 'number') bytes.push(code);
  else
    for (let index = 0; index < code.length; index++) {
      const part = code[index];
      if (typeof part === 'number') bytes.push(part);
      else bytesOf(part, bytes);
    }
  return bytes;
}
