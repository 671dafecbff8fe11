unit System;

{ What every program has without a uses clause. The basic types, and routines such as Write and Length
  that no heading can describe, are built into the compiler. }

interface

const
  MaxInt = 2147483647;
  MaxLongInt = MaxInt;
  Pi = 3.141592653589793;
  sLineBreak = #10;
  NewLine = #10;
  LineEnding = #10;
  { The values of TVarRec.VType }
  vtInteger = 0;
  vtBoolean = 1;
  vtChar = 2;
  vtExtended = 3;
  vtString = 4;
  vtPointer = 5;
  vtPChar = 6;
  vtObject = 7;
  vtClass = 8;
  vtAnsiString = 11;
  vtInt64 = 16;

type
  { Days since 30 December 1899; the fraction is the time of day. }
  TDateTime = real;

PByte = ^byte;
  PWord = ^word;
  PInteger = ^integer;
  PLongInt = ^longint;
  PCardinal = ^cardinal;
  PInt64 = ^int64;
  PSingle = ^single;
  PDouble = ^double;
  PExtended = ^extended;
  PBoolean = ^boolean;
  PString = ^string;
  PShortString = ^ShortString;
  PPointer = ^Pointer;

TObject = class;
  TClass = class of TObject;

  TObject = class
    constructor Create;
    destructor Destroy; virtual;
    procedure Free;
    class function ClassName: string;
    class function ClassNameIs(name: string): boolean;
class function InheritsFrom(Ancestor: TClass): boolean;
    class function ClassType: TClass;
    class function ClassParent: TClass;
    function ToString: string; virtual;
  end;

  { An element of an array of const. VType tells which field holds it. }
  TVarRec = record
    VType: byte;
    VBoolean: boolean;
    VChar: char;
    VInteger: integer;
    VExtended: PExtended;
    VString: PShortString;
    VInt64: PInt64;
    VPChar, VAnsiString: PChar;
    VPointer: Pointer;
    VObject: TObject;
    VClass: TClass;
  end;

Exception = class
    Message: string;
    constructor Create(const Msg: string);
    function ToString: string; override;
  end;

  EAbort = class(Exception);
  EConvertError = class(Exception);
  EInOutError = class(Exception);
  EInvalidCast = class(Exception);
  EAccessViolation = class(Exception);
  EAbstractError = class(Exception);
  EAssertionFailed = class(Exception);
  EListError = class(Exception);

  EIntError = class(Exception);
  EDivByZero = class(EIntError);
  ERangeError = class(EIntError);
  EIntOverflow = class(EIntError);

  EMathError = class(Exception);
  EZeroDivide = class(EMathError);
  EOverflow = class(EMathError);
  EInvalidOp = class(EMathError);

var
  Input, Output: Text;
  { Whatever it says, Reset opens a typed file for both reading and writing. }
  FileMode: byte;
  { A procedure to call when the program ends or halts. It may put another here. }
  ExitProc: Pointer;
  { Always nil: an error is reported with its line instead. }
  ErrorAddr: Pointer;

{ Numbers }

/// The square root.
/// Квадратный корень.
function Sqrt(x: real): real; external;

/// The sine of radians.
/// Синус угла в радианах.
function Sin(x: real): real; external;

/// The cosine.
/// Косинус.
function Cos(x: real): real; external;

/// The tangent.
/// Тангенс.
function Tan(x: real): real; external;

/// The inverse sine.
/// Арксинус.
function ArcSin(x: real): real; external;

/// The inverse cosine.
/// Арккосинус.
function ArcCos(x: real): real; external;

/// The inverse tangent.
/// Арктангенс.
function ArcTan(x: real): real; external;

/// e to the power x.
/// Число e в степени x.
function Exp(x: real): real; external;

/// The natural logarithm.
/// Натуральный логарифм.
function Ln(x: real): real; external;

/// The natural logarithm.
/// Натуральный логарифм.
function Log(x: real): real; external name 'Ln';

/// The binary logarithm.
/// Двоичный логарифм.
function Log2(x: real): real; external;

