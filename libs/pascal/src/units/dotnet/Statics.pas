unit Statics;

{ .NET's classes of routines on simple values: Math, Convert, and what follows "integer." or "real.". }
{$lazy}

interface

type
  MidpointRounding = Midpoint;

  Math = class
    const PI = System.Pi;
    const E = 2.718281828459045;
    static function Abs<T>(x: T): T := x < 0 ? -x : x;
    static function Min<T>(a, b: T): T := a < b ? a : b;
    static function Max<T>(a, b: T): T := a > b ? a : b;
    static function Sign(x: real): integer := System.Sign(x);
    static function Sqrt(x: real): real := System.Sqrt(x);
    static function Pow(x, y: real): real := Power(x, y);
    static function Exp(x: real): real := System.Exp(x);
    static function Log(x: real): real := Ln(x);
    static function Log(x, base: real): real := LogN(base, x);
    static function Log10(x: real): real := System.Log10(x);
    static function Sin(x: real): real := System.Sin(x);
    static function Cos(x: real): real := System.Cos(x);
    static function Tan(x: real): real := System.Tan(x);
    static function Sinh(x: real): real := System.Sinh(x);
    static function Cosh(x: real): real := System.Cosh(x);
    static function Tanh(x: real): real := System.Tanh(x);
    static function Asin(x: real): real := ArcSin(x);
    static function Acos(x: real): real := ArcCos(x);
    static function Atan(x: real): real := ArcTan(x);
    static function Atan2(y, x: real): real := AngleOf(y, x);
    static function Truncate(x: real): real := Int(x);
    static function Floor(x: real): real := Int(x) > x ? Int(x) - 1 : Int(x);
    static function Ceiling(x: real): real := Int(x) < x ? Int(x) + 1 : Int(x);
    static function Round(x: real; mode: MidpointRounding): real := Round(x, 0, mode);
    static function BigMul(a, b: integer): int64 := int64(a) * b;

    static function Round(x: real; digits: integer := 0; mode: MidpointRounding := MidpointRounding.ToEven): real;
    begin
      var scale := Power(10, digits);
      var isAway := (mode = MidpointRounding.AwayFromZero) and (Abs(Frac(x * scale)) = 0.5);
      Result := isAway ? (Int(x * scale) + Sign(x)) / scale : System.Round(x, digits);
    end;

    static function DivRem<T>(a, b: T; var remainder: T): T;
    begin
      remainder := a mod b;
      Result := a div b;
    end;
  end;

  Convert = class
    static function ToByte<T>(value: T): byte := Narrowed&<byte>(WholeOf(value));
    static function ToInt16<T>(value: T): smallint := Narrowed&<smallint>(WholeOf(value));
    static function ToInt32<T>(value: T): integer := Narrowed&<integer>(WholeOf(value));
    static function ToUInt32<T>(value: T): longword := Narrowed&<longword>(WholeOf(value));
    static function ToInt64<T>(value: T): int64 := Narrowed&<int64>(WholeOf(value));
    static function ToUInt64<T>(value: T): uint64 := Narrowed&<uint64>(WholeOf(value));
    static function ToByte(s: string; base: integer): byte := FromBase&<byte>(s, base);
    static function ToInt32(s: string; base: integer): integer := FromBase&<integer>(s, base);
    static function ToUInt32(s: string; base: integer): longword := FromBase&<longword>(s, base);
    static function ToInt64(s: string; base: integer): int64 := FromBase&<int64>(s, base);
    static function ToDouble(x: real): real := x;
    static function ToDouble(s: string): real := StrToFloat(s);
    static function ToDouble(truth: boolean): real := Ord(truth);
    static function ToDouble(value: object): real := value is real ? real(value) : StrToFloat(Shown(value));
    static function ToSingle<T>(value: T): single := ToDouble(value);
    static function ToBoolean(x: real): boolean := x <> 0;
    static function ToBoolean(s: string): boolean := boolean.Parse(s);
    static function ToChar(code: integer): char := Chr(Narrowed&<word>(code));
    static function ToChar(s: string): char := char.Parse(s);
    static function ToString<T>(value: T): string := Shown(value);
    static function ToString(n, base: integer): string := base = 10 ? Shown(n) : ToString(int64(longword(n)), base);

    static function ToString(n: int64; base: integer): string;
    begin
      RequireUsualBase(base);
      Result := base = 10 ? Shown(n) : DigitsOfBig(BigOfWhole(uint64(n)), base);
    end;
  end;

implementation

type
  Midpoint = (ToEven, AwayFromZero);

  WholeStatics<T> = class
    static function Parse(s: string): T := Narrowed&<T>(BigInteger.Parse(s));

    static function TryParse(s: string; var n: T): boolean;
    begin
      var parsed: BigInteger;
      Result := BigInteger.TryParse(s, parsed) and Fits&<T>(parsed);
      n := Result ? Narrowed&<T>(parsed) : default(T);
    end;
  end;

  ByteStatics = WholeStatics<byte>;
  ShortIntStatics = WholeStatics<shortint>;
  WordStatics = WholeStatics<word>;
  SmallIntStatics = WholeStatics<smallint>;
  IntegerStatics = WholeStatics<integer>;
  CardinalStatics = WholeStatics<longword>;
  Int64Statics = WholeStatics<int64>;
  UInt64Statics = WholeStatics<uint64>;

  RealStatics = class
    const MaxValue = MaxReal;
    const MinValue = -MaxReal;
    const Epsilon = MinReal;
    static function PositiveInfinity: real := Power(MaxReal, 2);
    static function NegativeInfinity: real := -PositiveInfinity;
    static function NaN: real := PositiveInfinity - PositiveInfinity;
    static function IsNaN(x: real): boolean := x <> x;
    static function IsInfinity(x: real): boolean := Abs(x) > MaxReal;
    static function IsPositiveInfinity(x: real): boolean := x > MaxReal;
    static function IsNegativeInfinity(x: real): boolean := x < -MaxReal;
    static function Parse(s: string): real := StrToFloat(s);
    static function TryParse(s: string; var x: real): boolean := TryStrToFloat(s, x);
  end;

  SingleStatics = class(RealStatics)
    const MaxValue = MaxSingle;
    const MinValue = single(-MaxSingle);
    const Epsilon = MinSingle;
    static function Parse(s: string): single := StrToFloat(s);
  end;

  BooleanStatics = class
    static function TryParse(s: string; var truth: boolean): boolean;
    begin
      truth := s.Trim.ToLower = 'true';
      Result := truth or (s.Trim.ToLower = 'false');
    end;

    static function Parse(s: string): boolean;
    begin
      if not TryParse(s, Result) then
        Refuse&<EConvertError>($'«{s}» — не True и не False', $'"{s}" is neither True nor False');
    end;
  end;

function AngleOf(y, x: real): real; external;

function WholeOf(n: int64): BigInteger := n;
function WholeOf(n: uint64): BigInteger := n;
function WholeOf(x: real): BigInteger := RoundBigInteger(x);
function WholeOf(s: string): BigInteger := BigInteger.Parse(s);
function WholeOf(c: char): BigInteger := Ord(c);
function WholeOf(truth: boolean): BigInteger := Ord(truth);
function WholeOf(value: object): BigInteger := value is real ? WholeOf(real(value)) : WholeOf(Shown(value));

procedure RequireUsualBase(base: integer);
begin
  if not (base in [2, 8, 10, 16]) then
    Refuse&<ArgumentException>($'основание должно быть 2, 8, 10 или 16, а дано {base}', $'the base must be 2, 8, 10 or 16, but is {base}');
end;

{ Outside base 10 the digits give the sign bit too. }
function FromBase<T>(s: string; base: integer): T;
begin
  RequireUsualBase(base);
  var n := new BigInteger(BigOfDigits((base = 16) and s.ToLower.StartsWith('0x') ? s.Substring(2) : s, base));
  var hasSignBit := (base <> 10) and IsBigWithin(n.bits, 0, uint64(T.MaxValue) - uint64(T.MinValue));
  Result := hasSignBit ? T(LowBitsOfBig(n.bits)) : Narrowed&<T>(n);
end;

end.
