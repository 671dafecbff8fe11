unit Numbers;

{ The methods of numbers, and the routines on them that System lacks. }
{$lazy}

interface

const
  E = 2.718281828459045;
  MaxByte = byte.MaxValue;
  MaxShortInt = shortint.MaxValue;
  MaxSmallInt = smallint.MaxValue;
  MaxWord = word.MaxValue;
  MaxLongWord = longword.MaxValue;
  MaxInt64 = int64.MaxValue;
  MaxUInt64 = uint64.MaxValue;
  MaxReal = 1.7976931348623157e308;
  MaxDouble = MaxReal;
  { The least that is above 0. }
  MinReal = 5e-324;
  MinDouble = MinReal;
  MaxSingle = single(3.40282346e38);
  MinSingle = single(1.4e-45);

function IsEven(Self: int64): boolean; extensionmethod := Self mod 2 = 0;
function IsOdd(Self: int64): boolean; extensionmethod := Self mod 2 <> 0;
function Divs(Self, divisor: integer): boolean; extensionmethod := Self mod divisor = 0;
function Divs(Self, divisor: int64): boolean; extensionmethod := Self mod divisor = 0;
function NotDivs(Self, divisor: int64): boolean; extensionmethod := Self mod divisor <> 0;
function DivsAny(Self: int64; params divisors: array of integer): boolean; extensionmethod := divisors.Any(divisor -> Self.Divs(divisor));
function DivsAll(Self: int64; params divisors: array of integer): boolean; extensionmethod := divisors.All(divisor -> Self.Divs(divisor));
function Floor(Self: real): integer; extensionmethod := Floor(Self);
function Ceil(Self: real): integer; extensionmethod := Ceil(Self);
function Between<T>(Self, a, b: T): boolean; extensionmethod := (a <= Self) and (Self <= b) or (b <= Self) and (Self <= a);
function InRange<T>(Self, a, b: T): boolean; extensionmethod := Self.Between(a, b);
function ClampBottom<T>(Self, bottom: T): T; extensionmethod := Self < bottom ? bottom : Self;
function ClampTop<T>(Self, top: T): T; extensionmethod := Self > top ? top : Self;
function Clamp<T>(Self, bottom, top: T): T; extensionmethod := Self < bottom ? bottom : Self.ClampTop(top);

/// The least of the values, of any type that has an order.
/// Наименьшее из значений любого упорядоченного типа.
function Min<T>(a, b: T; params others: array of T): T := others.Aggregate(Compare(b, a) < 0 ? b : a, (x, y) -> Compare(y, x) < 0 ? y : x);
function Min<T>(items: array of T): T := items.Min;

/// The greatest of the values, of any type that has an order.
/// Наибольшее из значений любого упорядоченного типа.
function Max<T>(a, b: T; params others: array of T): T := others.Aggregate(Compare(b, a) > 0 ? b : a, (x, y) -> Compare(y, x) > 0 ? y : x);
function Max<T>(items: array of T): T := items.Max;

/// Starts the random numbers from a seed, so that they repeat from run to run.
/// Задаёт начало случайных чисел, чтобы они повторялись от запуска к запуску.
procedure Randomize(seed: integer) := RandSeed := seed;

/// A random value of a range, or a real from 0 up to limit.
/// Случайное значение из диапазона или вещественное от 0 до limit.
function Random(limit: real): real := Random * Abs(limit);
function Random(a, b: char): char := Chr(Random(Ord(a), Ord(b)));
function Random(range: IntRange): integer := Random(range.Low, range.High);
function Random(range: RealRange): real := Random(range.Low, range.High);
function Random(range: CharRange): char := Random(range.Low, range.High);

/// Two random values, each as Random gives it.
/// Два случайных значения, каждое как у Random.
function Random2: (real, real) := (Random(), Random());
function Random2<T>(limit: T) := (Random(limit), Random(limit));
function Random2<T>(a, b: T) := (Random(a, b), Random(a, b));

/// Three random values, each as Random gives it.
/// Три случайных значения, каждое как у Random.
function Random3: (real, real, real) := Random2 + Random();
function Random3<T>(limit: T) := Random2(limit) + Random(limit);
function Random3<T>(a, b: T) := Random2(a, b) + Random(a, b);

/// A random real from a to b, rounded to so many digits.
/// Случайное вещественное от a до b, округлённое до digits знаков.
function RandomReal(a, b: real; digits: integer := 2): real := Round(Random(a, b), digits);

implementation

end.
