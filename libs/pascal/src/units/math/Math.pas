unit Math;

{ The rarer mathematical routines; the everyday ones are in System. }

interface

type
  Float = real;
  EInvalidArgument = class(EMathError);

const
  MinSingle = 1.5e-45;
  MaxSingle = 3.4e38;
  MinDouble = 5.0e-324;
  MaxDouble = 1.7e308;
  MaxExtended = MaxDouble;
  LessThanValue = -1;
  EqualsValue = 0;
  GreaterThanValue = 1;

/// The hyperbolic sine.
/// Гиперболический синус.
function Sinh(x: real): real; external;

/// The hyperbolic cosine.
/// Гиперболический косинус.
function Cosh(x: real): real; external;

/// The hyperbolic tangent.
/// Гиперболический тангенс.
function Tanh(x: real): real; external;

/// The cotangent.
/// Котангенс.
function Cotan(x: real): real; external;

/// The cotangent.
/// Котангенс.
function Cot(x: real): real; external name 'Cotan';

/// The angle of a point.
/// Полярный угол точки.
function ArcTan2(y, x: real): real; external;

/// The hypotenuse.
/// Гипотенуза.
function Hypot(x, y: real): real; external;

/// A logarithm to any base.
/// Логарифм по любому основанию.
function LogN(base, x: real): real; external;

/// Raises to a whole power.
/// Возводит в целую степень.
function IntPower(base: real; exponent: integer): real; external;

/// Rounds to a power of ten.
/// Округляет до степени десяти.
function RoundTo(x: real; digit: integer): real; external;

/// Whether two reals are close; without epsilon, to 12 digits.
/// Близки ли два вещественных числа; без epsilon — до 12 цифр.
function SameValue(a, b: real; epsilon: real = 0): boolean; external;

/// Whether a real is close to 0; without epsilon, within 1e-12.
/// Близко ли вещественное число к 0; без epsilon — в пределах 1e-12.
function IsZero(x: real; epsilon: real = 0): boolean; external;

/// Whether x lies between two bounds.
/// Лежит ли x между двумя границами.
function InRange(x, low, high: real): boolean; external;

/// The nearest value between two bounds.
/// Ближайшее значение между двумя границами.
function EnsureRange(x, low, high: integer): integer; overload; external;

/// The nearest value between two bounds.
/// Ближайшее значение между двумя границами.
function EnsureRange(x, low, high: real): real; overload; external;

/// One of two values.
/// Одно из двух значений, по условию.
function IfThen(condition: boolean; yes, no: integer): integer; overload; external;

/// One of two values.
/// Одно из двух значений, по условию.
function IfThen(condition: boolean; yes, no: real): real; overload; external;

/// The sum.
/// Сумма.
function Sum(const values: array of real): real; external;

/// The sum.
/// Сумма.
function SumInt(const values: array of integer): int64; external;

/// The arithmetic mean.
/// Среднее арифметическое.
function Mean(const values: array of real): real;

/// The least.
/// Наименьшее из значений.
function MinValue(const values: array of real): real; external;

/// The greatest.
/// Наибольшее из значений.
function MaxValue(const values: array of real): real; external;

/// The least.
/// Наименьшее из значений.
function MinIntValue(const values: array of integer): integer; external name 'MinValue';

/// The greatest.
/// Наибольшее из значений.
function MaxIntValue(const values: array of integer): integer; external name 'MaxValue';

/// From the smaller up to, but not including, the larger.
/// Случайное целое от меньшего до большего, не включая большее.
function RandomRange(from, upTo: integer): integer; external;

/// One of the values.
/// Одно из значений, наугад.
function RandomFrom(const values: array of integer): integer; external;

{ More functions, and statistics }

