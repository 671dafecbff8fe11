//// angles
uses Math;
var i: integer; x: real;
begin
  for i := -2 to 2 do
  begin
    x := i / 2;
    WriteLn(Tan(x):14:10, ArcSin(x):14:10, ArcCos(x):14:10, DegToRad(i * 45):14:10, RadToDeg(x):16:10);
    WriteLn(Cotan(x + 2):16:10, Cot(x + 3):16:10, Sinh(x):14:10, Cosh(x):14:10, Tanh(x):14:10);
    WriteLn(ArcTan2(x, 1):14:10, ArcTan2(x, -1):14:10, ArcTan2(x, 0):14:10, Hypot(x, -2):14:10)
  end
end.
//// ArcSin beyond 1
uses Math; var x: real; begin x := 2; Write('before'); Write(ArcSin(x):0:2) end.
//// logarithms and powers
uses Math;
var i: integer; zero: real;
begin
  for i := 1 to 4 do WriteLn(Log2(i * i):0:10, ' ', Log10(i * 250):0:10, ' ', LogN(3, i * 3):0:10);
  for i := -2 to 3 do WriteLn(Power(-2, i):0:4, ' ', Power(2, i / 2):0:10, ' ', IntPower(-1.5, i):0:10);
  zero := 0; WriteLn(Power(zero, zero):0:1, ' ', Power(zero, 2):0:1, ' ', IntPower(zero, 0):0:1)
end.
//// a root of a negative number
uses Math; var x: real; begin x := -8; Write('before'); Write(Power(x, 1 / 3):0:2) end.
//// a negative power of zero
uses Math; var x: real; begin x := 0; Write('before'); Write(IntPower(x, -1):0:2) end.
//// Floor, Ceil and Sign
uses Math;
var i: integer; x: real;
begin for i := -5 to 5 do begin x := i / 2; WriteLn(Floor(x), ' ', Ceil(x), ' ', Sign(x), ' ', Sign(i)) end end.
//// RoundTo
uses Math;
procedure Show(x: double; digit: integer); begin Write(RoundTo(x, digit):0:4, ' ') end;
begin
  Show(1234.5678, -2); Show(1234.5678, 0); Show(1234.5678, 2); Show(2.5, 0); Show(3.5, 0); Show(-2.5, 0); Show(1250, 2); Show(1350, 2);
  Show(0.125, -2); Show(0.375, -2); Show(1.235, -2); Show(1.245, -2); Show(1.005, -2); Show(2.675, -2); Show(1.115, -2);
  Show(0.15, -1); Show(0.35, -1); Show(1.15, -1); Show(-0.001, -2)
end.
//// Min, Max and IfThen
uses Math;
var a, b: integer; wide: int64; x: real;
begin
  a := -3; b := 2; wide := 5000000000; x := 2.5;
  WriteLn(Min(a, b), ' ', Max(a, b), ' ', Min(a, a), ' ', Max(wide, b), ' ', Min(-wide, b), ' ', Min(x, b):0:1, ' ', Max(x, b):0:1);
  WriteLn(IfThen(a < b, a, b), ' ', IfThen(a > b, a, b), ' ', IfThen(a < b, x, 0.5):0:1)
end.
//// SameValue and IsZero
uses Math;
const None: double = 0; Half: double = 0.5;
procedure Compare(a, b: double);
begin
  Write(SameValue(a, b), ' ', SameValue(a, b, None), ' ', SameValue(a, b, Half), ' ');
  WriteLn(IsZero(a - b), ' ', IsZero(a - b, None), ' ', IsZero(a - b, Half))
end;
begin Compare(1, 1); Compare(1, 1 + 1e-13); Compare(1, 1 + 1e-11); Compare(1, 1.5); Compare(-1, 1); Compare(1e15, 1e15 + 1) end.
//// InRange and EnsureRange
uses Math;
var i: integer; x: double;
begin
  for i := -2 to 3 do
  begin
    x := i * 0.75;
    WriteLn(InRange(i, -1, 2), ' ', InRange(x, 0, 1.5), ' ', InRange(i, 2, -1), ' ', EnsureRange(i, -1, 2), ' ', EnsureRange(x, -0.5, 1.25):0:2)
  end
end.
//// sums and extremes
uses Math;
const
  Reals: array[1..4] of double = (2.5, -1, 7, 0.25);
  Wholes: array[0..2] of longint = (4, -2, 9);
  Large: array[0..1] of longint = (2000000000, 2000000000);
begin
  WriteLn(Sum(Reals):0:2, ' ', Mean(Reals):0:4, ' ', MinValue(Reals):0:2, ' ', MaxValue(Reals):0:2);
  WriteLn(SumInt(Wholes), ' ', MinIntValue(Wholes), ' ', MaxIntValue(Wholes), ' ', SumInt(Large))
end.
//// RandomRange and RandomFrom
uses Math;
const Choices: array[0..1] of longint = (-3, 3);
var seen: array[-3..3] of boolean; i: integer;
begin
  for i := 1 to 2000 do begin seen[RandomRange(2, -1)] := True; seen[RandomFrom(Choices)] := True end;
  for i := -3 to 3 do Write(seen[i], ' ');
  WriteLn(RandomRange(5, 5))
end.
