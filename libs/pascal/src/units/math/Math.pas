unit Math;

{ The rarer mathematical routines; the everyday ones are in System. }

interface

type
  Float = real;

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

implementation

function Mean(const values: array of real): real;
begin
  Result := Sum(values) / Length(values);
end;

end.
