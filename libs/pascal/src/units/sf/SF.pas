unit SF;

{ Short names for routines and methods. A program that begins with ### has them without a uses clause. }
{$lazy}

interface

uses DotNet;

type
  int = integer;
  bool = boolean;
  bi = BigInteger;
  HS<T> = HashSet<T>;
  Act = procedure;
  FunI = () -> integer;
  FunII = integer -> integer;
  FunIR = integer -> real;
  FunIS = integer -> string;
  PredI = integer -> boolean;
  ProcI = integer -> ();
  FunR = () -> real;
  FunRI = real -> integer;
  FunRR = real -> real;
  FunRS = real -> string;
  PredR = real -> boolean;
  ProcR = real -> ();
  FunS = () -> string;
  FunSI = string -> integer;
  FunSR = string -> real;
  FunSS = string -> string;
  PredS = string -> boolean;
  ProcS = string -> ();

/// The same as Print.
/// То же, что Print.
procedure Pr(params items: array of object) := items.ForEach(item -> Print(item));
procedure Pr<T>(value: T) := Print(value);

/// The same as Println.
/// То же, что Println.
procedure Prln(params items: array of object) := Writeln(items.JoinToString(' '));
procedure Prln<T>(value: T) := Println(value);

/// The same as ReadInteger.
/// То же, что ReadInteger.
function RI := ReadInteger;

/// The same as ReadInteger2.
/// То же, что ReadInteger2.
function RI2 := ReadInteger2;

/// The same as ReadInteger3.
/// То же, что ReadInteger3.
function RI3 := ReadInteger3;

/// The same as ReadInteger4.
/// То же, что ReadInteger4.
function RI4 := ReadInteger4;

/// The same as ReadlnInteger.
/// То же, что ReadlnInteger.
function RlnI := ReadlnInteger;

/// The same as ReadlnInteger2.
/// То же, что ReadlnInteger2.
function RlnI2 := ReadlnInteger2;

/// The same as ReadlnInteger3.
/// То же, что ReadlnInteger3.
function RlnI3 := ReadlnInteger3;

/// The same as ReadlnInteger4.
/// То же, что ReadlnInteger4.
function RlnI4 := ReadlnInteger4;

/// The same as ReadReal.
/// То же, что ReadReal.
function RR := ReadReal;

/// The same as ReadReal2.
/// То же, что ReadReal2.
function RR2 := ReadReal2;

/// The same as ReadReal3.
/// То же, что ReadReal3.
function RR3 := ReadReal3;

/// The same as ReadReal4.
/// То же, что ReadReal4.
function RR4 := ReadReal4;

/// The same as ReadlnReal.
/// То же, что ReadlnReal.
function RlnR := ReadlnReal;

/// The same as ReadlnReal2.
/// То же, что ReadlnReal2.
function RlnR2 := ReadlnReal2;

/// The same as ReadlnReal3.
/// То же, что ReadlnReal3.
function RlnR3 := ReadlnReal3;

/// The same as ReadlnReal4.
/// То же, что ReadlnReal4.
function RlnR4 := ReadlnReal4;

/// The same as ReadChar.
/// То же, что ReadChar.
function RC := ReadChar;

/// The same as ReadChar2.
/// То же, что ReadChar2.
function RC2 := ReadChar2;

/// The same as ReadChar3.
/// То же, что ReadChar3.
function RC3 := ReadChar3;

/// The same as ReadChar4.
/// То же, что ReadChar4.
function RC4 := ReadChar4;

/// The same as ReadlnChar.
/// То же, что ReadlnChar.
function RlnC := ReadlnChar;

/// The same as ReadlnChar2.
/// То же, что ReadlnChar2.
function RlnC2 := ReadlnChar2;

/// The same as ReadlnChar3.
/// То же, что ReadlnChar3.
function RlnC3 := ReadlnChar3;

/// The same as ReadlnChar4.
/// То же, что ReadlnChar4.
function RlnC4 := ReadlnChar4;

/// The same as ReadString.
/// То же, что ReadString.
function RS := ReadString;

/// The same as ReadString2.
/// То же, что ReadString2.
function RS2 := ReadString2;

/// The same as ReadString3.
/// То же, что ReadString3.
function RS3 := ReadString3;

/// The same as ReadString4.
/// То же, что ReadString4.
function RS4 := ReadString4;

/// The same as ReadlnString.
/// То же, что ReadlnString.
function RlnS := ReadlnString;

/// The same as ReadlnString2.
/// То же, что ReadlnString2.
function RlnS2 := ReadlnString2;

/// The same as ReadlnString3.
/// То же, что ReadlnString3.
function RlnS3 := ReadlnString3;

/// The same as ReadlnString4.
/// То же, что ReadlnString4.
function RlnS4 := ReadlnString4;

/// The same as ReadBigInteger.
/// То же, что ReadBigInteger.
function RBI := ReadBigInteger;

/// The same as ReadlnBigInteger.
/// То же, что ReadlnBigInteger.
function RlnBI := ReadlnBigInteger;

/// The same as ReadInt64.
/// То же, что ReadInt64.
function RI64 := ReadInt64;

/// The same as ReadlnInt64.
/// То же, что ReadlnInt64.
function RlnI64 := ReadlnInt64;

/// The same as ReadLexem.
/// То же, что ReadLexem.
function RL: string := ReadLexem;

/// The same as ReadArrInteger.
/// То же, что ReadArrInteger.
function RAI(n: integer): array of integer := ReadArrInteger(n);

/// The same as ReadArrReal.
/// То же, что ReadArrReal.
function RAR(n: integer): array of real := ReadArrReal(n);

/// The same as Reverse.
/// То же, что Reverse.
procedure Rev<T>(items: array of T) := Reverse(items);

/// Changes each element of an array.
/// Изменяет каждый элемент массива.
procedure Tr<T>(items: array of T; map: T -> T) := items.Transform(map);

/// Lowers least to x, if x is less.
/// Уменьшает least до x, если x меньше.
procedure ReMin<T>(var least: T; x: T) := least := Min(least, x);

/// Raises greatest to x, if x is greater.
/// Увеличивает greatest до x, если x больше.
procedure ReMax<T>(var greatest: T; x: T) := greatest := Max(greatest, x);

function operator-(a, b: char): integer := Ord(a) - Ord(b);
function D(Self, divisor: integer); extensionmethod := Self.Divs(divisor);
function ND(Self, divisor: integer); extensionmethod := not Self.Divs(divisor);
function Pr<T>(Self: T); extensionmethod := Self.Print;
function Pr<T>(Self: array [,] of T; width: integer); extensionmethod := Self.Print(width);
function Prln<T>(Self: T); extensionmethod := Self.Println;
function PL<T>(Self: sequence of T); extensionmethod := Self.PrintLines;
function PL<T, R>(Self: sequence of T; map: T -> R); extensionmethod := Self.PrintLines(map);
function ToS<T>(Self: T); extensionmethod := Self.ToString;
function ToS<T>(Self: sequence of T; separator: string); extensionmethod := Self.JoinToString(separator);
function JtS<T>(Self: sequence of T; separator: string); extensionmethod := Self.JoinToString(separator);
function JtS<T>(Self: sequence of T); extensionmethod := Self.JoinToString;
function Str<T>(Self: sequence of T); extensionmethod := Self.JoinToString;
function Concat(Self: sequence of string); extensionmethod := Self.JoinToString('');
function ToW(Self: string); extensionmethod := Self.ToWords;
function ToI(Self: string); extensionmethod := Self.ToInteger;
function ToR(Self: string); extensionmethod := Self.ToReal;
function ToIs(Self: string); extensionmethod := Self.ToIntegers;
function ToRs(Self: string); extensionmethod := Self.ToReals;
function Len(Self: string); extensionmethod := Self.Length;
function Len<T>(Self: array of T); extensionmethod := Self.Length;
function H<T>(Self: array of T); extensionmethod := Self.High;
function IMin<T>(Self: array of T); extensionmethod := Self.IndexMin;
function IMax<T>(Self: array of T); extensionmethod := Self.IndexMax;
function Eq<T>(Self, other: array of T); extensionmethod := Self.ArrEqual(other);
function Filt<T>(Self: array of T; test: T -> boolean); extensionmethod := Self.FindAll(test);
function Tr<T>(Self: array of T; map: T -> T); extensionmethod := Self.ConvertAll(map);
function Av<T>(Self: sequence of T); extensionmethod := Self.Average;
function Cnt<T>(Self: sequence of T); extensionmethod := Self.Count;
function Cnt<T>(Self: sequence of T; test: T -> boolean); extensionmethod := Self.Count(test);
function Cnt<T>(Self: sequence of T; value: T); extensionmethod := Self.CountOf(value);
function Dst<T>(Self: sequence of T); extensionmethod := Self.Distinct;
function Ord<T>(Self: sequence of T); extensionmethod := Self.Order;
function OrdD<T>(Self: sequence of T); extensionmethod := Self.OrderDescending;
function Rev<T>(Self: sequence of T); extensionmethod := Self.Reverse;
function Wh<T>(Self: sequence of T; test: T -> boolean); extensionmethod := Self.Where(test);
function Wh<T>(Self: sequence of T; test: (T, integer) -> boolean); extensionmethod := Self.Where(test);
function Sel<T, R>(Self: sequence of T; map: T -> R); extensionmethod := Self.Select(map);
function Sel<T, R>(Self: sequence of T; map: (T, integer) -> R); extensionmethod := Self.Select(map);
function SelM<T, R>(Self: sequence of T; parts: T -> sequence of R); extensionmethod := Self.SelectMany(parts);
function Agr<T, R>(Self: sequence of T; seed: R; next: (R, T) -> R); extensionmethod := Self.Aggregate(seed, next);
function GrBy<T, K>(Self: sequence of T; key: T -> K); extensionmethod := Self.GroupBy(key);
function DefIfE<T>(Self: sequence of T; fallback: T); extensionmethod := Self.DefaultIfEmpty(fallback);
function ToA<T>(Self: sequence of T); extensionmethod := Self.ToArray;
function ToL<T>(Self: sequence of T); extensionmethod := Self.ToList;
function ToHS<T>(Self: sequence of T); extensionmethod := Self.ToHashSet;
function ToSS<T>(Self: sequence of T); extensionmethod := Self.ToSortedSet;
function ToD<T, K>(Self: sequence of T; key: T -> K); extensionmethod := Self.ToDictionary(key);
function ToD<T, K, V>(Self: sequence of T; key: T -> K; value: T -> V); extensionmethod := Self.ToDictionary(key, value);
function Prm<T>(Self: sequence of T); extensionmethod := Self.Permutations;
function Prm<T>(Self: sequence of T; size: integer); extensionmethod := Self.Permutations(size);
function Cmb<T>(Self: sequence of T; size: integer); extensionmethod := Self.Combinations(size);
function Cart<T>(Self: sequence of T; size: integer); extensionmethod := Self.CartesianPower(size);
function Cart(Self: string; size: integer); extensionmethod := Self.CartesianPower(size);
function Cart<T, U>(Self: sequence of T; other: sequence of U); extensionmethod := Self.Cartesian(other);
function Cart<T, U, R>(Self: sequence of T; other: sequence of U; map: (T, U) -> R); extensionmethod := Self.Cartesian(other, map);
function Min<T>(Self: (T, T)): T; extensionmethod := Min(Self[0], Self[1]);
function Min<T>(Self: (T, T, T)): T; extensionmethod := Min(Self[0], Self[1], Self[2]);
function Min<T>(Self: (T, T, T, T)): T; extensionmethod := Min(Self[0], Self[1], Self[2], Self[3]);
function Min<T>(Self: (T, T, T, T, T)): T; extensionmethod := Min(Self[0], Self[1], Self[2], Self[3], Self[4]);
function Max<T>(Self: (T, T)): T; extensionmethod := Max(Self[0], Self[1]);
function Max<T>(Self: (T, T, T)): T; extensionmethod := Max(Self[0], Self[1], Self[2]);
function Max<T>(Self: (T, T, T, T)): T; extensionmethod := Max(Self[0], Self[1], Self[2], Self[3]);
function Max<T>(Self: (T, T, T, T, T)): T; extensionmethod := Max(Self[0], Self[1], Self[2], Self[3], Self[4]);

implementation

end.
