//// own routines hide the library's
function Sqrt(x: real): real; begin Sqrt := -1 end;
function Abs(x: integer): integer; begin Abs := -2 end;
function Length(s: string): integer; begin Length := -3 end;
procedure Inc(var x: integer); begin x := x + 100 end;
function Trim(s: string): string; begin Trim := 'own' end;
var n: integer;
begin n := 1; Inc(n); WriteLn(Sqrt(4.0):0:1, ' ', Abs(n), ' ', Length('ab'), ' ', n, ' ', Trim('ab')) end.
//// an own routine where the library's fits better
function Max(a, b: real): real; begin Max := -1 end;
function Random(n: longint): longint; begin Random := -2 end;
function UpCase(s: string): string; begin UpCase := 'own' end;
var a, b: integer; c: char;
begin a := 1; b := 2; c := 'x'; Write(Round(Max(a, b)), ' '); Write(Random(1), ' '); WriteLn(UpCase(c)) end.
//// variables and types take the library's names
type Text = array[1..2] of integer;
var Length, Pos, Input, Pi: integer; t: Text;
begin Length := 1; Pos := 2; Input := 3; Pi := 4; t[1] := 5; WriteLn(Length, Pos, Input, Pi, t[1]) end.