/// The decimal logarithm.
/// Десятичный логарифм.
function Log10(x: real): real; external;

/// The whole part.
/// Целая часть.
function Int(x: real): real; external;

/// The fractional part.
/// Дробная часть.
function Frac(x: real): real; external;

/// Degrees as radians.
/// Переводит градусы в радианы.
function DegToRad(x: real): real; external;

/// Radians as degrees.
/// Переводит радианы в градусы.
function RadToDeg(x: real): real; external;

/// The nearest integer; a half goes to the even one.
/// Ближайшее целое; половина округляется к чётному.
function Round(x: real): int64; overload; external;

/// Rounds to some decimals.
/// Округляет до нескольких знаков после запятой.
function Round(x: real; decimals: integer): real; overload; external name 'RoundToDecimals';

/// Drops the fraction.
/// Отбрасывает дробную часть.
function Trunc(x: real): int64; external;

/// Rounds down.
/// Округляет вниз.
function Floor(x: real): int64; external;

/// Rounds up.
/// Округляет вверх.
function Ceil(x: real): int64; external;

/// -1, 0 or 1.
/// Знак числа: -1, 0 или 1.
function Sign(x: real): integer; external;

/// Raises to a power.
/// Возводит в степень.
function Power(base, exponent: real): real; external;

/// The smaller; in PascalABC.NET, of any number of values.
/// Меньшее из двух, а в PascalABC.NET — из любого числа значений.
function Min(a, b: integer): integer; overload; varargs; external;

/// The smaller; in PascalABC.NET, of any number of values.
/// Меньшее из двух, а в PascalABC.NET — из любого числа значений.
function Min(a, b: int64): int64; overload; varargs; external name 'MinOfInt64';

/// The smaller; in PascalABC.NET, of any number of values.
/// Меньшее из двух, а в PascalABC.NET — из любого числа значений.
function Min(a, b: real): real; overload; varargs; external;

/// The larger; in PascalABC.NET, of any number of values.
/// Большее из двух, а в PascalABC.NET — из любого числа значений.
function Max(a, b: integer): integer; overload; varargs; external;

/// The larger; in PascalABC.NET, of any number of values.
/// Большее из двух, а в PascalABC.NET — из любого числа значений.
function Max(a, b: int64): int64; overload; varargs; external name 'MaxOfInt64';

/// The larger; in PascalABC.NET, of any number of values.
/// Большее из двух, а в PascalABC.NET — из любого числа значений.
function Max(a, b: real): real; overload; varargs; external;

{ Random numbers }

/// Seeds the generator with the run's seed.
/// Запускает генератор случайных чисел с затравки этого запуска.
procedure Randomize; external;

/// From 0 up to 1.
/// Случайное число от 0 до 1, не включая 1.
function Random: real; overload; external name 'RandomFraction';

/// From 0 to n - 1.
/// Случайное целое от 0 до n - 1.
function Random(n: integer): integer; overload; external name 'RandomBelow';

/// From a to b.
/// Случайное целое от a до b.
function Random(a, b: integer): integer; overload; external name 'RandomBetween';

/// From a up to b.
/// Случайное число от a до b, не включая b.
function Random(a, b: real): real; overload; external name 'RandomRealBetween';

function GetRandSeed: integer; external;
procedure SetRandSeed(value: integer); external;
property RandSeed: integer read GetRandSeed write SetRandSeed;

{ Strings }

/// Where part first stands in s, or 0.
/// Место, где part впервые встречается в s, или 0.
function Pos(part, s: string; from: integer = 1): integer; external;

/// Where part first stands in s, or 0.
/// Место, где part впервые встречается в s, или 0.
function PosEx(part, s: string; from: integer = 1): integer; external name 'Pos';

/// Changes the letter case; in Turbo Pascal and Delphi, of Latin letters alone.
/// Меняет регистр букв; в Turbo Pascal и Delphi — только латинских.
function UpCase(c: char): char; overload; external;

