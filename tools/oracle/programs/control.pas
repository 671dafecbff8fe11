//// else binds to the nearest if
var a: integer; begin for a := 0 to 2 do if a > 0 then if a > 1 then Write('b') else Write('a') end.
//// and and or stop early
function T(n: integer): boolean; begin Write(n); T := n > 0 end; begin if T(0) and T(1) or T(2) or T(3) then WriteLn('!') end.
//// complete boolean evaluation
{$B+} var n: integer; function T: boolean; begin Inc(n); T := False end; begin if T and T then Write('?'); WriteLn(n) end.
//// for computes its limit once
var i, n: integer; begin n := 3; for i := 1 to n do begin n := 10; Write(i) end; for i := 5 to 4 do Write('never') end.
//// for reaches the top of its type
var b: byte; n: integer; begin for b := 250 to 255 do Inc(n); for b := 2 downto 0 do Inc(n); WriteLn(n) end.
//// for over characters and booleans
var c: char; b: boolean; begin for c := 'e' downto 'a' do Write(c); for b := False to True do Write(b) end.
//// break and continue in nested loops
var i, j: integer; begin for i := 1 to 3 do for j := 1 to 5 do begin if j = i then Continue; if j > 3 then Break; Write(i, j, ' ') end end.
//// continue in repeat tests the condition
var i: integer; begin repeat Inc(i); if Odd(i) then Continue; Write(i) until i >= 5; while True do begin Dec(i); if i < 2 then Break end; WriteLn(i) end.
//// case
var i: integer; begin for i := 0 to 7 do case i of 1, 2: Write('a'); 3..5: begin Write('b') end; 6: ; else Write('c'); Write('d') end end.
//// case of characters
var s: string; begin s := 'two'; case s[1] of 'a'..'m': Write(1); 'n'..'z': Write(2) end; case s[2] of 'w': Write(3) end end.
//// goto
label 10, done; var i, j: integer;
begin 10: Inc(i); if i < 3 then goto 10; for j := 1 to 9 do if j = i then goto done; Write('never'); done: WriteLn(i) end.
//// exit with and without a value
function F(n: integer): integer; begin if n < 0 then Exit(-1); Result := n; if n = 0 then Exit; Result := 9 end; begin WriteLn(F(-5), F(0), F(1)); Exit; WriteLn('never') end.
//// Halt
procedure Stop; begin Write('a'); Halt; Write('b') end; begin Stop; Write('c') end.
//// value and var parameters
procedure P(a: integer; var b: integer); begin a := a + 1; b := b + a end; var x: integer; begin x := 1; P(x, x); WriteLn(x) end.
//// var parameters alias
procedure P(var a, b: string); begin a := 'x'; b := b + 'y' end; var s: string; begin P(s, s); WriteLn(s) end.
//// const and out parameters
type R = record a, b: integer end; procedure P(const r: R; out n: integer); begin n := r.a + r.b end; var v: R; n: integer; begin v.a := 1; v.b := 2; P(v, n); WriteLn(n) end.
//// open arrays
function Sum(const a: array of integer): integer; var i: integer; begin Result := 0; for i := 0 to High(a) do Result := Result + a[i] end;
var s: array[5..6] of integer = (1, 2); d: array of integer; begin SetLength(d, 1); d[0] := 7; WriteLn(Sum(s), Sum(d), Sum([4, 5]), Sum([])) end.
//// open arrays by value and by reference
procedure A(x: array of integer); begin x[0] := 1 end; procedure B(var x: array of integer); begin x[1] := 2; A(x) end;
var s: array[1..2] of integer; begin A(s); B(s); WriteLn(s[1], s[2]) end.
//// default parameters
procedure P(a: integer; b: string = 'b'; c: real = 1); begin WriteLn(a, b, c:4:1) end; begin P(1); P(2, 'x'); P(3, 'y', 2) end.
//// overloads
procedure P(a: integer); overload; begin Write('i') end; procedure P(a: real); overload; begin Write('r') end;
procedure P(a: string); overload; begin Write('s') end; procedure P(a: char); overload; begin Write('c') end; procedure P(a, b: byte); overload; begin Write('2') end;
var b: byte; begin P(1); P(1.5); P('ab'); P('a'); P(1, 2); P(b); P(b / 2) end.
//// forward routines
function IsOdd(n: integer): boolean; forward; function IsEven(n: integer): boolean; begin IsEven := (n = 0) or IsOdd(n - 1) end;
function IsOdd; begin IsOdd := (n <> 0) and IsEven(n - 1) end; begin WriteLn(IsEven(10), IsOdd(10)) end.
//// nested routines see their own activation
procedure Outer(n: integer); var s: string;
  procedure Middle; procedure Inner; begin s := s + Chr(48 + n) end; begin Inner; if n > 0 then Outer(n - 1); Inner end;
