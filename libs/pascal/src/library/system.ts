import { INT64, INTEGER, type Ordinal, descends } from '../ir/types.ts';
import { notANumber, parseReal, parseWhole } from '../values/number-parsing.ts';
import type { Native } from '../vm/image.ts';
import { Files, type OpenFile } from '../runtime/files.ts';
import { shortRealText } from '../values/real-format.ts';
import { type TextSource, isAtEnd, skipBlanks } from '../runtime/text-reading.ts';
import { charText, codeOfUnit } from '../values/characters.ts';
import { RuntimeFault, fault, invalidArgument, outOfRange } from '../values/faults.ts';
import { type Whole, finite, power, repeated } from '../values/operations.ts';
import type { Vm } from '../vm/vm.ts';
import { clearScreen } from './crt.ts';
import {
  type LibraryUnit,
  type NativeRoutine,
  also,
  fileRoutine,
  formula,
  internal,
  pascal,
  routine,
} from './definition.ts';

/** `valid` says where the function is defined. */
export function realFunction(
  name: string,
  about: string,
  compute: (x: number) => number,
  valid: (x: number) => boolean = () => true,
): NativeRoutine {
  return formula(`function ${name}(x: real): real`, about, (x: number) =>
    valid(x) ? finite(compute(x)) : invalidArgument(name, x),
  );
}

function wholeFunction(name: string, about: string, compute: (x: number) => number): NativeRoutine {
  return formula(`function ${name}(x: real): int64`, about, (x: number) => {
    const whole = compute(x) + 0;
    return Number.isSafeInteger(whole)
      ? whole
      : Math.abs(whole) < 2 ** 63
        ? BigInt(whole)
        : invalidArgument(name, x);
  });
}

export function roundHalfEven(x: number): number {
  return Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
}

const positive = (x: number): boolean => x > 0;
const withinOne = (x: number): boolean => Math.abs(x) <= 1;

const numbers = (): NativeRoutine[] => [
  realFunction('Sqrt', 'The square root.', Math.sqrt, (x) => x >= 0),
  realFunction('Sin', 'The sine of radians.', Math.sin),
  realFunction('Cos', 'The cosine.', Math.cos),
  realFunction('Tan', 'The tangent.', Math.tan),
  realFunction('ArcSin', 'The inverse sine.', Math.asin, withinOne),
  realFunction('ArcCos', 'The inverse cosine.', Math.acos, withinOne),
  realFunction('ArcTan', 'The inverse tangent.', Math.atan),
  realFunction('Exp', 'e to the power x.', Math.exp),
  ...also('Log', realFunction('Ln', 'The natural logarithm.', Math.log, positive)),
  realFunction('Log2', 'The binary logarithm.', Math.log2, positive),
  realFunction('Log10', 'The decimal logarithm.', Math.log10, positive),
  realFunction('Int', 'The whole part.', Math.trunc),
  realFunction('Frac', 'The fractional part.', (x) => x - Math.trunc(x)),
  realFunction('DegToRad', 'Degrees as radians.', (x) => x * (Math.PI / 180)),
  realFunction('RadToDeg', 'Radians as degrees.', (x) => x * (180 / Math.PI)),
  wholeFunction('Round', 'The nearest integer; a half goes to the even one.', roundHalfEven),
  formula(
    'function Round(x: real; decimals: integer): real',
    'Rounds to some decimals.',
    (x: number, decimals: number) => finite(roundHalfEven(x * 10 ** decimals) / 10 ** decimals),
  ),
  wholeFunction('Trunc', 'Drops the fraction.', Math.trunc),
  wholeFunction('Floor', 'Rounds down.', Math.floor),
  wholeFunction('Ceil', 'Rounds up.', Math.ceil),
  formula('function Sign(x: real): integer', '-1, 0 or 1.', (x) => Math.sign(x) + 0),
  formula('function Power(base, exponent: real): real', 'Raises to a power.', power),
  ...['integer', 'int64', 'real'].flatMap((type) => [
    formula(`function Min(a, b: ${type}): ${type}`, 'The smaller.', (a, b) => (a < b ? a : b)),
    formula(`function Max(a, b: ${type}): ${type}`, 'The larger.', (a, b) => (a > b ? a : b)),
  ]),
  formula('function Lo(x: word): byte', 'The low byte.', (x) => x & 255),
  formula('function Hi(x: word): byte', 'The high byte.', (x) => x >> 8),
  routine('procedure Randomize', "Seeds the generator with the run's seed.", ({ machine }) =>
    machine.random.Randomize(),
  ),
  routine('function Random: real', 'From 0 up to 1.', ({ machine }) => machine.random.fraction()),
  routine(
    'function Random(n: integer): integer',
    'From 0 to n - 1.',
    ({ machine }, n: number) => machine.random.Random(n >>> 0) | 0,
  ),
  routine(
    'function Random(a, b: integer): integer',
    'From a to b.',
    ({ machine }, a, b) => Math.min(a, b) + machine.random.Random(Math.abs(b - a) + 1),
  ),
  routine(
    'function Random(a, b: real): real',
    'From a up to b.',
    ({ machine }, a: number, b) => a + (b - a) * machine.random.fraction(),
  ),
];

