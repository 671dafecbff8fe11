unit School;

{ PascalABC.NET's routines for school problems: bases, divisors, primes and truth tables. }
{$lazy}

interface

uses DotNet;

/// A number in a base from 2 to 36.
/// Запись числа в системе счисления с основанием от 2 до 36.
function ToBase(n: BigInteger; base: integer): string;
begin
  RequireBase(base);
  Result := n > 0 ? Digits(n, base).Select(digit -> Figures[digit + 1]).JoinToString : '0';
end;

function ToBase(numeral: string; base: integer): string;
begin
  var n: BigInteger;
  Result := BigInteger.TryParse(numeral, n) ? ToBase(n, base) : '';
end;

/// A number in base 2, without its sign.
/// Двоичная запись числа, без знака.
function Bin(n: int64): string := n < 0 ? Bin(BigInteger(n)) : Convert.ToString(n, 2);
function Bin(n: BigInteger): string := ToBase(Abs(n), 2);

/// A number in base 8, without its sign.
/// Восьмеричная запись числа, без знака.
function Oct(n: BigInteger): string := ToBase(Abs(n), 8);

/// A number in base 16, without its sign.
/// Шестнадцатеричная запись числа, без знака.
function Hex(n: BigInteger): string := ToBase(Abs(n), 16);

/// A number in base 2, as at least so many whole bytes.
/// Двоичная запись числа целыми байтами; их не меньше bytes.
function BinFormat(n: BigInteger; bytes: integer := 0; separator: string := ' '): string;
begin
  var values := Digits(Abs(n), 256);
  Result := (SeqFill(bytes - values.Count, 0) + values).Select(value -> Bin(value).PadLeft(8, '0')).JoinToString(separator);
end;

/// The number that a numeral in a base from 2 to 36 stands for.
/// Число по его записи в системе с основанием от 2 до 36.
function Dec(numeral: string; base: integer): int64 := int64(DecBig(numeral, base));

/// The same as Dec, for a number of any size.
/// То же, что Dec, для числа любой величины.
function DecBig(numeral: string; base: integer): BigInteger;
begin
  RequireBase(base);
  var values := numeral.ToUpper.Select(c -> Figures.Left(base).IndexOf(c)).ToList;
  if -1 in values then
    Refuse('EConvertError', $'«{numeral}» — не число в системе с основанием {base}', $'"{numeral}" is not a number in base {base}');
  Result := DigitsToBigInteger(values, base);
end;

/// The digits of a number, from the highest; none for a negative one.
/// Цифры числа, начиная со старшей; у отрицательного их нет.
function Digits(n: int64; base: integer := 10): List<integer> := DigitsOf(n, base);
function Digits(n: BigInteger; base: integer := 10): List<integer> := DigitsOf(n, base);

/// The number with these digits.
/// Число с данными цифрами.
function DigitsToInt64(values: List<integer>; base: integer := 10): int64 := values.Aggregate(int64(0), (n, digit) -> n * base + digit);

/// The number with these digits, of any size.
/// Число с данными цифрами, любой величины.
function DigitsToBigInteger(values: List<integer>; base: integer := 10): BigInteger := values.Aggregate(0bi, (n, digit) -> n * base + digit);

/// The least and the greatest of a sequence.
/// Наименьший и наибольший элементы последовательности.
function MinMax<T>(items: sequence of T): (T, T);
begin
  var all := items.ToArray;
  Result := (all.Min, all.Max);
end;

/// The greatest common divisor.
/// Наибольший общий делитель.
function GCD(a, b: int64): int64 := b = 0 ? Abs(a) : GCD(b, a mod b);

/// The least common multiple.
/// Наименьшее общее кратное.
function LCM(a, b: int64): int64 := Abs(a div GCD(a, b) * b);

/// The same as GCD.
/// То же, что GCD.
function НОД(a, b: int64): int64 := GCD(a, b);

/// The same as LCM.
/// То же, что LCM.
function НОК(a, b: int64): int64 := LCM(a, b);

/// Both GCD and LCM.
/// НОД и НОК вместе.
function НОДНОК(a, b: int64): (int64, int64) := (GCD(a, b), LCM(a, b));

/// The prime factors of a number, from the least.
/// Простые множители числа по возрастанию.
function Factorize(n: integer): List<integer>;
begin
  Result := new List<integer>;
  n := Abs(n);
  var factor := 2;
  repeat
    factor := LeastFactor(n, factor);
    Result.Add(factor);
    n := n div Max(factor, 1);
  until n <= 1;
end;

/// How many prime factors a number has, with repeats.
/// Число простых множителей, считая повторы.
function PrimeDivisorsCount(n: integer): integer := Factorize(n).Count;

/// The primes up to n, or from m to n.
/// Простые числа до n или от m до n.
function Primes(n: integer): List<integer> := Sieved(2, n);
function Primes(m, n: integer): List<integer> := Sieved(Max(Min(m, n), 2), Max(m, n));

/// The first count primes.
/// Первые count простых чисел.
function FirstPrimes(count: integer): List<integer> := 2.Step.Where(n -> n.IsPrime).Take(count).ToList;

/// The divisors of a number, from 1 to itself.
/// Делители числа от 1 до него самого.
function Divisors(n: integer): List<integer>;
begin
  Result := Lst(1);
  var (factor, known) := (1, 1);
  while n > 1 do
  begin
    var next := LeastFactor(n, Max(factor, 2));
    if next <> factor then
      (factor, known) := (next, Result.Count);
    loop known do
      Result.Add(Result[Result.Count - known] * factor);
    n := n div factor;
  end;
  Result.Sort;
end;

/// The same as Divisors.
/// То же, что Divisors.
function Divizors(n: integer): List<integer> := Divisors(n);

/// How many divisors a number has.
/// Число делителей.
function DivisorsCount(n: integer): integer := Divisors(n).Count;

/// The sine of an angle in degrees.
/// Синус угла в градусах.
function SinDegrees(x: real): real := Sin(DegToRad(x));

/// The cosine of an angle in degrees.
/// Косинус угла в градусах.
function CosDegrees(x: real): real := Cos(DegToRad(x));

/// The tangent of an angle in degrees.
/// Тангенс угла в градусах.
function TanDegrees(x: real): real := Tan(DegToRad(x));

/// A truth table: in each row the arguments, and then the function's value.
/// Таблица истинности: в каждой строке аргументы, а затем значение функции.
function TrueTable(count: integer; f: (array of boolean) -> boolean): array [,] of boolean :=
  MatrByRow(|False, True|.CartesianPower(count).Select(row -> row + |f(row)|));

function TrueTable(f: (boolean, boolean) -> boolean): array [,] of boolean := TrueTable(2, x -> f(x[0], x[1]));
function TrueTable(f: (boolean, boolean, boolean) -> boolean): array [,] of boolean := TrueTable(3, x -> f(x[0], x[1], x[2]));
function TrueTable(f: (boolean, boolean, boolean, boolean) -> boolean): array [,] of boolean := TrueTable(4, x -> f(x[0], x[1], x[2], x[3]));
function TrueTable(f: (boolean, boolean, boolean, boolean, boolean) -> boolean): array [,] of boolean := TrueTable(5, x -> f(x[0], x[1], x[2], x[3], x[4]));

/// Prints a truth table; with only = 0 or 1, just the rows that have that value.
/// Выводит таблицу истинности; при only = 0 или 1 — лишь строки с таким значением.
procedure TrueTablePrint(table: array [,] of boolean; only: integer := 2; names: string := 'abcde');
begin
  var count := table.ColCount - 1;
  Writeln(' ', (names.Left(count).PadRight(count) + 'F').JoinToString(' '));
  Writeln(' ', '-' * (2 * count + 1));
  foreach var row in table.Rows do
    if only <> Ord(not row[count]) then
      Writeln(' ', row.Select(truth -> Ord(truth)).JoinToString(' '));
end;

/// Replaces the last copy of old in a string.
/// Заменяет последнее вхождение old в строке.
procedure ReplaceLast(var s: string; old, part: string);
begin
  var place := LastPos(old, s) - 1;
  if place >= 0 then
    s := s.Remove(place, old.Length).Insert(place, part);
end;

/// Replaces each of olds in turn with the one of parts at its place, or with nothing.
/// По очереди заменяет каждый элемент olds элементом parts с тем же номером или удаляет.
function ReplaceMany(s: string; olds, parts: sequence of string): string :=
  olds.Zip(parts.Concat(SeqFill(MaxInt, ''))).Aggregate(s, (changed, pair) -> changed.Replace(pair[0], pair[1]));

function ReplaceMany(s, olds, parts: string): string := ReplaceMany(s, olds.Select(c -> c.ToString), parts.Select(c -> c.ToString));

/// Replaces all characters of olds at once with those of parts, or with nothing.
/// Разом заменяет символы из olds символами из parts или удаляет.
function Translate(s, olds, parts: string): string := s.Select(c -> c in olds ? Copy(parts, Pos(c, olds), 1) : c.ToString).JoinToString('');

/// Exchanges two substrings throughout a string that has both.
/// Меняет местами две подстроки всюду в строке, где есть обе.
procedure SwapSubstr(var s: string; first, second: string);
begin
  if s.Contains(first) and s.Contains(second) then
    s := s.Split(|first|, StringSplitOptions.None).Select(piece -> piece.Replace(second, first)).JoinToString(second);
end;

function ToBase(Self: BigInteger; base: integer): string; extensionmethod := ToBase(Self, base);
function ToBase(Self: string; base: integer): string; extensionmethod := ToBase(Self, base);
function Digits(Self: int64; base: integer := 10): List<integer>; extensionmethod := Digits(Self, base);
function Digits(Self: BigInteger; base: integer := 10): List<integer>; extensionmethod := Digits(Self, base);
function DigitsToInt64(Self: List<integer>; base: integer := 10): int64; extensionmethod := DigitsToInt64(Self, base);
function DigitsToBigInteger(Self: List<integer>; base: integer := 10): BigInteger; extensionmethod := DigitsToBigInteger(Self, base);
function MinMax<T>(Self: sequence of T): (T, T); extensionmethod := MinMax(Self);
function НОД<T>(Self: (T, T)): integer; extensionmethod := GCD(Self[0], Self[1]);
function IsPrime(Self: integer): boolean; extensionmethod := (Self > 1) and (LeastFactor(Self, 2) = Self);
function Factorize(Self: integer): List<integer>; extensionmethod := Factorize(Self);
function PrimeDivisorsCount(Self: integer): integer; extensionmethod := PrimeDivisorsCount(Self);
function Divisors(Self: integer): List<integer>; extensionmethod := Divisors(Self);
function Divizors(Self: integer): List<integer>; extensionmethod := Divisors(Self);
function DivisorsCount(Self: integer): integer; extensionmethod := DivisorsCount(Self);
function Imp(Self, conclusion: boolean): boolean; extensionmethod := Self <= conclusion;
function ReplaceMany(Self: string; olds, parts: sequence of string): string; extensionmethod := ReplaceMany(Self, olds, parts);
function ReplaceMany(Self, olds, parts: string): string; extensionmethod := ReplaceMany(Self, olds, parts);
function Translate(Self, olds, parts: string): string; extensionmethod := Translate(Self, olds, parts);
procedure SwapSubstr(var Self: string; first, second: string); extensionmethod := SwapSubstr(Self, first, second);

implementation

const
  Figures = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';

procedure Refuse(className, ru, en: string); external name 'Fault';

{ The least divisor of n that is not below from, or else n. }
function LeastFactor(n, from: integer): integer; external;

procedure RequireBase(base: integer);
begin
  if not (base in 2..Figures.Length) then
    Refuse('ArgumentException', $'основание должно быть от 2 до 36, а дано {base}', $'the base must be from 2 to 36, but is {base}');
end;

function DigitsOf<T>(n: T; base: integer): List<integer>;
begin
  Result := new List<integer>;
  if (n < 0) or (base < 2) then
    exit;
  repeat
    Result.Add(integer(n mod base));
    n := n div base;
  until n = 0;
  Result.Reverse;
end;

{ The primes from low, which is at least 2, to high. }
function Sieved(low, high: integer): List<integer>;
begin
  Result := new List<integer>;
  if low > high then
    exit;
  var isCrossed := new boolean[high - low + 1];
  foreach var prime in Sieved(2, Trunc(Sqrt(high))) do
    for var times := Max(prime, (low - 1) div prime + 1) to high div prime do
      isCrossed[prime * times - low] := True;
  for var i := 0 to isCrossed.High do
    if not isCrossed[i] then
      Result.Add(low + i);
end;

end.
