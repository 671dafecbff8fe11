unit BigIntegers;

{ Integers of any size. }
{$lazy}

interface

type
  BigInteger = record
  private
    bits: Unbounded;

  public
    constructor(bits: Unbounded) := Self.bits := bits;
    constructor(n: int64) := bits := BigOfWhole(n);
    constructor(x: real) := bits := BigOfReal(x);
    function ToString: string := DigitsOfBig(bits, 10);
    function CompareTo(other: BigInteger): integer := OrderOfBigs(bits, other.bits);
    property Sign: integer read CompareTo(Zero);
    property IsZero: boolean read Sign = 0;
    property IsOne: boolean read Self = 1;
    property IsEven: boolean read (Self and 1).IsZero;
    property IsPowerOfTwo: boolean read (Sign > 0) and (Self and (Self - 1)).IsZero;

    static function Zero: BigInteger := default(BigInteger);
    static function One: BigInteger := 1;
    static function MinusOne: BigInteger := -1;
    static function Parse(s: string): BigInteger := new BigInteger(BigOfDigits(s, 10));
    static function Abs(n: BigInteger): BigInteger := n.Sign < 0 ? -n : n;
    static function Negate(n: BigInteger): BigInteger := -n;
    static function Add(a, b: BigInteger): BigInteger := a + b;
    static function Subtract(a, b: BigInteger): BigInteger := a - b;
    static function Multiply(a, b: BigInteger): BigInteger := a * b;
    static function Divide(a, b: BigInteger): BigInteger := a div b;
    static function Remainder(a, b: BigInteger): BigInteger := a mod b;
    static function DivRem(a, b: BigInteger; var remainder: BigInteger): BigInteger := Math.DivRem(a, b, remainder);
    static function Compare(a, b: BigInteger): integer := a.CompareTo(b);
    static function Min(a, b: BigInteger): BigInteger := a < b ? a : b;
    static function Max(a, b: BigInteger): BigInteger := a > b ? a : b;
    static function Log(n: BigInteger): real := LogOfBig(n.bits);
    static function Log(n: BigInteger; base: real): real := Log(n) / Ln(base);
    static function Log10(n: BigInteger): real := Log(n, 10);

    static function TryParse(s: string; var n: BigInteger): boolean;
    begin
      Result := AreDigits(s, 10);
      n := Result ? Parse(s) : Zero;
    end;

    static function Pow(n: BigInteger; exponent: integer): BigInteger;
    begin
      RequireAtLeast('exponent', exponent, 0);
      if exponent = 0 then
        exit(One);
      var half := Pow(n, exponent div 2);
      Result := Odd(exponent) ? half * half * n : half * half;
    end;

    static function ModPow(n, exponent, modulus: BigInteger): BigInteger;
    begin
      RequireAtLeast('Sign(exponent)', exponent.Sign, 0);
      Result := One mod modulus;
      foreach var bit in DigitsOfBig(exponent.bits, 2) do
      begin
        Result := Result * Result mod modulus;
        if bit = '1' then
          Result := Result * n mod modulus;
      end;
    end;

    static function GreatestCommonDivisor(a, b: BigInteger): BigInteger;
    begin
      while not b.IsZero do
        (a, b) := (b, a mod b);
      Result := Abs(a);
    end;

    static function operator implicit(n: int64): BigInteger := new BigInteger(BigOfWhole(n));
    static function operator implicit(n: uint64): BigInteger := new BigInteger(BigOfWhole(n));
    static function operator explicit(x: real): BigInteger := new BigInteger(x);
    static function operator explicit(n: int64): BigInteger := n;
    static function operator explicit(n: BigInteger): byte := Narrowed&<byte>(n);
    static function operator explicit(n: BigInteger): integer := Narrowed&<integer>(n);
    static function operator explicit(n: BigInteger): longword := Narrowed&<longword>(n);
    static function operator explicit(n: BigInteger): int64 := Narrowed&<int64>(n);
    static function operator explicit(n: BigInteger): uint64 := Narrowed&<uint64>(n);
    static function operator explicit(n: BigInteger): real := RealOfBig(n.bits);

    static function operator+(a, b: BigInteger): BigInteger; begin Result.bits := BigSum(a.bits, b.bits) end;
    static function operator-(a, b: BigInteger): BigInteger; begin Result.bits := BigDifference(a.bits, b.bits) end;
    static function operator*(a, b: BigInteger): BigInteger; begin Result.bits := BigProduct(a.bits, b.bits) end;
    static function operator div(a, b: BigInteger): BigInteger; begin Result.bits := BigQuotient(a.bits, b.bits) end;
    static function operator mod(a, b: BigInteger): BigInteger; begin Result.bits := BigRemainder(a.bits, b.bits) end;
    static function operator and(a, b: BigInteger): BigInteger; begin Result.bits := BigAnd(a.bits, b.bits) end;
    static function operator or(a, b: BigInteger): BigInteger := a + b - (a and b);
    static function operator shl(n: BigInteger; count: integer): BigInteger; begin Result.bits := BigShifted(n.bits, count) end;
    static function operator shr(n: BigInteger; count: integer): BigInteger := n shl -count;
    static function operator-(n: BigInteger): BigInteger := Zero - n;
    static function operator/(a, b: BigInteger): BigInteger := a div b;
    static function operator/(a: BigInteger; b: real): real := real(a) / b;
    static function operator**(n: BigInteger; exponent: integer): BigInteger := Pow(n, exponent);
    static function operator=(a, b: BigInteger): boolean := OrderOfBigs(a.bits, b.bits) = 0;
    static function operator<>(a, b: BigInteger): boolean := OrderOfBigs(a.bits, b.bits) <> 0;
    static function operator<(a, b: BigInteger): boolean := OrderOfBigs(a.bits, b.bits) < 0;
    static function operator<=(a, b: BigInteger): boolean := OrderOfBigs(a.bits, b.bits) <= 0;
    static function operator>(a, b: BigInteger): boolean := OrderOfBigs(a.bits, b.bits) > 0;
    static function operator>=(a, b: BigInteger): boolean := OrderOfBigs(a.bits, b.bits) >= 0;
  end;

