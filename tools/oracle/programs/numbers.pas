//// wrap-around of each integer type
var b: byte; h: shortint; w: word; m: smallint; i: integer; c: cardinal;
begin b := 255; h := 127; w := 65535; m := 32767; i := MaxInt; c := 4294967295;
  Inc(b); Inc(h); Inc(w); Inc(m); Inc(i); Inc(c); WriteLn(b, ' ', h, ' ', w, ' ', m, ' ', i, ' ', c) end.
//// wrap-around below zero
var b: byte; w: word; c: cardinal; begin b := 0; w := 0; c := 0; Dec(b); Dec(w, 2); c := c - 3; WriteLn(b, ' ', w, ' ', c) end.
//// intermediate results keep 64 bits
var i: integer; begin i := 2000000000; WriteLn(i + i, ' ', i * i, ' ', (i + i) div 2, ' ', i * i mod 1000000007) end.
//// int64 factorials overflow exactly
var f: int64; i: integer; begin f := 1; for i := 1 to 25 do begin f := f * i; WriteLn(f) end end.
//// int64 compares beyond a double
var a, b: int64; begin a := 9007199254740992; b := a + 1; WriteLn(a = b, a < b, b - a, ' ', b mod 10, ' ', -b div 3, Odd(b)) end.
//// uint64
var q: uint64; begin q := High(uint64); WriteLn(q, ' ', q div 10, ' ', q shr 60); q := q + 2; WriteLn(q) end.
//// bounds of the types
begin WriteLn(Low(byte), High(word), Low(integer), High(cardinal), Low(int64), High(int64), Low(shortint), High(boolean)) end.
//// div and mod of negatives
var a, b: integer; begin for a := -7 to -6 do for b := -2 to 3 do if b <> 0 then Write(a div b, ',', a mod b, ' ') end.
//// shifts
var i: integer; b: byte; c: cardinal;
begin i := -8; b := 200; c := 1; WriteLn(i shr 1, ' ', i shl 2, ' ', b shl 4, ' ', c shl 31, ' ', 1 shl 33, ' ', (i + i) shr 1) end.
//// bitwise operators
var a: integer; b: byte; c: cardinal;
begin a := -6; b := 200; c := $F0F0F0F0; WriteLn(a and b, ' ', a or 1, ' ', not a, ' ', not b, ' ', not c, ' ', c xor $FF, ' ', c and a) end.
//// a congruential generator
var s: int64; i: integer; begin s := 1; for i := 1 to 5 do begin s := (s * 1103515245 + 12345) mod 2147483648; WriteLn(s) end end.
//// an FNV hash
var h: cardinal; c: char; begin h := 2166136261; for c := 'a' to 'z' do h := (h xor Ord(c)) * 16777619; WriteLn(h) end.
//// casts
var i: integer; begin i := 1000; WriteLn(byte(i), ' ', shortint(i), ' ', word(-i), ' ', char(65), boolean(1), integer('a'), ' ', cardinal(-i)) end.
//// precedence
begin WriteLn(2 + 3 * 4, ' ', -2 * 3 + 1, ' ', 7 div 2 * 2, ' ', 1 + 2 shl 2, ' ', not True or True, ' ', 2 - 3 - 4, ' ', - - 3) end.
//// Abs, Sqr, Odd, Succ and Pred
var i: integer; begin i := -5; WriteLn(Abs(i), Sqr(i), Odd(i), Succ(i), Pred(i)); i := 70000; WriteLn(Sqr(i)) end.
//// Lo and Hi
var w: word; begin w := $1234; WriteLn(Lo(w), ' ', Hi(w), ' ', $ff) end.
//// sixteen-bit Turbo Pascal
{$mode tp} var i: integer; begin i := 32767; i := i + 1; WriteLn(i, ' ', SizeOf(i), ' ', High(integer)) end.
//// reals without a format
var r: real; begin r := 1 / 3; WriteLn(r); WriteLn(-r * 1000); r := 0; WriteLn(r); r := 1e100; WriteLn(r); WriteLn(1.5) end.
//// reals with a width
var r: real; w: integer; begin r := -123.456; for w := 1 to 26 do WriteLn(r:w) end.
//// reals with decimals
var r: real; d: integer; begin r := 2 / 3; for d := 0 to 20 do WriteLn(r * 100:8:d) end.
//// rounding of halves in Write
const v: array[1..9] of real = (0.5, 1.5, 2.5, 0.125, 1.005, 2.675, 9.995, -0.001, 0.045);
var i: integer; begin for i := 1 to 9 do WriteLn(v[i]:0:0, ' ', v[i]:0:2, ' ', v[i]:0:1) end.
//// large and tiny reals
var r: real; begin r := 1e22; WriteLn(r:0:1); r := 1e-7; WriteLn(r:0:3, ' ', r:0:9, r:12); r := 999.9996; WriteLn(r:0:3, r:9) end.
//// Round goes to even
var i: integer; r: real; begin for i := -5 to 5 do begin r := i + 0.5; Write(Round(r), ':', Trunc(r), ' ') end end.
//// Int and Frac
var r: real; begin r := -3.75; WriteLn(Int(r):0:1, Frac(r):6:2, Abs(r):5:2, Sqr(r):8:4) end.
//// elementary functions
var x: real; begin x := 0.7; WriteLn(Sin(x):0:10, Cos(x):13:10, ArcTan(x):13:10, Exp(x):13:10, Ln(x):14:10, Sqrt(x):13:10, Pi:13:10) end.
//// single precision
var s: single; begin s := 0.1; WriteLn(s, s:12:9); s := 16777216; s := s + 1; WriteLn(s:0:0) end.
//// integers mix with reals
var i: integer; r: real; begin i := 7; r := i / 2; WriteLn(r:0:1, i > r, i = 7.0, 0 * -i / 1:5:1) end.
//// the Math unit
uses Math;
begin WriteLn(Max(2, 3), Min(2.5, 1):4:1, Power(2, 10):7:1, Floor(-1.5), Ceil(1.2), Sign(-4), Hypot(3, 4):4:1, Log10(1000):4:1, IntPower(3, 3):5:1) end.
//// more of the Math unit
uses Math; var a: array[1..3] of double = (1, 2, 6);
begin WriteLn(ArcTan2(1, -1):0:5, DegToRad(90):8:5, Sum(a):4:1, Mean(a):4:1, MaxValue(a):4:1, EnsureRange(9, 1, 5), InRange(2, 1, 3), RoundTo(1.234, -2):5:2) end.
//// integer widths
begin WriteLn(5:4, -5:4, 12345:2, 'x':3, 'abc':5, True:6, '|', 7:0) end.
//// constant expressions
const N = 4; M = N * N - 1; Half = M / 2; Name = 'n' + 'm'; Last = Chr(Ord('a') + N); Big = N > 3; Root = Round(Sqrt(M));
var a: array[-N..M div 2] of byte; begin WriteLn(M, Half:4:1, Name, Last, Big, Root, Length(a)) end.
//// SizeOf
type R = record a: byte; b: integer; c: word end; P = packed record a: byte; b: integer end;
begin WriteLn(SizeOf(R), ' ', SizeOf(P), ' ', SizeOf(real), SizeOf(char), SizeOf(int64), ' ', SizeOf(shortstring)) end.
//// compound assignment
var i: integer; r: real; s: string; begin i := 5; i += 2; i *= 3; i -= 1; r := 9; r /= 2; s := 'a'; s += 'b'; WriteLn(i, r:4:1, s) end.
//// subranges are stored in the smallest type
var d: 0..9; i: integer; begin i := 260; d := i; WriteLn(d, ' ', Low(d), High(d), SizeOf(d)) end.
//// modular power
var b, e, r: int64;
begin b := 123456789; e := 987654321; r := 1;
  while e > 0 do begin if Odd(e) then r := r * b mod 1000000007; b := b * b mod 1000000007; e := e shr 1 end; WriteLn(r) end.
//// Newton's square root
var x, last: real; begin x := 2; repeat last := x; x := (x + 2 / x) / 2 until Abs(x - last) < 1e-12; WriteLn(x) end.
//// int64 in arrays, records and parameters
type R = record v: int64 end; var a: array[1..2] of R;
function Next(n: int64): int64; begin Next := n + 1 end;
begin a[1].v := High(int64) - 5; a[2] := a[1]; a[2].v := Next(a[2].v); WriteLn(a[2].v, ' ', Abs(-a[1].v), a[1].v / 1e18:6:2) end.
