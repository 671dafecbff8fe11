//// a variable in a sum is read before a function changes it
var a, i: integer; s: string; m: array[1..3] of integer;
function G: integer; begin Inc(a); G := a end;
function H: string; begin s := 'z'; H := 'y' end;
begin
  a := 5; i := a + G; WriteLn(i); a := 5; i := a * G; WriteLn(i); a := 5; i := a - G; WriteLn(i); a := 5; WriteLn(a < G);
  s := 'a'; s := s + H; WriteLn(s); a := 1; m[a] := G; WriteLn(m[1], m[2])
end.
