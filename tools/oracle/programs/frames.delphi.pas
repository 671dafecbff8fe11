//// a computed record passed as const
type R = record c: char; p: ^integer; s: string end;
function Make(n: integer): R;
begin Result.c := Chr(64 + n); New(Result.p); Result.p^ := n; Str(n * 11, Result.s) end;
procedure Show(const a, b: R);
var pad: array[1..20] of integer; i: integer;
begin for i := 1 to 20 do pad[i] := -1; WriteLn(a.c, a.p^, a.s, b.c, b.p^, b.s, pad[3]) end;
begin Show(Make(1), Make(2)) end.
//// a result that is read while its target is an argument
type R = record a, b: integer end; V = array[1..3] of integer;
var x: R; w: V;
function Swapped(const p: R): R; begin Result.a := p.b; Result.b := p.a end;
function Turned(var p: V): V; begin Result[1] := p[3]; Result[2] := p[1]; Result[3] := p[2] end;
begin
  x.a := 1; x.b := 2; x := Swapped(x); WriteLn(x.a, x.b); x := Swapped(Swapped(x)); WriteLn(x.a, x.b);
  w[1] := 1; w[2] := 2; w[3] := 3; w := Turned(w); WriteLn(w[1], w[2], w[3], Turned(w)[2]);
  with Swapped(x) do WriteLn(a, Swapped(x).b, b)
end.
//// small variables by reference, and counters that lie in bytes
var b: byte; c: char; f: boolean; s: single; w: word; t: string[3]; q: int64;
procedure All(var b: byte; var c: char; var f: boolean; var s: single; var q: int64);
begin Inc(b, 200); c := Succ(c); f := not f; s := s / 4; q := q * q end;
procedure Look(var w: word); begin Write(w, ' ') end;
function Bumped(n: byte; k: shortint): integer;
  procedure Bump(var x: byte); begin Inc(x, 100) end;
begin Bump(n); Result := n + k end;
begin
  b := 100; c := 'a'; f := False; s := 1; q := 3000000001; All(b, c, f, s, q); WriteLn(b, c, f, s:5:2, ' ', q);
  w := 65533; while w > 0 do begin Look(w); Inc(w) end;
  t := 'abcdef'; WriteLn(t, Length(t), ' ', Bumped(200, -5))
end.
//// leaving loops and handlers from deep inside
uses SysUtils;
function Find(n: integer): string;
var i, j: integer;
begin
  Result := 'none';
  for i := 1 to 3 do
    try
      for j := 1 to 3 do
        try
          if j = 2 then Continue;
          if i * j = n then Exit(IntToStr(i) + IntToStr(j));
          if i = 2 then Break
        finally Write('.') end
    finally Result := Result + '!' end
end;
procedure Fall(n: integer); var s: string;
begin s := IntToStr(n); if n = 0 then raise EConvertError.Create('deep');
  try Fall(n - 1) except on e: EConvertError do if n mod 1000 = 0 then raise EConvertError.Create(e.Message + s) else raise end end;
begin WriteLn(Find(3), Find(9), Find(7)); try Fall(3000) except on e: Exception do WriteLn(e.Message) end end.
//// an array that moves while its element is assigned
var a: array of integer; m: array of array of string; i: integer;
function Grow: integer; begin SetLength(a, Length(a) * 40); Result := Length(a) end;
begin
  SetLength(a, 1); a[0] := 5; i := Grow; a[1] := i; WriteLn(a[0], ' ', a[1], ' ', a[39]);
  SetLength(a, 1); SetLength(a, 2); WriteLn(a[1]);
  SetLength(m, 2, 2); m[1, 1] := 'x'; m[0] := m[1]; SetLength(m[0], 3); m[0, 1] := 'y'; SetLength(m, 3, 4);
  WriteLn(m[0, 1], m[1, 1], Length(m[2]), m[2, 3] = '')