/// The absolute value of a BigInteger or a Complex.
/// Модуль числа BigInteger или Complex.
function Abs(n: BigInteger): BigInteger := BigInteger.Abs(n);

/// The square of a BigInteger.
/// Квадрат числа BigInteger.
function Sqr(n: BigInteger): BigInteger := n * n;

/// A power of a BigInteger or a Complex.
/// Степень числа BigInteger или Complex.
function Power(n: BigInteger; exponent: integer): BigInteger := n ** exponent;

/// The sign of a BigInteger: -1, 0 or 1.
/// Знак числа BigInteger: -1, 0 или 1.
function Sign(n: BigInteger): integer := n.Sign;

/// Whether a BigInteger is odd.
/// Нечётно ли число BigInteger.
function Odd(n: BigInteger): boolean := not n.IsEven;

/// The nearest integer, however large.
/// Ближайшее целое любой величины.
function RoundBigInteger(x: real): BigInteger := new BigInteger(Math.Round(x));

/// The whole part, however large.
/// Целая часть любой величины.
function TruncBigInteger(x: real): BigInteger := new BigInteger(x);

function Range(a, b, step: BigInteger): sequence of BigInteger;
begin
  if step.IsZero then
    RefuseZeroStep;
  Result := SeqWhile(a, n -> n + step, n -> n.CompareTo(b) <> step.Sign);
end;

function Range(a, b: BigInteger): sequence of BigInteger := Range(a, b, BigInteger.One);
function RoundBigInteger(Self: real): BigInteger; extensionmethod := RoundBigInteger(Self);
function TruncBigInteger(Self: real): BigInteger; extensionmethod := TruncBigInteger(Self);
function Sqrt(Self: BigInteger): real; extensionmethod := Sqrt(real(Self));

implementation

function BigOfWhole(n: int64): Unbounded; external;
function BigOfWhole(n: uint64): Unbounded; external;
function BigOfReal(x: real): Unbounded; external;
function AreDigits(s: string; base: integer): boolean; external;
function BigOfDigits(s: string; base: integer): Unbounded; external;
function DigitsOfBig(n: Unbounded; base: integer): string; external;
function IsBigWithin(n: Unbounded; low: int64; high: uint64): boolean; external;
function LowBitsOfBig(n: Unbounded): int64; external;
function RealOfBig(n: Unbounded): real; external;
function LogOfBig(n: Unbounded): real; external;
function OrderOfBigs(a, b: Unbounded): integer; external;
function BigSum(a, b: Unbounded): Unbounded; external;
function BigDifference(a, b: Unbounded): Unbounded; external;
function BigProduct(a, b: Unbounded): Unbounded; external;
function BigQuotient(a, b: Unbounded): Unbounded; external;
function BigRemainder(a, b: Unbounded): Unbounded; external;
function BigAnd(a, b: Unbounded): Unbounded; external;
function BigShifted(n: Unbounded; count: integer): Unbounded; external;

function BigNumeral(digits: string): BigInteger := BigInteger.Parse(digits);
function Fits<T>(n: BigInteger): boolean := IsBigWithin(n.bits, T.MinValue, T.MaxValue);

function Narrowed<T>(n: BigInteger): T;
begin
  if not Fits&<T>(n) then
    Refuse&<EIntOverflow>($'переполнение: {n} не помещается в {StaticTypeName(T)}', $'overflow: {n} does not fit in {StaticTypeName(T)}');
  Result := T(LowBitsOfBig(n.bits));
end;

end.