/// Changes the letter case; in Turbo Pascal and Delphi, of Latin letters alone.
/// Меняет регистр букв; в Turbo Pascal и Delphi — только латинских.
function UpCase(s: string): string; overload; external name 'UpperCase';

/// Changes the letter case; in Turbo Pascal and Delphi, of Latin letters alone.
/// Меняет регистр букв; в Turbo Pascal и Delphi — только латинских.
function UpperCase(c: char): char; overload; external name 'UpCase';

/// Changes the letter case; in Turbo Pascal and Delphi, of Latin letters alone.
/// Меняет регистр букв; в Turbo Pascal и Delphi — только латинских.
function UpperCase(s: string): string; overload; external;

/// Changes the letter case; in Turbo Pascal and Delphi, of Latin letters alone.
/// Меняет регистр букв; в Turbo Pascal и Delphi — только латинских.
function LowCase(c: char): char; overload; external;

/// Changes the letter case; in Turbo Pascal and Delphi, of Latin letters alone.
/// Меняет регистр букв; в Turbo Pascal и Delphi — только латинских.
function LowCase(s: string): string; overload; external name 'LowerCase';

/// Changes the letter case; in Turbo Pascal and Delphi, of Latin letters alone.
/// Меняет регистр букв; в Turbo Pascal и Delphi — только латинских.
function LowerCase(c: char): char; overload; external name 'LowCase';

/// Changes the letter case; in Turbo Pascal and Delphi, of Latin letters alone.
/// Меняет регистр букв; в Turbo Pascal и Delphi — только латинских.
function LowerCase(s: string): string; overload; external;

/// Drops blanks at both ends.
/// Убирает пробелы с обоих концов.
function Trim(s: string): string; external;

/// Drops leading blanks.
/// Убирает пробелы в начале.
function TrimLeft(s: string): string; external;

/// Drops trailing blanks.
/// Убирает пробелы в конце.
function TrimRight(s: string): string; external;

/// Repeats a character.
/// Повторяет символ.
function StringOfChar(c: char; count: integer): string; external;

/// The characters backwards.
/// Строка задом наперёд.
function ReverseString(s: string): string; external;

/// The first characters.
/// Первые символы строки.
function LeftStr(s: string; count: integer): string; external;

/// The last characters.
/// Последние символы строки.
function RightStr(s: string; count: integer): string; external;

/// An integer as text.
/// Целое число в виде строки.
function IntToStr(n: int64): string; external;

/// A real as text, with up to 15 digits.
/// Вещественное число в виде строки, до 15 цифр.
function FloatToStr(x: real): string; external;

/// Text as an integer.
/// Переводит строку в целое число.
function StrToInt(s: string): integer; external;

/// Text as a wide integer.
/// Переводит строку в длинное целое.
function StrToInt64(s: string): int64; external;

/// Text as a real, with a point or, outside PascalABC.NET, a comma.
/// Переводит в число строку с точкой, а вне PascalABC.NET — и с запятой.
function StrToFloat(s: string): real; external;

/// Converts, and tells whether it could.
/// Переводит строку в число и сообщает, удалось ли это.
function TryStrToInt(s: string; var n: integer): boolean; external;

/// Converts, and tells whether it could.
/// Переводит строку в число и сообщает, удалось ли это.
function TryStrToFloat(s: string; var x: real): boolean; external;

{ Files }

/// Closes a file.
/// Закрывает файл.
procedure Close(var f: AnyFile); external;

/// Closes a file.
/// Закрывает файл.
procedure CloseFile(var f: AnyFile); external name 'Close';

/// Saves what was written so far.
/// Сохраняет всё, что уже записано.
procedure Flush(var f: AnyFile); external;

/// Whether the file has ended.
/// Кончился ли файл.
function Eof: boolean; overload; external name 'EofOfInput';

/// Whether the file has ended.
/// Кончился ли файл.
function Eof(var f: AnyFile): boolean; overload; external;

/// Whether the line has ended.
/// Кончилась ли строка.
function Eoln: boolean; overload; external name 'EolnOfInput';

