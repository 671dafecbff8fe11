//// inheritance
type
  PShape = ^TShape;
  TShape = object
    size: integer;
    constructor Init(s: integer);
    destructor Done; virtual;
    function Area: integer; virtual;
    procedure Show;
  private
    shown: integer;
  end;
  PBox = ^TBox;
  TBox = object(TShape)
    depth: integer;
    constructor Init(s, d: integer);
    destructor Done; virtual;
    function Area: integer; virtual;
  end;
constructor TShape.Init(s: integer); begin size := s; shown := 0 end;
destructor TShape.Done; begin writeln('shape done') end;
function TShape.Area: integer; begin Area := size end;
procedure TShape.Show;
  procedure Count; begin Inc(shown) end;
begin Count; writeln(Area, ' ', Self.shown) end;
constructor TBox.Init(s, d: integer); begin TShape.Init(s); if d < 0 then Fail; depth := d end;
destructor TBox.Done; begin write('box done, '); inherited Done end;
function TBox.Area: integer; begin Area := inherited Area * depth end;
procedure ByName(var s: TShape); begin s.Show; writeln(TypeOf(s) = TypeOf(TBox), SizeOf(s) = SizeOf(TBox)) end;
var all: array[1..2] of PShape; p: PBox; b: TBox; s: TShape; i: integer;
begin
  New(all[1], Init(2)); all[2] := New(PBox, Init(3, 4));
  for i := 1 to 2 do begin all[i]^.Show; with all[i]^ do Show end;
  writeln(PBox(all[2])^.depth);
  for i := 1 to 2 do Dispose(all[i], Done);
  New(p, Init(1, -1)); writeln(p = nil);
  b.Init(5, 6); s.Init(1); ByName(b); ByName(s);
  s := b; writeln(s.size)
end.
//// without virtual methods
type
  TPoint = object x, y: integer; procedure Shift(d: integer); function Same(var other: TPoint): boolean; end;
  TPixel = object(TPoint) ink: byte; procedure Shift(d: integer); end;
const origin: TPoint = (x: 1; y: 2);
procedure TPoint.Shift; begin Inc(x, d); Inc(y, d) end;
function TPoint.Same(var other: TPoint): boolean; begin Same := (x = other.x) and (y = other.y) end;
procedure TPixel.Shift(d: integer); begin inherited Shift(d * 2); ink := d end;
var p: TPixel; q: TPoint; f: file of TPixel;
begin
  p.x := -1; p.y := 0; p.Shift(1); writeln(p.Same(origin), ' ', SizeOf(q), ' ', SizeOf(p));
  assign(f, 'p.dat'); rewrite(f); write(f, p); p.Shift(5); reset(f); read(f, p); close(f);
  q := p; q.Shift(10); writeln(q.x, ' ', p.x, ' ', p.ink)
end.
//// a virtual method before the constructor
type T = object constructor Init; procedure Go; virtual; end;
constructor T.Init; begin end;
procedure T.Go; begin writeln('went') end;
var o: T;
begin writeln('before'); o.Go end.
//// later keywords as names
type TPupil = record class: integer; is: boolean end;
var try: TPupil;
begin try.class := 9; try.is := true; writeln(try.class, try.is) end.
//// cp866
var f: file of byte; g: file of char; b: byte; c: char;
begin
  writeln(#201#205#187, ' ', Ord('А'), ' ', Ord('р'), ' ', Chr(160), ' ', 'п' < 'р', ' ', Succ('п'));
  assign(g, 'c.dat'); rewrite(g); c := 'Я'; write(g, c); close(g);
  assign(f, 'c.dat'); reset(f); read(f, b); close(f); writeln(b)
end.
//// a function variable without brackets
type Source = function: integer; Test = function: boolean;
var next: Source; ready: Test; count, x: integer; r: real;
function Tick: integer; far; begin Inc(count); Tick := count end;
function Yes: boolean; far; begin Yes := true end;
procedure Show(n: longint); begin WriteLn('got ', n) end;
procedure Twice(f: Source); begin x := f; WriteLn(x, ' ', f:3) end;
begin
  next := Tick; ready := Yes;
  x := next; r := next; WriteLn(x, r:4:1); WriteLn(next * 10);
  Show(next); Twice(next);
  if ready and (next > 0) then WriteLn(count);
  if ready then WriteLn(not ready, Assigned(next), count)
end.
//// a field and an element count a loop
var p: record x, y: integer end; a: array[1..2] of byte;
begin
  for p.x := 1 to 2 do for p.y := 5 downto 4 do Write(p.x, p.y, ' ');
  for a[2] := 7 to 9 do Write(a[2]);
  WriteLn(' ', p.x, p.y, a[2])
end.
//// Val without a code
var i: integer; r: real;
begin
  Val('42', i); Val('2.5', r); WriteLn(i, r:4:1);
  Val('4x', i); Val('', r); WriteLn(i, r:4:1)
end.
//// a pointer to an untyped file
var p: ^file; b: byte;
begin
  New(p); Assign(p^, 'p.dat'); Rewrite(p^, 1); b := 7; BlockWrite(p^, b, 1); WriteLn(FileSize(p^)); Close(p^)
end.
//// a variable as an open array of one element
type Pair = record x, y: integer end;
var grid: array[1..2, 1..2] of real; n: integer; p: Pair; c: char;
procedure Twice(var a: array of real); begin WriteLn(Low(a), High(a)); a[0] := a[0] * 2 end;
procedure Spoil(a: array of integer); begin Inc(a[0]); WriteLn(a[0], High(a)) end;
procedure Show(const a: array of Pair); begin WriteLn(a[0].y, High(a)) end;
procedure Letter(const a: array of char); begin WriteLn(a[0], High(a)) end;
begin
  grid[2, 1] := 1.5; Twice(grid[2, 1]); WriteLn(grid[2, 1]:3:1);
  n := 4; Spoil(n); WriteLn(n);
  p.y := 9; Show(p); Spoil(p.y); c := 'q'; Letter(c)
end.
//// a pointer to an heir as a var parameter
type
  PBase = ^Base; Base = object n: integer end;
  PHeir = ^Heir; Heir = object(Base) m: integer end;
var first, second: PHeir;
procedure Point(var p: PBase; at: PBase); begin p := at; p^.n := 5 end;
begin New(first); first^.m := 6; Point(second, first); WriteLn(second^.n, second^.m) end.
//// a program's name before its own names
program Outer;
type Count = byte;
var n: integer;
procedure Show(n: integer);
type Count = longint;
var small: Outer.Count;
begin Outer.n := n + 1; WriteLn(n, Outer.n, SizeOf(small)) end;
begin Outer.Show(3) end.
