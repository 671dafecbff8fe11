unit Numbers;

{ The methods of numbers. }
{$lazy}

interface

function IsEven(Self: int64): boolean; extensionmethod := Self mod 2 = 0;
function IsOdd(Self: int64): boolean; extensionmethod := Self mod 2 <> 0;
function Divs(Self, divisor: integer): boolean; extensionmethod := Self mod divisor = 0;
function Divs(Self, divisor: int64): boolean; extensionmethod := Self mod divisor = 0;

/// A random real from a to b, rounded to so many digits.
/// Случайное вещественное от a до b, округлённое до digits знаков.
function RandomReal(a, b: real; digits: integer := 2): real := Round(Random(a, b), digits);

implementation

end.