/// The secant.
/// Секанс.
function Sec(x: real): real;
/// The cosecant.
/// Косеканс.
function Csc(x: real): real;
/// The inverse hyperbolic sine.
/// Обратный гиперболический синус.
function ArcSinh(x: real): real;
/// The inverse hyperbolic cosine.
/// Обратный гиперболический косинус.
function ArcCosh(x: real): real;
/// The inverse hyperbolic tangent.
/// Обратный гиперболический тангенс.
function ArcTanh(x: real): real;
/// The sine and the cosine at once.
/// Синус и косинус сразу.
procedure SinCos(angle: real; var sine, cosine: real);
/// The quotient and the remainder at once.
/// Частное и остаток сразу.
procedure DivMod(dividend: integer; divisor: word; var quotient, remainder: word);
/// Rounds to a power of ten; a half goes away from 0.
/// Округляет до степени десяти; половина — от нуля.
function SimpleRoundTo(x: real; digit: integer = -2): real;
/// The order of two numbers: -1, 1, or 0 if they are close.
/// Порядок двух чисел: -1, 1 или 0, если они близки.
function CompareValue(a, b: real; epsilon: real = 0): integer;
/// A value above every number, to start a search for the least.
/// Значение больше любого числа, для начала поиска наименьшего.
function Infinity: real; external;
/// A value below every number.
/// Значение меньше любого числа.
function NegInfinity: real; external;
/// Whether it is Infinity or NegInfinity.
/// Бесконечно ли значение.
function IsInfinite(x: real): boolean;
/// Whether it is not a number.
/// Является ли значение нечислом.
function IsNan(x: real): boolean; external;
/// The sum of the squares.
/// Сумма квадратов.
function SumOfSquares(const values: array of real): real;
/// The length of a vector.
/// Длина вектора.
function Norm(const values: array of real): real;
/// The variance of a sample.
/// Выборочная дисперсия.
function Variance(const values: array of real): real;
/// The standard deviation of a sample.
/// Выборочное стандартное отклонение.
function StdDev(const values: array of real): real;
/// A random number of the normal distribution.
/// Случайное число с нормальным распределением.
function RandG(mean, deviation: real): real;

implementation

function Mean(const values: array of real): real;
begin
  Result := Sum(values) / Length(values);
end;

function SquaresAround(const values: array of real; centre: real): real;
var
  x: real;
begin
  Result := 0;
  Charge(Length(values), 1);
  for x in values do
    Result += Sqr(x - centre);
end;

function Sec(x: real): real;
begin
  Result := 1 / Cos(x);
end;

function Csc(x: real): real;
begin
  Result := 1 / Sin(x);
end;

function ArcSinh(x: real): real;
begin
  Result := Sign(x) * Ln(Abs(x) + Hypot(x, 1));
end;

function ArcCosh(x: real): real;
begin
  Result := Ln(x + Sqrt(x - 1) * Sqrt(x + 1));
end;

function ArcTanh(x: real): real;
begin
  Result := Ln((1 + x) / (1 - x)) / 2;
end;

procedure SinCos(angle: real; var sine, cosine: real);
begin
  sine := Sin(angle);
  cosine := Cos(angle);
end;

procedure DivMod(dividend: integer; divisor: word; var quotient, remainder: word);
begin
  quotient := dividend div divisor;
  remainder := dividend mod divisor;
end;

function SimpleRoundTo(x: real; digit: integer): real;
var
  scale: real;
begin
  scale := IntPower(10, -digit);
  Result := Int(x * scale + Sign(x) / 2) / scale;
end;

function CompareValue(a, b: real; epsilon: real): integer;
begin
  if SameValue(a, b, epsilon) then
    Result := EqualsValue
  else
    Result := IfThen(a < b, LessThanValue, GreaterThanValue);
end;

function IsInfinite(x: real): boolean;
begin
  Result := Abs(x) = Infinity;
end;

function SumOfSquares(const values: array of real): real;
begin
  Result := SquaresAround(values, 0);
end;

function Norm(const values: array of real): real;
begin
  Result := Sqrt(SumOfSquares(values));
end;

function Variance(const values: array of real): real;
begin
  Result := SquaresAround(values, Mean(values)) / Max(Length(values) - 1, 1);
end;

function StdDev(const values: array of real): real;
begin
  Result := Sqrt(Variance(values));
end;

function RandG(mean, deviation: real): real;
begin
  Result := mean + deviation * Sqrt(-2 * Ln(1 - Random)) * Cos(2 * Pi * Random);
end;

end.