end.
//// long strings that are edited under two names
var a, b: string; i: integer; all: array[1..3] of string;
procedure Edit(s: string; var t: string); begin s[1] := '1'; t[2] := '2'; t := t + s[1]; Write(Copy(s, 1, 3), ' ') end;
begin
  a := StringOfChar('a', 3000); b := a; b[3000] := 'z'; Edit(a, b); WriteLn(Copy(a, 1, 3), Copy(b, 1, 3), Copy(b, 2999, 9));
  for i := 1 to 3 do begin a := Chr(48 + i) + a + Chr(48 + i); all[i] := a; a[1500] := '#' end;
  WriteLn(Pos('#', all[1]), ' ', Pos('#', all[2]), ' ', Copy(all[3], 1, 4), all[1] < all[2], all[3] = a);
  Delete(a, 4, 2990); Insert('-', a, 3); WriteLn(a); SetLength(b, 2); WriteLn(b)
end.
//// procedure values in records, arrays and objects
type F = function(x: integer): integer; M = function(x: integer): integer of object;
  T = class k: integer; function Add(x: integer): integer; virtual; end;
  U = class(T) function Add(x: integer): integer; override; end;
function T.Add(x: integer): integer; begin Result := x + k end;
function U.Add(x: integer): integer; begin Result := inherited Add(x) * 2 end;
function Twice(x: integer): integer; begin Result := 2 * x end;
function Square(x: integer): integer; begin Result := x * x end;
var r: packed record b: byte; g: F; h: M end; all: array[0..1] of F; o: T;
begin
  all[0] := Twice; all[1] := Square; r.g := all[1]; o := U.Create; o.k := 3; r.h := o.Add; o := nil;
  WriteLn(all[0](all[1](r.g(r.h(1)))), ' ', Assigned(r.g)); r.g := nil; WriteLn(Assigned(r.g))
end.
//// wide integers in memory and in comparisons
var a: array[1..3] of int64; u: uint64; i: integer; q: int64; r: record b: byte; c: cardinal end;
begin
  a[1] := High(int64); a[2] := Low(int64); a[3] := a[1] - 1; u := High(uint64); r.c := 4000000000;
  WriteLn(a[1] > a[3], a[1] = a[3] + 1, a[2] < a[3], ' ', a[1] div 7, ' ', a[2] mod 1000, ' ', u, ' ', u shr 60, ' ', r.c + r.c);
  for i := 1 to 3 do case a[i] of High(int64): Write('max '); -5..5: Write('small '); else Write('other ') end;
  q := a[3]; Inc(q); Dec(a[3], 9); WriteLn(q, ' ', a[3], Odd(q), ' ', Abs(a[2] + 1), ' ', q / 2:0:0)
end.
//// a long string as a stack
var s, kept: string; i: integer;
begin
  for i := 1 to 3000 do begin SetLength(s, Length(s) + 1); s[i] := Chr(97 + i mod 26) end;
  kept := s;
  for i := 1 to 1500 do begin s := s + ')'; Delete(s, Length(s) - 1, 2) end;
  s := Copy(s, 1, Length(s) - 1) + '#'; Delete(s, 2, 1490); WriteLn(s, Copy(kept, 1498, 5));
  SetLength(kept, 1100); kept := kept + '+'; WriteLn(Copy(kept, 1098, 9), Length(kept))
end.
//// an array grows while a routine has it as a parameter
type T = array of integer; var a, kept: T;
procedure GrowOwn(x: T); begin SetLength(x, 4); x[0] := 7 end;
procedure GrowGlobal(x: T); begin SetLength(a, 4); a[0] := 8; Write(Length(x), x[0]) end;
procedure Keep(const x: T); begin kept := x end;
begin
  SetLength(a, 2); SetLength(a, 3); a[0] := 1; GrowOwn(a); Write(Length(a), a[0], ' '); GrowGlobal(a);
  SetLength(a, 3); Keep(a); SetLength(a, 4); a[0] := 9; WriteLn(' ', Length(kept), kept[0])
end.
//// under range checks a long string ends where it ends
{$R+} var s: string; i: integer;
begin s := 'abc'; i := 6; Write('before'); Write(s[i]) end.