/// Whether the line has ended.
/// Кончилась ли строка.
function Eoln(var f: AnyFile): boolean; overload; external;

/// Eof, after any blanks.
/// Кончился ли файл, если не считать пробелов.
function SeekEof: boolean; overload; external name 'SeekEofOfInput';

/// Eof, after any blanks.
/// Кончился ли файл, если не считать пробелов.
function SeekEof(var f: AnyFile): boolean; overload; external;

/// Eoln, after any blanks.
/// Кончилась ли строка, если не считать пробелов.
function SeekEoln: boolean; overload; external name 'SeekEolnOfInput';

/// Eoln, after any blanks.
/// Кончилась ли строка, если не считать пробелов.
function SeekEoln(var f: AnyFile): boolean; overload; external;

/// The count of records.
/// Число записей в файле.
function FileSize(var f: AnyFile): integer; external;

/// The next record, from 0.
/// Номер следующей записи, считая с 0.
function FilePos(var f: AnyFile): integer; external;

/// Goes to a record.
/// Переходит к записи с данным номером.
procedure Seek(var f: AnyFile; n: integer); external;

/// Drops the records from here on.
/// Отбрасывает записи от текущей до конца.
procedure Truncate(var f: AnyFile); external;

/// Deletes a file.
/// Удаляет файл.
procedure Erase(var f: AnyFile); external;

/// Renames a closed file.
/// Переименовывает закрытый файл.
procedure Rename(var f: AnyFile; name: string); external;

/// Does nothing: a file is kept whole in memory.
/// Ничего не делает: файл и так целиком в памяти.
procedure SetTextBuf(var f: AnyFile; var buffer; size: integer = 0);
/// Whether a file is in the program's folder.
/// Есть ли такой файл в папке программы.
function FileExists(name: string): boolean; external;

/// Makes a folder inside the program's own. It reaches the disk with its first file.
/// Создаёт папку внутри папки программы. На диске она появится с первым файлом.
procedure MkDir(name: string); external;
/// Removes an empty folder.
/// Удаляет пустую папку.
procedure RmDir(name: string); external;
/// Succeeds for a full path, which stands for the program's own folder.
/// Удаётся для полного пути: он означает папку самой программы.
procedure ChDir(name: string); external;
/// The program's folder.
/// Папка программы.
procedure GetDir(drive: byte; var name: string);
/// The last error under {$I-}; asking clears it.
/// Последняя ошибка при {$I-}; вызов сбрасывает её.
function IOResult: integer; external;

function GetInOutRes: integer; external;
procedure SetInOutRes(code: integer); external;
{ What IOResult would give. Reading it does not clear it. }
property InOutRes: integer read GetInOutRes write SetInOutRes;

{ What Delphi keeps in Math and SysUtils, and PascalABC.NET has without them }

/// The hyperbolic sine.
/// Гиперболический синус.
function Sinh(x: real): real; external;

/// The hyperbolic cosine.
/// Гиперболический косинус.
function Cosh(x: real): real; external;

/// The hyperbolic tangent.
/// Гиперболический тангенс.
function Tanh(x: real): real; external;

/// A logarithm to any base.
/// Логарифм по любому основанию.
function LogN(base, x: real): real; external;

/// The order of two strings: below 0, 0 or above 0.
/// Порядок двух строк: меньше 0, 0 или больше 0.
function CompareStr(a, b: string): integer; external;

{ The run }

/// Waits on the virtual clock.
/// Ждёт по виртуальным часам.
procedure Sleep(ms: integer); external;

/// Waits on the virtual clock.
/// Ждёт по виртуальным часам.
procedure Delay(ms: integer); external name 'Sleep';

/// Virtual time since the start.
/// Виртуальное время с начала работы.
function Milliseconds: integer; external;

/// The milliseconds since it was last called, or else since the start.
/// Миллисекунды с прошлого её вызова, а в первый раз — с начала работы.
function MillisecondsDelta: integer;

