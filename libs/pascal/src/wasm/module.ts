// What a module is given and what it gives. It imports a memory, a table of compiled routines, and these functions alone.
import * as encoder from '@wasmgroundup/emit';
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
import { Control, LEFT_OFF, Reason, control } from './memory-map.ts';

/** Frames are addresses. Those that take a budget give what is left of it, or `LEFT_OFF`. */
export interface Imports {
  /** Does one instruction, whose operands are in their slots. */
  perform(pc: number, frame: number, left: number): number;
  /** These three give the slot for a value that needs a handle. */
  boxSigned(bits: bigint): number;
  boxUnsigned(bits: bigint): number;
  boxSet(first: bigint, second: bigint, third: bigint, fourth: bigint): number;
  /** For a string that has no line, or no copy. The second gives -1 for an index outside it. */
  textLength(text: number): number;
  characterAt(text: number, index: number): number;
  /** These give a handle, or -1 where the interpreter must do it. */
  concatenate(left: number, right: number): number;
  textOfCharacter(code: number): number;
  /** Moves on to a gap with so many slots, and tells whether there was one. */
  findGap(slots: number): number;
}

type Signature = readonly [parameters: ValueType[], result: ValueType];

/** A compiled loop or routine takes its frame, its budget, and the bytes that it may use of the host's stack. */
const COMPILED: Signature = [[I32, I32, I32], I32];
export const [FRAME_LOCAL, LEFT_LOCAL, ROOM_LOCAL] = COMPILED[0].keys();
export const PARAMETER_COUNT: number = COMPILED[0].length;

const IMPORTS: Readonly<Record<keyof Imports, Signature>> = {
  perform: COMPILED,
  boxSigned: [[I64], F64],
  boxUnsigned: [[I64], F64],
  boxSet: [[I64, I64, I64, I64], F64],
  textLength: [[F64], I32],
  characterAt: [[F64, I32], I32],
  concatenate: [[F64, F64], F64],
  textOfCharacter: [[I32], F64],
  findGap: [[I32], I32],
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

export const callHost = (name: keyof Imports, ...args: Code[]): Code =>
  call(IMPORT_NAMES.indexOf(name), ...args);

/** Notes where the run stands, unless a callee has left off already. */
export const leave = (pc: number, left: Code, reason: Reason): Code =>
  call(LEAVE, i32.const(pc), get(FRAME_LOCAL), left, i32.const(reason));

const NOTED = [Control.Pc, Control.Frame, Control.Left, Control.Reason];
const LEAVE_SIGNATURE: Signature = [NOTED.map(() => I32), I32];
const LEAVE_BODY: Code = [
  when(
    i32.ge(get(NOTED.indexOf(Control.Left)), i32.const(0)),
    NOTED.map((word, parameter) => i32.store(control(word), get(parameter))),
  ),
  i32.const(LEFT_OFF),
];

/** The table has this for each routine that is not compiled. */
export const DECLINING: Code = leave(0, get(LEFT_LOCAL), Reason.Declined);
export const DECLINE_NAME = 'decline';

function bodyOf({ locals, code }: Encoded): ReturnType<typeof encoder.code> {
  const declared = encoder.vec(locals.map((type) => encoder.locals(1, type)));
  const bytes = bytesOf([declared, code, END]);
  return [encoder.u32(bytes.length), bytes];
}

/** Each function is exported under its number in the list. */
export function encodeModule(functions: readonly Encoded[]): Uint8Array<ArrayBuffer> {
  const { importdesc, exportdesc, limits } = encoder;
  const signatures = [...Object.values(IMPORTS), LEAVE_SIGNATURE, COMPILED];
  const own = [LEAVE_BODY, DECLINING].map((code): Encoded => ({ locals: [], code }));
  const sections = [
    encoder.typesec(signatures.map(([parameters, result]) => encoder.functype(parameters, [result]))),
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
    encoder.funcsec([LEAVE, DECLINE, ...functions.map(() => COMPILED_TYPE)]),
    encoder.exportsec([
      encoder.export_(DECLINE_NAME, exportdesc.func(DECLINE)),
      ...functions.map((_, index) => encoder.export_(String(index), exportdesc.func(FIRST_COMPILED + index))),
    ]),
    encoder.codesec([...own, ...functions].map(bodyOf)),
  ];
  return Uint8Array.from(bytesOf(encoder.module(sections)));
}