begin s := ''; Middle; Write(s, ' ') end; begin Outer(2) end.
//// a nested routine sets the result
function F: integer; procedure Put; begin F := 4 end; begin Put end; begin WriteLn(F, F()) end.
//// names shadow
var x: integer; procedure P; var x: string; Length: integer; begin x := 'in'; Length := 2; Write(x, Length) end; begin x := 1; P; WriteLn(x, System.Length('abc')) end.
//// functions return records and arrays
type V = record x, y: integer end; T = array[1..2] of V;
function Make(x, y: integer): V; begin Make.x := x; Result.y := y end; function Pair: T; begin Result[1] := Make(1, 2); Result[2] := Make(Result[1].y, 4) end;
begin WriteLn(Make(5, 6).y, Pair[2].x) end.
//// calls inside arguments
function Add(a, b: integer): integer; begin Add := a + b end; begin WriteLn(Add(Add(1, 2), Add(Add(3, 4), 5)) * Add(1, 1)) end.
//// deep recursion
function Depth(n: integer; var s: string): integer; begin if n = 0 then s := 'bottom'; if n = 0 then Depth := 0 else Depth := Depth(n - 1, s) + 1 end;
var s: string; begin WriteLn(Depth(50000, s), s, Depth(3000, s)) end.
//// Ackermann
function A(m, n: integer): integer; begin if m = 0 then A := n + 1 else if n = 0 then A := A(m - 1, 1) else A := A(m - 1, A(m, n - 1)) end; begin WriteLn(A(2, 3), ' ', A(3, 6)) end.
//// the towers of Hanoi
procedure Move(n: integer; a, b, c: char); begin if n = 0 then Exit; Move(n - 1, a, c, b); Write(a, b, ' '); Move(n - 1, c, b, a) end; begin Move(3, 'A', 'B', 'C') end.
//// eight queens
type Used = set of 0..31; function Count(row: integer; c, d, e: Used): integer; var x: integer;
begin Result := Ord(row = 8); if row < 8 then for x := 0 to 7 do
  if not ((x in c) or (x + row in d) or (x - row + 7 in e)) then Inc(Result, Count(row + 1, c + [x], d + [x + row], e + [x - row + 7])) end;
begin WriteLn(Count(0, [], [], [])) end.
//// procedural parameters
type F = function(x: real): real; function Cube(x: real): real; begin Cube := x * x * x end;
function Area(g: F): real; var i: integer; begin Result := 0; for i := 1 to 100 do Result := Result + g(i / 100) / 100 end; begin WriteLn(Area(Cube):0:5) end.
//// procedural variables
procedure A; begin Write('a') end; procedure B; begin Write('b') end; var p: procedure; all: array[0..1] of procedure;
begin Write(Assigned(p)); p := A; p; all[0] := @B; all[1] := p; all[0]; all[1](); p := nil; WriteLn(Assigned(p)) end.
//// an index is computed once
var a: array[1..2] of integer; n: integer; function Next: integer; begin Inc(n); Next := n end; begin Inc(a[Next], 5); WriteLn(n, a[1]) end.
//// a local array in recursion
function F(n: integer): integer; var a: array[1..3000] of integer; begin a[3000] := n; if n > 0 then F(n - 1); F := a[3000] end; begin WriteLn(F(20)) end.
