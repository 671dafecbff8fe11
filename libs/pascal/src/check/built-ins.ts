import { nameInHeading } from '../intrinsics/definition.ts';
import { intrinsics } from '../intrinsics/intrinsics.ts';
import {
  ANY_FILE,
  BOOLEAN,
  BYTE,
  CARDINAL,
  CHAR,
  INT64,
  INTEGER,
  POINTER,
  QWORD,
  REAL,
  SHORTINT,
  SINGLE,
  SMALLINT,
  STRING,
  TEXT_FILE,
  type Type,
  WORD,
  shortStringOf,
} from '../ir/types.ts';
import { constant } from './build.ts';
import type { Entity, Names } from './symbols.ts';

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
  PChar: STRING,
  ShortString: shortStringOf(255),
  Pointer: POINTER,
  Text: TEXT_FILE,
  TextFile: TEXT_FILE,
  AnyFile: ANY_FILE,
};

/** The names of System that cannot be written in Pascal. */
export function builtIns(): Names {
  const entities: Entity[] = [
    ...Object.entries(TYPES).map(([name, type]): Entity => ({ kind: 'type', name, type })),
    ...['False', 'True'].map((name, value): Entity => ({
      kind: 'constant',
      name,
      value: constant(BOOLEAN, value),
    })),
    ...intrinsics().map(({ heading, check }): Entity => ({
      kind: 'intrinsic',
      name: nameInHeading(heading),
      check,
    })),
  ];
  return new Map(entities.map((entity) => [entity.name.toLowerCase(), entity]));
}