/// Virtual time since the start.
/// Виртуальное время с начала работы.
function GetTickCount: integer; external name 'Milliseconds';

/// Pascal ABC's ClrScr.
/// То же, что ClrScr, в Pascal ABC.
procedure Cls; external;

/// Ends the program.
/// Завершает программу.
procedure Halt(code: integer = 0); external;

function GetExitCode: integer; external;
procedure SetExitCode(code: integer); external;
property ExitCode: integer read GetExitCode write SetExitCode;
/// The heap that DOS would leave a program. Always the same, since far more is there.
/// Сколько памяти оставила бы программе DOS. Число не меняется: на деле её много больше.
function MemAvail: integer;
/// The same as MemAvail.
/// То же, что MemAvail.
function MaxAvail: integer;
/// Notes the top of the heap for Release. Here that is nil.
/// Запоминает вершину кучи для Release. Здесь это nil.
procedure Mark(var top: Pointer);
/// Gives up all that was made since Mark. Here the collector does that.
/// Освобождает всё, что создано после Mark. Здесь это делает сборщик мусора.
procedure Release(top: Pointer);
/// Stops with the run-time error of a number.
/// Останавливает программу с ошибкой под данным номером.
procedure RunError(code: integer = 0); external;
/// Stops unless a condition holds.
/// Останавливает программу, если условие ложно.
procedure Assert(holds: boolean; message: string = ''); external;

/// Always 0.
/// Всегда 0.
function ParamCount: integer;

/// For 0, a name in the program's folder.
/// Для 0 — имя в папке программы.
function ParamStr(n: integer): string; external;

implementation

function NameOfClass(kind: TClass): string; external;
function ParentOfClass(kind: TClass): TClass; external;
function Descends(kind, ancestor: TClass): boolean; external;
procedure SetStandardFiles(var input, output: Text); external;
{ PascalABC.NET's programs need no Randomize. }
function StartsRandomized: boolean; external;

constructor TObject.Create;
begin
end;

destructor TObject.Destroy;
begin
end;

procedure TObject.Free;
begin
  if Self <> nil then
    Destroy;
end;

class function TObject.ClassName: string;
begin
  Result := NameOfClass(Self);
end;

class function TObject.ClassNameIs(name: string): boolean;
begin
  Result := UpperCase(ClassName) = UpperCase(name);
end;

class function TObject.InheritsFrom(Ancestor: TClass): boolean;
begin
  Result := Descends(Self, Ancestor);
end;

class function TObject.ClassType: TClass;
begin
  Result := Self;
end;

class function TObject.ClassParent: TClass;
begin
  Result := ParentOfClass(Self);
end;

function TObject.ToString: string;
begin
  Result := ClassName;
end;

constructor Exception.Create(const Msg: string);
begin
  Message := Msg;
end;

function Exception.ToString: string;
begin
  Result := ClassName + ': ' + Message;
end;

procedure GetDir(drive: byte; var name: string);
begin
  name := GetCurrentDir + '\';
end;

function MemAvail: integer;
const
  DosHeap = 560 * 1024;
begin
  Result := DosHeap;
end;

procedure Mark(var top: Pointer);
begin
  top := nil;
end;

procedure Release(top: Pointer);
begin
end;

function MaxAvail: integer;
begin
  Result := MemAvail;
end;

{ The compiler calls it, in a program that names ExitProc. }
procedure RunExitProcs;
var
  next: procedure;
begin
  while ExitProc <> nil do
  begin
    Charge(1, 1);
    next := ExitProc;
    ExitProc := nil;
    next;
  end;
end;

procedure SetTextBuf(var f: AnyFile; var buffer; size: integer);
begin
end;

var
  LastAsked: integer;

function MillisecondsDelta: integer;
begin
  Result := Milliseconds - LastAsked;
  Inc(LastAsked, Result);
end;

function ParamCount: integer;
begin
  Result := 0;
end;

initialization
  SetStandardFiles(Input, Output);
  FileMode := 2;
  if StartsRandomized then
    Randomize;
end.
