// What a module is given and what it gives. It imports a memory, a table of compiled routines, and these functions alone.
import * as encoder from '@wasmgroundup/emit';
import { concatBytes } from 'pc2005/base';
import {
  type Code,
  END,
  F64,
  I32,
  I64,
  type ValueType,
  bytesOf,
  call,
  get,
  i32,
  when,
} from './instructions.ts';
import { Control, DECLINED, LEFT_OFF, addTo, control } from './memory-map.ts';

/** Frames are addresses. Those that take a budget give what is left of it, or `LEFT_OFF`. */
export interface Imports {
  /** Does one instruction, whose operands are in their slots. */
  perform(pc: number, frame: number, left: number): number;
  /** These three give the slot for a value that needs a handle. */
  boxSigned(bits: bigint): number;
  boxUnsigned(bits: bigint): number;
  boxSet(first: bigint, second: bigint, third: bigint, fourth: bigint): number;
  /** From here on, a string is its handle's number. */
  textLength(text: number): number;
  /** Gives it its line, and a whole copy if it is no longer than this. */
  copyText(text: number, longest: number): void;
  /** These give -1 where the interpreter must do it. */
  characterAt(text: number, index: number): number;
  concatenate(left: number, right: number): number;
  appendCharacter(text: number, code: number): number;
  textOfCharacter(code: number): number;
  /** Of a short string. */
  loadText(address: number, format: number): number;
  /** Tells whether that has started the upper bytes. */
  storeText(address: number, format: number, text: number): number;
  /** Calls a native that `HostComputing` can, by its number in the image. It gives NaN where the interpreter must. */
  compute(native: number, first: number, second: number, third: number): number;
  sine(angle: number): number;
  cosine(angle: number): number;
  /** Empties the queue. */
  makeQueuedCalls(): void;
  /** Moves on to a gap with so many slots, and tells whether there was one. */
  findGap(slots: number): number;
  /** Sets more handles aside for edited strings, and tells whether it could. */
  reserveTexts(): number;
}

type Signature = readonly [parameters: ValueType[], result?: ValueType];

/** A compiled loop or routine takes its frame, its budget, and the bytes that it may use of the host's stack. */
const COMPILED: Signature = [[I32, I32, I32], I32];
export const [FRAME_LOCAL, LEFT_LOCAL, ROOM_LOCAL] = COMPILED[0].keys();
export const PARAMETER_COUNT: number = COMPILED[0].length;

const IMPORTS: Readonly<Record<keyof Imports, Signature>> = {
  perform: COMPILED,
  boxSigned: [[I64], F64],
  boxUnsigned: [[I64], F64],
  boxSet: [[I64, I64, I64, I64], F64],
  textLength: [[I32], I32],
  copyText: [[I32, I32]],
  characterAt: [[I32, I32], I32],
  concatenate: [[I32, I32], I32],
  appendCharacter: [[I32, I32], I32],
  textOfCharacter: [[I32], I32],
  loadText: [[I32, I32], I32],
  storeText: [[I32, I32, I32], I32],
  compute: [[I32, F64, F64, F64], F64],
  sine: [[F64], F64],
  cosine: [[F64], F64],
  makeQueuedCalls: [[]],
  findGap: [[I32], I32],
  reserveTexts: [[], I32],
};
const IMPORT_NAMES = Object.keys(IMPORTS) as (keyof Imports)[];

export interface Encoded {
  /** The types of those after the parameters. */
  readonly locals: readonly ValueType[];
  readonly code: Code;
}

/** Functions and their types have the same numbers: the imports, these two, and then the compiled ones. */
const LEAVE = IMPORT_NAMES.length;
const DECLINE = LEAVE + 1;
export const FIRST_COMPILED: number = DECLINE + 1;
export const COMPILED_TYPE: number = DECLINE;
const CODE_SECTION = 10;

export const callHost = (name: keyof Imports, ...args: Code[]): Code =>
  call(IMPORT_NAMES.indexOf(name), ...args);

/** The same for a call that is counted. */
export const askHost = (name: keyof Imports, ...args: Code[]): Code => [
  addTo(Control.HostCalls, 1),
  callHost(name, ...args),
];

export const callOnOwnFrame = (number: number): Code =>
  call(number, get(FRAME_LOCAL), get(LEFT_LOCAL), get(ROOM_LOCAL));

/** Notes where the run stands, unless a callee has left off already. */
export const leave = (exit: number): Code => call(LEAVE, get(FRAME_LOCAL), get(LEFT_LOCAL), i32.const(exit));

const NOTED = [Control.Frame, Control.Left, Control.Exit];
const LEAVE_BODY: Code = [
  when(
    i32.ge(get(NOTED.indexOf(Control.Left)), i32.const(0)),
    NOTED.map((word, parameter) => i32.store(control(word), get(parameter))),
  ),
  i32.const(LEFT_OFF),
];

/** The table has this for each routine that is not compiled. */
export const DECLINING: Code = leave(DECLINED);
export const DECLINE_NAME = 'decline';

const HELPERS: readonly (readonly [Signature, Code])[] = [
  [COMPILED, LEAVE_BODY],
  [COMPILED, DECLINING],
];

const flat = (code: Code): Uint8Array => new Uint8Array(bytesOf(code));

/** The encoder's own way to measure is slow on long code. */
function sized(pieces: readonly Uint8Array[]): Uint8Array {
  const size = pieces.reduce((sum, { length }) => sum + length, 0);
  return concatBytes([flat(encoder.u32(size)), ...pieces]);
}

export const encodeFunction = ({ locals, code }: Encoded): Uint8Array =>
  sized([flat([encoder.vec(locals.map((type) => encoder.locals(1, type))), code, END])]);

function typesAndImports(): Code {
  const { importdesc, limits } = encoder;
  const signatures = [...Object.values(IMPORTS), ...HELPERS.map(([signature]) => signature)];
  return [
    encoder.typesec(
      signatures.map(([parameters, result]) => encoder.functype(parameters, result ? [result] : [])),
    ),
    encoder.importsec([
      ...IMPORT_NAMES.map((name, type) =>
        encoder.import_('host', name, importdesc.func(encoder.typeidx(type))),
      ),
      encoder.import_('run', 'memory', importdesc.mem(limits.min(0))),
      encoder.import_(
        'run',
        'routines',
        importdesc.table(encoder.tabletype(encoder.elemtype.funcref, limits.min(0))),
      ),
    ]),
  ];
}

let opening: Uint8Array | undefined;

/** Each function is exported under its number in the list. */
export function encodeModule(functions: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const exported = (name: string, number: number): ReturnType<typeof encoder.export_> =>
    encoder.export_(name, encoder.exportdesc.func(number));
  const bodies = [...HELPERS.map(([, code]) => encodeFunction({ locals: [], code })), ...functions];
  opening ??= flat(encoder.module(typesAndImports()));
  return concatBytes([
    opening,
    flat([
      encoder.funcsec([LEAVE, DECLINE, ...functions.map(() => COMPILED_TYPE)]),
      encoder.exportsec([
        exported(DECLINE_NAME, DECLINE),
        ...functions.map((_, index) => exported(String(index), FIRST_COMPILED + index)),
      ]),
      CODE_SECTION,
    ]),
    sized([flat(encoder.u32(bodies.length)), ...bodies]),
  ]);
}
