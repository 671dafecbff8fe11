//// Floor and Ceil beyond 32 bits
uses Math; var x: real; begin x := 3e9; WriteLn(Floor(x), ' ', Ceil(-x)) end.
//// a failed conversion clears its variable
uses SysUtils; var n: longint; begin n := 7; Write(TryStrToInt('12x', n)); WriteLn(n) end.
//// strings of more than 255 characters
uses SysUtils, StrUtils;
var s: string;
begin
  s := StringOfChar('a', 300); WriteLn(Length(s), ' ', Length(DupeString('ab', 200)), ' ', Length(StringOfChar('a', 300)));
  Insert('xyz', s, 2); WriteLn(Length(s), Copy(s, 1, 5)); s := Concat(s, s); WriteLn(Length(s))
end.
//// a count that reaches past every string
var s: string; n: integer; begin s := 'abc'; n := 0; SetLength(s, n); WriteLn(Length(s), Copy('abc', 2, MaxInt)); s := 'abc'; Delete(s, 2, MaxInt); WriteLn(s) end.
//// large and small reals as text
uses SysUtils;
procedure Show(x: double);
begin WriteLn(FloatToStrF(x, ffFixed, 15, 2), ' ', FloatToStrF(x, ffNumber, 15, 0), ' ', FloatToStrF(x, ffGeneral, 3, 0), ' ', Format('%f %g %e', [x, x, x]), ' ', FormatFloat('0.00', x)) end;
begin Show(1e12); Show(-999.995); Show(1.005); Show(0.0625); Show(1e-7) end.
//// a negative number in Format's hexadecimal
uses SysUtils; var n: longint; wide: int64; begin n := -1; wide := -1; WriteLn(Format('%x %u %x %d', [n, n, wide, wide])) end.
//// Sqr and Abs at the ends of a type
var i: integer; n: longint;
begin i := Low(integer); n := 100000; WriteLn(Abs(i), ' ', Sqr(n), ' ', Odd(i), Odd(High(integer))) end.
//// Exp beyond the reals
var x: real; begin x := 20000; Write('before'); x := Exp(x); Write('after') end.
//// the mean of one value, and Cotan of zero
uses Math; const One: array[0..0] of double = (2.5); var x: real;
begin WriteLn(Mean(One):0:1); x := 0; x := Cotan(x); Write('after') end.
