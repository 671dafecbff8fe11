//// ctrl z
var f: text; x, s: integer;
begin
  assign(f, 'z.txt'); rewrite(f); write(f, '1'#13#10'2'#13#10#26); close(f);
  reset(f); s := 0; while not eof(f) do begin readln(f, x); s := s + x end; writeln(s)
end.
//// widths
var l: longint;
begin l := $12345678; writeln(MaxInt, ' ', Hi(l), ' ', Lo(l)) end.
//// bytes
type TWord = record case boolean of true: (whole: word); false: (low, high: byte) end;
var f: file; a, b: array[1..4] of byte; w: TWord; n: word; i: integer;
procedure Wipe(var x; size: word); begin FillChar(x, size, 7) end;
begin
  w.whole := $1234; writeln(w.low, ' ', w.high);
  Wipe(a, SizeOf(a)); a[2] := 1; Move(a[2], a[3], 1);
  assign(f, 'raw.bin'); rewrite(f, 1); BlockWrite(f, a, 4); close(f);
  reset(f, 1); BlockRead(f, b, 4, n); close(f);
  for i := 1 to n do write(b[i], ' '); writeln
end.
//// objects
type
  PShape = ^TShape;
  TShape = object
    size: integer;
    constructor Init(s: integer);
    destructor Done; virtual;
    function Area: integer; virtual;
  end;
  PSquare = ^TSquare;
  TSquare = object(TShape) function Area: integer; virtual; end;
constructor TShape.Init(s: integer); begin size := s end;
destructor TShape.Done; begin writeln('done') end;
function TShape.Area: integer; begin Area := 0 end;
function TSquare.Area: integer; begin Area := inherited Area + size * size end;
var p: PShape;
begin p := New(PSquare, Init(6)); writeln(p^.Area); Dispose(p, Done) end.
