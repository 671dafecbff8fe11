//// the methods of numbers
##
var (n, x) := (12, -2.5);
Println(n.IsEven, n.IsOdd, n.Divs(4), n.NotDivs(5), n.DivsAny(5, 6), n.DivsAll(2, 5), n.Between(20, 10), n.InRange(1, 5), x.Between(-3, 0), n.Sqr, n.Sqrt);
Println(n.Clamp(1, 10), n.Clamp(20, 30), n.ClampTop(15), n.ClampBottom(15), x.Clamp(0, 1), x.Floor, x.Ceil, x.Round, x.Trunc, Pi.Round(2));
Println(E, MaxByte, MaxShortInt, MaxSmallInt, MaxWord, MaxLongWord, MaxInt64, MaxUInt64, MaxReal, MaxDouble, MinReal, MinDouble, MaxSingle, MinSingle);
//// the least and the greatest
##
Println(Min(3, 1, 2), Max(1, 2.5, 2), Max(1, 2, 3, 4, 5), Min('b', 'a'), Max('ab', 'bb'), Max(2bi, 3bi), Min('c', 'b', 'a'), Max('a', 'b', 'c'));
Println(Max((1, 2), (1, 3)), Max(Arr(1, 5, 2)), Min(Arr(1.5, 0.5)), Max(byte(1), 300), Max(int64(5), 2));
//// random values stay in their ranges
##
Randomize(5); var first := Random(1000000); Randomize(5); Println(first = Random(1000000));
Println(Random(int64(1)), Random(longword(1)), Random(byte(1)), Random(0.5) < 0.5, Random('a', 'a'), Random(3..3), Random(1.5..1.5), Random('b'..'b'), RandomReal(2, 2));
Println(Random2(1), Random2(4, 4), Random2('a', 'a'), Random2(2..2), Random3(1), Random3(1.5, 1.5), Random2[1] < 1, Random3[2] < 1);
//// Math
##
uses System;
Println(Math.PI, Math.E, Math.Abs(-2), Math.Abs(-2.5), Math.Min(1, 2), Math.Max(1, 2.5), Math.Sign(-3), Math.Sqrt(2), Math.Pow(2, 10), Math.Exp(1));
Println(Math.Log(10), Math.Log(8, 2), Math.Log10(1000), Math.Sin(1), Math.Cos(1), Math.Tan(1), Math.Sinh(1), Math.Cosh(1), Math.Tanh(1));
Println(Math.Asin(0.5), Math.Acos(0.5), Math.Atan(1), Math.Atan2(1, -1), Math.Truncate(-2.7), Math.Floor(-2.5), Math.Ceiling(2.1), Math.Floor(1e12 + 0.5));
Println(Math.Round(StrToFloat('2.5')), Math.Round(2.345, 1), Math.Round(-2.5, MidpointRounding.AwayFromZero), Math.Round(0.125, 2, MidpointRounding.AwayFromZero));
var rest: integer;
Println(Math.DivRem(17, 5, rest), rest, Math.BigMul(MaxInt, 2), System.Math.Sqrt(4));
//// Convert
##
Println(Convert.ToInt32('12'), Convert.ToInt32(2.5), Convert.ToInt32('a'), Convert.ToInt32(True), Convert.ToInt32(int64(7)), Convert.ToInt32(object(3.5)));
Println(Convert.ToByte(200), Convert.ToInt16('-5'), Convert.ToUInt32(4e9), Convert.ToInt64('5000000000'), Convert.ToUInt64(MaxUInt64));
Println(Convert.ToInt32('101', 2), Convert.ToInt32('0xFF', 16), Convert.ToInt32('FFFFFFFF', 16), Convert.ToByte('17', 8), Convert.ToUInt32('FFFFFFFF', 16), Convert.ToInt64('-12', 10));
Println(Convert.ToString(10, 2), Convert.ToString(255, 16), Convert.ToString(-1, 8), Convert.ToString(-5, 10), Convert.ToString(int64(-2), 16), Convert.ToString(2.5));
Println(Convert.ToDouble('1.5'), Convert.ToDouble(2), Convert.ToDouble(True), Convert.ToDouble(object(4)), Convert.ToSingle(1 / 3));
Println(Convert.ToBoolean(2), Convert.ToBoolean('false'), Convert.ToChar(1103), Convert.ToChar('x'));
try Convert.ToByte(256) except on e: System.OverflowException do Print('overflow') end;
try Convert.ToInt32('12', 2) except on e: System.FormatException do Print('format') end;
try Convert.ToString(5, 3) except on e: System.ArgumentException do Print('base') end;
//// the routines of the simple types
##
var (n, x, truth) := (5, 0.0, False);
Println(integer.Parse(' -12 '), integer.TryParse('x', n), n, integer.TryParse('2147483648', n), integer.TryParse('+7', n), n);
Println(byte.Parse('255'), shortint.Parse('-1'), word.Parse('1'), smallint.Parse('2'), longword.Parse('4000000000'), int64.Parse('-5000000000'), uint64.Parse('18446744073709551615'));
Println(real.Parse('2.5'), double.TryParse('1e3', x), x, real.MaxValue, real.MinValue, real.Epsilon, single.MaxValue, single.MinValue, single.Epsilon, single.Parse('0.1'));
Println(real.NaN, real.PositiveInfinity, real.NegativeInfinity, real.IsNaN(0 / x * real.NaN), real.IsNaN(x), real.IsInfinity(-1 / 0), real.IsPositiveInfinity(-1 / 0), real.IsNegativeInfinity(-1 / 0));
Println(boolean.Parse(' TRUE'), boolean.TryParse('yes', truth), boolean.TryParse('true', truth), truth);
Println(byte.Parse('256'));
//// BigInteger's operators
##
var a := BigInteger.Parse('12345678901234567890123');
var b: BigInteger := -1000;
var none: BigInteger;
Println(a + b, a - 1, 2 * a, a div b, a mod b, -a, a / b, 7bi / 2, a ** 2, none, a and 255bi, b or 7bi, a shl 70, b shr 3);
Println(a = a + 0, a <> b, a < b, a <= a, b > -1001, 0 >= b, none = 0, a.CompareTo(b), a.Equals(a * 1));
a += 1; a *= 2; a -= b; Println(a, $'{b,7}');
Println(integer(b), int64(b), real(a), byte(200bi), longword(5bi), uint64(2bi ** 63), BigInteger(2.9), BigInteger(MaxInt64), new BigInteger(5), new BigInteger(1e20));
try Print(integer(a)) except on e: System.OverflowException do Print('overflow') end;
Println(a div none);
//// BigInteger's routines
##
var a := BigInteger.Parse('-100000000000000000000');
var rest: BigInteger;
Println(a.Sign, a.IsZero, a.IsOne, a.IsEven, 64bi.IsPowerOfTwo, 65bi.IsPowerOfTwo, BigInteger.Zero, BigInteger.One, BigInteger.MinusOne, a.ToString.Length);
Println(BigInteger.Abs(a), BigInteger.Negate(a), BigInteger.Add(a, 1), BigInteger.Subtract(a, 1), BigInteger.Multiply(a, 2), BigInteger.Divide(a, 7), BigInteger.Remainder(a, 7));
Println(BigInteger.DivRem(17, 5, rest), rest, BigInteger.Compare(a, 1), BigInteger.Min(a, 1), BigInteger.Max(a, 1), BigInteger.Pow(3, 50), BigInteger.ModPow(7, 1000, 1009));
Println(BigInteger.GreatestCommonDivisor(a, 48), Round(BigInteger.Log(-a), 9), Round(BigInteger.Log(2bi ** 5000, 2), 9), Round(BigInteger.Log10(-a), 9), BigInteger.TryParse('1x', rest), BigInteger.TryParse('12', rest), rest);
Println(Abs(a), Sqr(a), Power(2bi, 70), Sign(a), Odd(a), Abs(-5), Sqr(3), Power(2, 3), Sign(-2), (-a).Sqrt, '99999999999999999999'.ToBigInteger + 1);
Println(RoundBigInteger(2.5), TruncBigInteger(-1e20), 3.5.RoundBigInteger, 3.5.TruncBigInteger);
//// sequences of BigInteger
##
Println(Range(1bi, 25bi).Product, Range(10bi, 1bi, -4bi), Range(1, 30).Select(n -> BigInteger(n) ** 20).Sum, Arr(3bi, 1bi, 2bi).Order, Arr(3bi, 1bi).Max);
Println(HSet(2bi ** 70, 4bi ** 35, 0bi, 1bi - 1).Count, Dict((10bi, 'a'))[5bi * 2], Range(1, 3));
//// Complex
##
var z := Cplx(3, -4);
var w: Complex;
w := (1, 2);
Println(z, z.ToString, z.Real, z.Imaginary, z.Magnitude, z.Phase, z.Conjugate, Conjugate(w), Abs(z), Complex.Abs(w), new Complex(1, 0.5));
Println(z + w, z - 1, 2 * z, z * w, z / w, w / Cplx(2, 1), -z, z = w, z <> w, Complex.Zero, Complex.One, Complex.ImaginaryOne);
z += w; w := (0.5, 1); Print(z, w); w := (1, 0.5); Print(w); w := (0.5, 0.5); Println(w);
foreach var each in |Sqrt(z), Sqrt(Cplx(-4, 0)), Complex.Sqrt(-z), Exp(w), Ln(z), Log(z), Log10(z), Sin(w), Cos(w), Power(z, w), z ** w, Complex.Pow(z, 2),
  CplxFromPolar(2, 1), Complex.FromPolarCoordinates(1, 2)| do
  Print($'{each:f9}');
Println(Sqrt(4), Exp(0), Sin(0));
