//// every argument of Write is computed before any is written < "4 5\n"
var n: integer;
function Loud(k: integer): integer; begin Write('<', k, '>'); n += 1; Result := k end;
begin
  WriteLn('a', n, Loud(1), 'b', n, Loud(2));
  Println('sum', ReadInteger('first?') + ReadInteger('second?'))
end.
//// operands and targets are found from left to right
type P = ^R; R = record v: integer end;
var a, i: integer; s: string; m: array[1..3] of integer; d: array of integer; x: real; q, first: P;
function G: integer; begin Inc(a); x := x + 1; Result := a end;
function H: string; begin s := 'z'; Result := 'y' end;
function Moved: integer; begin New(q); q^.v := 0; Result := 9 end;
function Next(var v: integer): integer; begin Inc(v); Result := v end;
procedure Local; var v: integer; begin v := 5; WriteLn(v + Next(v)) end;
begin
  a := 5; i := a + G; WriteLn(i); a := 5; WriteLn(a * G); a := 5; WriteLn(a < G); a := 5; a += G; WriteLn(a);
  x := 0.5; WriteLn(x + G * 0); s := 'a'; s := s + H; WriteLn(s); Local;
  a := 1; m[a] := G; WriteLn(m[1], m[2]); SetLength(d, 3); a := 1; d[a] := G; WriteLn(d);
  New(q); first := q; q^.v := Moved; WriteLn(first^.v, q^.v)
end.
//// powers by Exp and Ln
var a, n: integer;
begin for a := 2 to 12 do begin for n := 1 to 7 do Write(Trunc(Exp(n * Ln(a))), ' '); WriteLn end end.
//// SetLength to the same length keeps both names
var a, b: array of integer;
begin SetLength(a, 3); b := a; SetLength(b, 3); b[1] := 5; SetLength(b, 4); b[2] := 6; WriteLn(a, b) end.