function caseOf(change: (text: string) => string, names: string): NativeRoutine[] {
  const onCharacter = (code: number): number => codeOfUnit(change(charText(code)).charCodeAt(0));
  const about = 'Changes the letter case, Cyrillic included.';
  return names
    .split(' ')
    .flatMap((name) => [
      formula(`function ${name}(c: char): char`, about, onCharacter),
      formula(`function ${name}(s: string): string`, about, change),
    ]);
}

export function toInteger(text: string, type: Ordinal): bigint | undefined {
  const value = parseWhole(text);
  return value !== undefined && value >= type.min && value <= type.max ? value : undefined;
}

function trying(heading: string, parse: (text: string) => Whole | undefined): NativeRoutine {
  return routine(heading, 'Converts, and tells whether it could.', ({ memory }, text, address) => {
    memory.set(address, parse(text) ?? 0);
    return parse(text) !== undefined;
  });
}

const strings = (): NativeRoutine[] => [
  ...also(
    'PosEx',
    formula(
      'function Pos(part, s: string; from: integer = 1): integer',
      'Where part first stands in s, or 0.',
      (part: string, text: string, from: number) => (part ? text.indexOf(part, from - 1) + 1 : 0),
    ),
  ),
  ...caseOf((text) => text.toUpperCase(), 'UpCase UpperCase'),
  ...caseOf((text) => text.toLowerCase(), 'LowCase LowerCase'),
  formula('function Trim(s: string): string', 'Drops blanks at both ends.', (text: string) => text.trim()),
  formula('function TrimLeft(s: string): string', 'Drops leading blanks.', (text: string) =>
    text.trimStart(),
  ),
  formula('function TrimRight(s: string): string', 'Drops trailing blanks.', (text: string) =>
    text.trimEnd(),
  ),
  formula('function StringOfChar(c: char; count: integer): string', 'Repeats a character.', (code, count) =>
    repeated(charText(code), count),
  ),
  formula('function ReverseString(s: string): string', 'The characters backwards.', (text: string) =>
    [...text].reverse().join(''),
  ),
  formula(
    'function LeftStr(s: string; count: integer): string',
    'The first characters.',
    (text: string, count) => text.slice(0, Math.max(count, 0)),
  ),
  formula(
    'function RightStr(s: string; count: integer): string',
    'The last characters.',
    (text: string, count) => text.slice(Math.max(text.length - count, 0)),
  ),
  formula('function IntToStr(n: int64): string', 'An integer as text.', String),
  formula('function FloatToStr(x: real): string', 'A real as text, with up to 15 digits.', (x) =>
    shortRealText(x),
  ),
  formula(
    'function StrToInt(s: string): integer',
    'Text as an integer.',
    (text) => toInteger(text, INTEGER) ?? notANumber(text, true, 'EConvertError'),
  ),
  formula(
    'function StrToInt64(s: string): int64',
    'Text as a wide integer.',
    (text) => toInteger(text, INT64) ?? notANumber(text, true, 'EConvertError'),
  ),
  formula(
    'function StrToFloat(s: string): real',
    'Text as a real, with a point or a comma.',
    (text) => parseReal(text) ?? notANumber(text, false, 'EConvertError'),
  ),
  trying('function TryStrToInt(s: string; var n: integer): boolean', (text) => toInteger(text, INTEGER)),
  trying('function TryStrToFloat(s: string; var x: real): boolean', parseReal),
];

