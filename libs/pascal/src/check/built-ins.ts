import type { Entity, Names } from '../ir/symbols.ts';
import {
  ANY_FILE,
  BOOLEAN,
  BYTE,
  CARDINAL,
  CHAR,
  INT64,
  INTEGER,
  LONGEST_SHORT_STRING,
  PCHAR,
  POINTER,
  QWORD,
  REAL,
  SHORTINT,
  SINGLE,
  SMALLINT,
  STRING,
  TEXT_FILE,
  type Type,
  UNBOUNDED,
  WORD,
  shortStringOf,
  simple,
} from '../ir/types.ts';
import { constant, integerConstant } from './build.ts';
import type { Library } from './library.ts';

const TYPES: Readonly<Record<string, Type>> = {
  Integer: INTEGER,
  LongInt: INTEGER,
  Int32: INTEGER,
  Byte: BYTE,
  ShortInt: SHORTINT,
  Word: WORD,
  SmallInt: SMALLINT,
  Cardinal: CARDINAL,
  LongWord: CARDINAL,
  DWord: CARDINAL,
  Int64: INT64,
  QWord: QWORD,
  UInt64: QWORD,
  Real: REAL,
  Double: REAL,
  Extended: REAL,
  Single: SINGLE,
  Boolean: BOOLEAN,
  Char: CHAR,
  AnsiChar: CHAR,
  WideChar: CHAR,
  String: STRING,
  AnsiString: STRING,
  WideString: STRING,
  PChar: PCHAR,
  PAnsiChar: PCHAR,
  PWideChar: PCHAR,
  Real48: REAL,
  Comp: { kind: 'real', ...simple('comp'), single: false, decimals: 0 },
  Currency: { kind: 'real', ...simple('currency'), single: false, decimals: 4 },
  ByteBool: BOOLEAN,
  WordBool: { ...BOOLEAN, name: 'wordbool', bytes: WORD.bytes },
  LongBool: { ...BOOLEAN, name: 'longbool', bytes: INTEGER.bytes },
  OpenString: STRING,
  ShortString: shortStringOf(LONGEST_SHORT_STRING),
  Pointer: POINTER,
  Text: TEXT_FILE,
  TextFile: TEXT_FILE,
  AnyFile: ANY_FILE,
};

const namesOf = (entities: readonly Entity[]): Names =>
  new Map(entities.map((entity) => [entity.name.toLowerCase(), entity]));

const intrinsicsIn = (table: Library['intrinsics']): Entity[] =>
  [...table.keys()].map((name) => ({ kind: 'intrinsic', name }));

/** The names of System that cannot be written in Pascal. */
export function builtIns(library: Library): Names {
  return namesOf([
    ...Object.entries(TYPES).map(([name, type]): Entity => ({ kind: 'type', name, type })),
    { kind: 'constant', name: 'False', value: constant(BOOLEAN, 0) },
    { kind: 'constant', name: 'True', value: constant(BOOLEAN, 1) },
    ...intrinsicsIn(library.intrinsics),
  ]);
}

export const libraryOnlyNames = (library: Library): Names =>
  namesOf([
    ...intrinsicsIn(library.privateIntrinsics),
    { kind: 'type', name: UNBOUNDED.name, type: UNBOUNDED },
  ]);

/** What replaces System's own names where `integer` has 16 bits. */
export const sixteenBitNames = (): Names =>
  namesOf([{ kind: 'constant', name: 'MaxInt', value: integerConstant(SMALLINT.max, SMALLINT) }]);
