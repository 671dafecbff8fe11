//// only a narrow variable in a sum is read before a function changes it
var a, i: integer; long, sum: longint; b: byte; s: string; m: array[1..3] of integer;
function G: integer; begin Inc(a); Inc(long); Inc(b); G := a end;
function H: string; begin s := 'z'; H := 'y' end;
begin
  a := 5; i := a + G; WriteLn(i); a := 5; i := a * G; WriteLn(i); a := 5; i := a - G; WriteLn(i); a := 5; WriteLn(a < G);
  a := 0; long := 5; sum := long + G; WriteLn(sum); a := 0; b := 5; sum := b + G; WriteLn(sum);
  s := 'a'; s := s + H; WriteLn(s); a := 1; m[a] := G; WriteLn(m[1], m[2])
end.