export function fileExists(vm: Vm, name: string): boolean {
  try {
    return vm.use(Files).find(name) !== undefined;
  } catch (error) {
    if (error instanceof RuntimeFault) return false;
    throw error;
  }
}

function endTests(name: string, about: string, test: (source: TextSource) => unknown): NativeRoutine[] {
  const run: Native = (vm, address = 0 as never) => {
    const file = vm.use(Files).open[vm.memory.num[address] - 1];
    return file?.recordBytes
      ? file.position + file.recordBytes > vm.use(Files).opened(address).length
      : test(vm.use(Files).source(address));
  };
  return [
    fileRoutine(`function ${name}: boolean`, about, run),
    fileRoutine(`function ${name}(var f: AnyFile): boolean`, about, run),
  ];
}

function seekLineEnd(source: TextSource): unknown {
  while (source.fill() && ' \t'.includes(source.text[source.position])) source.position++;
  return isAtEnd(source, true);
}

const onFile = (
  heading: string,
  about: string,
  run: (file: OpenFile, files: Files, ...args: never[]) => unknown,
): NativeRoutine =>
  fileRoutine(heading, about, (vm, address, ...args) =>
    vm.use(Files).isConsole(address) ? undefined : run(vm.use(Files).opened(address), vm.use(Files), ...args),
  );

const files = (): NativeRoutine[] => [
  ...also(
    'CloseFile',
    onFile('procedure Close(var f: AnyFile)', 'Closes a file.', (file, all) => all.close(file)),
  ),
  onFile('procedure Flush(var f: AnyFile)', 'Saves what was written so far.', (file, all) => all.flush(file)),
  ...endTests('Eof', 'Whether the file has ended.', (source) => isAtEnd(source, false)),
  ...endTests('Eoln', 'Whether the line has ended.', (source) => isAtEnd(source, true)),
  ...endTests('SeekEof', 'Eof, after any blanks.', (source) => !skipBlanks(source) && isAtEnd(source, false)),
  ...endTests('SeekEoln', 'Eoln, after any blanks.', seekLineEnd),
  onFile('function FileSize(var f: AnyFile): integer', 'The count of records.', ({ length, recordBytes }) =>
    Math.floor(length / (recordBytes || 1)),
  ),
  onFile(
    'function FilePos(var f: AnyFile): integer',
    'The next record, from 0.',
    ({ position, recordBytes }) => position / (recordBytes || 1),
  ),
  onFile(
    'procedure Seek(var f: AnyFile; n: integer)',
    'Goes to a record.',
    (file, _, n) => void (file.position = n < 0 ? outOfRange(n, 'Seek') : n * file.recordBytes),
  ),
  onFile(
    'procedure Truncate(var f: AnyFile)',
    'Drops the records from here on.',
    (file) => void Object.assign(file, { length: Math.min(file.position, file.length), changed: true }),
  ),
  fileRoutine('procedure Erase(var f: AnyFile)', 'Deletes a file.', (vm, address) =>
    vm.use(Files).erase(vm.use(Files).at(address).name),
  ),
  fileRoutine(
    'procedure Rename(var f: AnyFile; name: string)',
    'Renames a closed file.',
    (vm, address, name) => vm.use(Files).rename(vm.use(Files).at(address), name),
  ),
  routine(
    'function FileExists(name: string): boolean',
    "Whether a file is in the program's folder.",
    fileExists,
  ),
  routine('function IOResult: integer', 'The last error under {$I-}; asking clears it.', (vm) => {
    const { lastError } = vm.use(Files);
    vm.use(Files).lastError = 0;
    return lastError;
  }),
];

