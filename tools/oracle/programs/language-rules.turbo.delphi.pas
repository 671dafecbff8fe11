//// an open array is copied
procedure Change(a: array of integer); begin a[0] := 9; Write(Low(a), High(a)) end;
var r: array[5..6] of integer;
begin Change(r); WriteLn(r[5]) end.
//// a counter after its loop
var i: integer;
begin for i := 1 to 3 do ; Write(i); for i := 3 downto 1 do ; Write(i); for i := 7 to 1 do ; WriteLn(i) end.
//// a nested routine hides an outer one that fits better
procedure Show(n: integer); begin Write('outer') end;
procedure Test; procedure Show(x: real); begin Write('inner') end; var k: integer; begin k := 1; Show(k) end;
begin Test; Show(1) end.
//// real division by zero
var z: real;
begin z := 0; Write('before'); Write(1 / z) end.
//// the root of a negative number
var z: real;
begin z := -1; Write('before'); Write(Sqrt(z)) end.
//// a range check on what is read < "300"
{$R+}
var b: byte;
begin Write('before'); Read(b); Write(b) end.
//// a range check on integer
{$R+}
var i: integer; l: longint;
begin l := 40000; Write('before'); i := l; Write(i) end.
//// constants of type integer
const Limit: integer = 32767; Twice = MaxInt div 2;
type Index = integer;
var i: Index;
function Next(n: integer): integer; begin Next := n + 1 end;
begin i := Limit; WriteLn(Next(i), ' ', Twice, ' ', Abs(Next(i)), ' ', SizeOf(Index)) end.
//// SeekEoln walks the numbers of a line < "1 2  \r\n3\t\r\n\r\n4"
var n, sum: integer;
begin
  while not Eof do
  begin
    sum := 0; while not SeekEoln do begin Read(n); sum := sum + n end; ReadLn; Write(sum, ' ')
  end
end.
