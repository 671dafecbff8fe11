import { phrase, withSuggestion } from 'pc2005/base';
import { constant } from '../check/build.ts';
import type { Entity, Names } from '../check/symbols.ts';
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
import { CompileError, unsupported } from '../syntax/compile-error.ts';
import { parseModule } from '../syntax/parse-declaration.ts';
import type { Token } from '../syntax/token.ts';
import type { Declaration, SourceModule } from '../syntax/tree.ts';
import { classesSource } from './classes.ts';
import { crtSource } from './crt.ts';
import { dataIntrinsics } from '../intrinsics/data.ts';
import type { IntrinsicRoutine, LibraryUnit, NativeRoutine } from './definition.ts';
import { formatIntrinsic } from '../intrinsics/format.ts';
import { formsSource } from './forms.ts';
import { graphAbcSource } from './graphabc.ts';
import { inputOutputIntrinsics } from '../intrinsics/input-output.ts';
import { mathSource } from './math.ts';
import { ordinalIntrinsics } from '../intrinsics/ordinals.ts';
import { systemSource } from './system.ts';
import { sysUtilsSource } from './sysutils.ts';
import { dispatcherSource, timersSource } from './timers.ts';

interface ParsedUnit {
  readonly file: string;
  readonly tree: SourceModule;
  readonly natives: readonly NativeRoutine[];
}

/** Each unit, with the other names that `uses` may give it. */
export function libraryUnits(): Readonly<Record<string, () => LibraryUnit>> {
  return {
    'System Utils': systemSource,
    Math: mathSource,
    'SysUtils StrUtils': sysUtilsSource,
    'CRT WinCRT': crtSource,
    'GraphABC Events PointRect': graphAbcSource,
    Timers: timersSource,
    'Classes Types Windows': classesSource,
    'Forms Graphics Controls StdCtrls ExtCtrls Dialogs Buttons': formsSource,
    Dispatcher: dispatcherSource,
  };
}

const KNOWN_ELSEWHERE =
  'db adodb teengine series chart graph graphwpf graph3d abcobjects abcbuttons abcsprites wpfobjects sounds dos printer turtle robot drawman pt4 school opengl'.split(
    ' ',
  );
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
const parsed = new Map<string, ParsedUnit>();

export function intrinsics(): IntrinsicRoutine[] {
  return [...inputOutputIntrinsics(), ...ordinalIntrinsics(), ...dataIntrinsics(), formatIntrinsic()];
}

export const nameInHeading = (heading: string): string => /^(?:procedure |function )?(\w+)/.exec(heading)![1];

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

/** Units that Delphi writes into `uses` by itself. They may be named; what they declare is reported where it is used. */
const NAMED_ONLY =
  /^(q\w+|messages|variants|menus|comctrls|grids|spin|mask|jpeg|pngimage|xpman|clipbrd|mmsystem|shellapi|dateutils|imglist|toolwin|extdlgs|uitypes|imaging)$/;

export function libraryUnit(name: string): ParsedUnit | undefined {
  const key = NAMED_ONLY.test(name) ? 'classes' : name;
  const [names, build] =
    Object.entries(libraryUnits()).find(([known]) => known.toLowerCase().split(' ').includes(key)) ?? [];
  if (!names || !build) return undefined;
  if (!parsed.has(names)) {
    const [{ source, natives }, file] = [build(), `<${names.split(' ')[0]}>`];
    parsed.set(names, { file, natives, tree: parseModule(source, file) });
  }
  return parsed.get(names);
}

/** The unit that a forgotten `uses` would have brought a name from. */
export function libraryUnitWith(key: string): string | undefined {
  const declares = (declaration: Declaration): boolean =>
    'name' in declaration && declaration.name.key === key;
  return ['CRT', 'GraphABC', 'Math', 'SysUtils', 'Forms'].find((name) =>
    libraryUnit(name.toLowerCase())!.tree.interface.declarations.some(declares),
  );
}

export function missingUnit(name: Token): never {
  if (KNOWN_ELSEWHERE.includes(name.key)) unsupported(name, `модуль ${name.text}`, `the unit ${name.text}`);
  const cause = phrase(
    `нет модуля ${name.text}: рядом с программой нет файла ${name.text}.pas`,
    `there is no unit ${name.text}: no file ${name.text}.pas lies beside the program`,
  );
  throw new CompileError(
    name,
    withSuggestion(
      cause,
      name.text,
      Object.keys(libraryUnits()).map((names) => names.split(' ')[0]),
    ),
  );
}