const control = (): NativeRoutine[] => [
  ...also(
    'Delay',
    routine('procedure Sleep(ms: integer)', 'Waits on the virtual clock.', ({ machine }, ms) =>
      machine.clock.sleep(ms),
    ),
  ),
  ...also(
    'GetTickCount',
    routine(
      'function Milliseconds: integer',
      'Virtual time since the start.',
      ({ machine }) => machine.clock.ms | 0,
    ),
  ),
  routine('procedure Cls', "Pascal ABC's ClrScr.", clearScreen),
  routine('procedure Halt(code: integer = 0)', 'Ends the program.', (vm) => void (vm.halted = true)),
  routine(
    "procedure Assert(holds: boolean; message: string = '')",
    'Stops unless a condition holds.',
    (_, holds, text) =>
      holds
        ? undefined
        : fault('EAssertionFailed', text || 'условие Assert не выполнено', text || 'an assertion failed'),
  ),
  routine('function ParamCount: integer', 'Always 0.', () => 0),
  routine('function ParamStr(n: integer): string', "For 0, a name in the program's folder.", (_, n) =>
    n === 0 ? 'C:\\Project1.exe' : '',
  ),
  internal('function GetRandSeed: integer', ({ machine }) => machine.random.RandSeed | 0),
  internal(
    'procedure SetRandSeed(value: integer)',
    ({ machine }, value) => void (machine.random.RandSeed = value >>> 0),
  ),
];

const EXCEPTIONS =
  `EAbort EConvertError EInOutError EInvalidCast EAccessViolation EAbstractError EAssertionFailed EListError
  EIntError EDivByZero:EIntError ERangeError:EIntError EIntOverflow:EIntError
  EMathError EZeroDivide:EMathError EOverflow:EMathError EInvalidOp:EMathError`
    .split(/\s+/)
    .map((entry) => entry.split(':'));

export const systemSource = (): LibraryUnit => pascal`unit System;
interface
const
  MaxInt = 2147483647; MaxLongInt = MaxInt; Pi = ${String(Math.PI)};
  sLineBreak = #10; NewLine = #10; LineEnding = #10;
type
  TObject = class;
  TClass = class of TObject;
  TObject = class
    constructor Create;
    destructor Destroy; virtual;
    procedure Free;
    class function ClassName: string;
    class function InheritsFrom(Ancestor: TClass): boolean;
    class function ClassType: TClass;
    class function ClassParent: TClass;
    function ToString: string; virtual;
  end;
  Exception = class
    Message: string;
    constructor Create(const Msg: string);
  end;
  ${EXCEPTIONS.map(([name, parent = 'Exception']) => `${name} = class(${parent});`)}
var
  Input, Output: Text;
${[numbers(), strings(), files(), control()]}
property RandSeed: integer read GetRandSeed write SetRandSeed;
implementation
${internal('function NameOfClass(id: TClass): string', ({ image }, id: number) => image.classes[id - 1].name)}
${internal('function Descends(id, ancestor: TClass): boolean', ({ image }, id: number, ancestor: number) => descends(image.classes[id - 1], image.classes[ancestor - 1]))}
${internal('procedure SetStandardFiles(var input, output: Text)', (vm, input, output) => void (vm.use(Files).standard = { input, output }))}
${internal('function ParentOf(id: TClass): TClass', ({ image }, id: number) => image.classes[id - 1].parent?.id ?? 0)}
class function TObject.ClassParent: TClass; begin Result := ParentOf(Self) end;
function TObject.ToString: string; begin Result := ClassName end;
constructor TObject.Create; begin end;
destructor TObject.Destroy; begin end;
procedure TObject.Free; begin if Self <> nil then Destroy end;
class function TObject.ClassName: string; begin Result := NameOfClass(Self) end;
class function TObject.InheritsFrom(Ancestor: TClass): boolean; begin Result := Descends(Self, Ancestor) end;
class function TObject.ClassType: TClass; begin Result := Self end;
constructor Exception.Create(const Msg: string); begin Message := Msg end;
begin
  SetStandardFiles(Input, Output)
end.`;
