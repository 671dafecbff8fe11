{ Sines, exponents and logarithms. }
var
  i: integer;
  sum: real;
begin
  sum := 0;
  for i := 1 to 2000000 do
    sum := sum + Sin(i) * Cos(i) + Exp(1 / i) + Ln(i);
  WriteLn(sum:0:1);
end.
