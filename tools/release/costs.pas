//// large copies and large locals
type TRow = array[1..500] of integer; TSheet = record name: string; rows: array[1..3] of TRow end;
var a, b: TSheet; i: integer;
function Total(sheet: TSheet): integer;
var scratch: array[1..300] of byte; k: integer;
begin
  for k := 1 to 300 do scratch[k] := sheet.rows[2][k];
  case scratch[7] of 7: Result := Sqr(scratch[9] + 1) else Result := 0 end
end;
begin
  for i := 1 to 500 do a.rows[2][i] := i;
  for i := 1 to 20 do begin b := a; b.rows[1] := a.rows[2] end;
  WriteLn(Total(b), ' ', Milliseconds)
end.
//// long strings
var s, t: string; i, n: integer; short: string[200];
begin
  s := StringOfChar('a', 3000);
  for i := 1 to 3000 do if i mod 3 = 0 then s[i] := 'b';
  for i := 1 to 2000 do if s[Length(s)] = 'a' then s := s + 'b' else s := s + 'a';
  for i := 1 to 100 do if Copy(s, i, 1) = 'b' then Inc(n, Pos('ab', s));
  t := UpperCase(s); Delete(t, 5, 100); Insert('x', t, 7); SetLength(t, 900); short := t;
  WriteLn(n, ' ', s < t, ' ', s = t, ' ', Length(t), ' ', short:210)
end.
//// dynamic arrays
type TPair = record x, y: integer end;
var a, b: array of integer; grid: array of array of real; pairs: array of TPair; i: integer;
function Bumped(items: array of integer): integer;
begin Inc(items[0]); Result := items[0] + High(items) end;
begin
  for i := 1 to 1500 do begin SetLength(a, i); a[i - 1] := i end;
  b := a; SetLength(a, 1501); a[0] := 9;
  SetLength(grid, 40, 300); SetLength(pairs, 700); b := Copy(b, 0, 1000);
  WriteLn(a[0], ' ', b[0], ' ', Bumped(b), ' ', Bumped([1, 2, 3]), ' ', Length(grid[39]))
end.
//// the heap and exceptions
uses SysUtils;
type PNode = ^TNode; TNode = record data: array[1..100] of char; next: PNode end;
var head, p: PNode; i, caught: integer;
begin
  for i := 1 to 200 do begin New(p); p^.data[1] := 'x'; p^.next := head; head := p end;
  for i := 1 to 30 do
    try
      try WriteLn(100 div (i mod 3)) finally Inc(caught) end
    except
      on e: EDivByZero do Write(e.Message)
    end;
  WriteLn(head^.data); head := nil; p := nil
end.
//// FillChar and typed files
type TItem = record id: word; price: real; name: string[12]; note: string; tags: set of byte end;
var items: array[1..40] of TItem; flags: array[1..900] of integer; f: file of TItem; t: text; i: integer;
begin
  FillChar(flags, SizeOf(flags), 0); FillChar(flags, 400, 255); FillChar(items, SizeOf(items), 0);
  Assign(f, 'items.dat'); Rewrite(f);
  for i := 1 to 40 do
    with items[i] do begin id := i; price := i / 4; name := 'Товар'; note := 'нет'; tags := [i, 200]; Write(f, items[i]) end;
  Seek(f, 7); Read(f, items[1]); Close(f);
  Assign(t, 'notes.txt'); Rewrite(t); for i := 1 to 300 do WriteLn(t, i:5); Close(t);
  Reset(t); while not Eof(t) do ReadLn(t, i);
  WriteLn(items[1].id, ' ', flags[100], ' ', flags[101], ' ', SizeOf(TItem), ' ', i)
end.
//// lists
uses Classes, SysUtils;
var names: TStringList; all: TList; i: integer;
begin
  names := TStringList.Create; all := TList.Create;
  for i := 1 to 700 do begin names.Add(IntToStr(Random(100000))); all.Add(names) end;
  names.Sort; names.Delete(3); names.Insert(5, 'x'); names.SaveToFile('names.txt'); names.LoadFromFile('names.txt');
  WriteLn(names[0], ' ', names.IndexOf('X'), ' ', Length(names.Text), ' ', all.Count)
end.
//// timers break into a busy loop
uses GraphABC, Timers;
var beats, turns: integer;
procedure Beat; begin Inc(beats); Circle(20 * beats, turns mod 400, 8) end;
begin
  CreateTimer(15, Beat);
  while beats < 6 do Inc(turns);
  Polygon([Pnt(-9, -9), Pnt(-90, -40), Pnt(-30, -120)]); TextOut(200, 20, IntToStr(turns)); CloseWindow
end.
//// a text screen
uses Crt;
var screen: array[1..20] of char; frame: string[10]; i: integer;
begin
  ClrScr; frame := '╔═╗é';
  for i := 1 to 20 do screen[i] := frame[i mod 4 + 1];
  for i := 1 to 20 do begin GotoXY(i, i); TextColor(i); Write(screen[i]); Delay(3) end;
  WriteLn(frame, Ord(screen[1]), ' ', Sqrt(2), Sin(1):8:4, Exp(3):10:3, Ln(7):8:4)
end.
