//// integer arithmetic wraps at 32 bits
begin
  var a := 100000; var m := MaxInt;
  Println(a * a, m + 1, -m - 2, a * a div 7, a * a mod 1000, a * a > 0, a * a / 2, -(m + 1), m * 2 + 0.5);
  var wide: int64 := a * a; var x: real := a * a;
  Println(wide, x, int64(a) * a, Sqr(a), Sqr(a) * a, Abs(-a) * a, Succ(m), (m + m) div 2);
  var f := 1; for var k := 1 to 20 do f *= k; Println(f)
end.
//// small types widen to integer
begin
  var b: byte := 200; var w: word := 65535; var s: shortint := -128; var m: smallint := 32767;
  Println(b + b, b * b, b - 201, w * w, w + w, -s, m * m * m, not b, not w, b shl 24, s shr 1, -b);
  var c := b + b; c := c * 1000; Println(c); b += 100; Println(b)
end.
//// longword meets the others
begin
  var u: longword := 2000000000; var one: longword := 1; var i := -1; var b: byte := 2; var k := 2;
  Println(one - u, u * u, u + i, u * k, u * b, u + b, u * 3, one - 2, u div k, -u, not u);
  Println(u shl 1, u shl 2, u shr 1, u and i, u or one);
  var sum := u + k; sum := sum * 4; Println(sum, int64(1) * 100000 * 100000 * k)
end.
//// 64 bits wrap too
begin
  var w: int64 := int64.MaxValue; var u: uint64 := uint64.MaxValue; var k := 2;
  Println(w + 1, w * k, w div k, w mod 10, u + u, u div 2, u shr 1, w shl 1, -w shr 1)
end.
//// shr keeps the sign
begin
  var one := 1; var n := 33; var minus := -8; var w: int64 := 1;
  Println(one shl 31, minus shr 1, minus shr (n - 3), minus shl 29, w shl n, (one + one) shl 31, (minus * 2) shr 2, 1 shl (n - 2))
end.
//// constants
const Big = 3000000000; Half = 1 shl 30;
begin
  var k := 2;
  Println(Big * k, Half * k, 1 shl 31, -8 shr 1, $FFFFFFFF, -7 div 2, -7 mod 2, 7 mod -2)
end.
//// Round, Trunc and Length give integers
begin
  var x := 100000.4; var s := 'ab';
  Println(Round(x) * Round(x), Trunc(x) * Trunc(x), Floor(x) * Ceil(x), Length(s) * MaxInt, Ord(s[1]) * MaxInt);
  var n := Round(x); n := n * n; Println(n, Round(2.5), Round(3.5), Round(-2.5))
end.
//// Round of what no integer holds
begin
  var z := 0.0;
  try Println(Round(1e10 + z)) except Println('Round') end;
  try Println(Round(1 / z)) except Println('Round') end;
  try Println(Round(z / z)) except Println('Round') end;
  try Println(Trunc(1e10 + z)) except Println('Trunc') end;
  try Println(Trunc(z / z)) except Println('Trunc') end;
  try Println(Floor(1 / z)) except Println('Floor') end;
  try Println(Ceil(1e10 + z)) except Println('Ceil') end
end.
//// Infinity and NaN
begin
  var z := 0.0; var inf := 1 / z; var nan := z / z; var k := 0;
  Println(inf, -inf, nan, inf - inf, 1 / inf, 5 / k, k / k, 1e308 * (z + 10), Exp(1000 + z));
  Println(Ln(z), Ln(z - 1), Sqrt(z - 1), ArcSin(z + 2), Power(z - 8, 0.5), Power(z, -1), Sin(inf), Abs(-inf), Log10(z), Log2(z));
  Println(nan = nan, nan <> nan, nan < 1, nan >= 1, not (nan < 1), inf > 1e308, inf = inf);
  WriteLn(inf:10, nan:6:2, -inf:12:1, ' ' + inf, FloatToStr(nan));
  if nan > 0 then Print('above') else Print('not above');
  while nan <= 0 do break;
  Println(Int(inf), Frac(inf), Sqr(inf))
end.
//// reals as text
begin
  var z := 0.0; var s: single := 0.1;
  Println(1 / 3, 2 / 3, 0.1 + 0.2, 1e14, 1e15, 1e16, 123456789012345678.0, 0.0001, 0.00001, 1.5e-7, -z, 100.0, Pi, s, s * 3);
  WriteLn(Pi:10, '|', Pi:10:3, '|', 2.5:0:0, '|', 3.5:0:0, '|', 0.125:0:2, '|', 1.005:0:2, '|', -0.001:0:1, '|', 1e20:0:1);
  WriteLn(Pi:0:18, '|', 123456.789:3:1, '|', 1e-7:0:3, '|', 0.1:0:20, '|', 1234567890123456789.0:0:0);
  Println((1 / 3).ToString, Round(Pi, 2))
end.
//// widths
type Colour = (red, green);
begin WriteLn(5:4, '|', 'ab':4, '|', 'c':3, '|', true:6, '|', green:7, '|', 1.5:6:2, '|') end.
//// powers
begin var k := 2; Println(k ** 10, 2 ** -1, k ** 0.5, -k ** 2, k ** 40, 2 ** 3 ** 2) end.
//// sizes
begin Println(sizeof(integer), sizeof(longint), sizeof(int64), sizeof(real), sizeof(boolean), sizeof(byte)) end.
//// Sqr widens its argument
begin
  var b: byte := 200; var w: word := 65535; var u: longword := longword.MaxValue;
  Println(Sqr(b), Sqr(b) * 100000, Sqr(w), Sqr(u))
end.
