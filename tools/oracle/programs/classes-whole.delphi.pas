//// a list of pointers
uses Classes;
var l, copy: TList; i: integer;
function Descending(a, b: Pointer): integer; begin Result := int64(b) - int64(a) end;
procedure Show(l: TList); var i: integer; begin for i := 0 to l.Count - 1 do Write(int64(l[i]), ' '); WriteLn end;
begin
  l := TList.Create; l.Capacity := 3; for i := 1 to 5 do l.Add(Pointer(i * 7 mod 6));
  l.Insert(1, Pointer(9)); l.Exchange(0, 5); l.Move(0, 3); Show(l);
  WriteLn(l.Remove(Pointer(9)), int64(l.Extract(Pointer(2))), int64(l.First), int64(l.Last), l.Remove(Pointer(8)));
  l.Count := 6; l[5] := Pointer(7); Show(l); l.Pack; l.Sort(Descending); Show(l);
  copy := TList.Create; copy.Assign(l); l.Destroy; Show(copy)
end.
//// objects follow their lines
uses Classes;
var s, t: TStringList; i: integer;
procedure Show(s: TStrings); var i: integer; begin for i := 0 to s.Count - 1 do Write(s[i], int64(s.Objects[i]), ' '); WriteLn end;
begin
  s := TStringList.Create; for i := 1 to 9 do s.Add('x'); s.AddObject('c', TObject(3)); s.AddObject('a', TObject(1));
  for i := 1 to 8 do s.Delete(0);
  s.InsertObject(0, 'b', TObject(2)); s.Insert(1, 'd'); Show(s); s.Exchange(0, 1); s.Move(4, 0); Show(s);
  s.Sort; Show(s); WriteLn(s.IndexOfObject(TObject(3)), s.IndexOfObject(TObject(7)));
  t := TStringList.Create; t.Assign(s); WriteLn(t.Equals(s)); t[0] := 'z'; WriteLn(t.Equals(s)); Show(t)
end.
//// names and values
uses Classes;
var s: TStringList;
begin
  s := TStringList.Create; s.Add('plain'); s.Values['Size'] := '5'; s.Values['a'] := 'b=c'; s.Values['SIZE'] := '6';
  WriteLn(s.CommaText, s.IndexOfName('A'), s.IndexOfName('plain'), '[', s.Names[0], ']', s.Names[2], s.Values['a'], s.Values['none']);
  s.ValueFromIndex[1] := '7'; WriteLn(s.ValueFromIndex[1]); s.NameValueSeparator := 'l'; WriteLn(s.Values['p'])
end.
//// delimited text
uses Classes;
var s: TStringList;
procedure Show; var i: integer; begin for i := 0 to s.Count - 1 do Write('[', s[i], ']'); WriteLn(' ', s.CommaText) end;
begin
  s := TStringList.Create;
  s.CommaText := 'a, b c,"d ""e"", f",,g,'; Show; s.CommaText := ''; Show; s.CommaText := '""'; Show; s.CommaText := ' ,x '; Show;
  s.Delimiter := ';'; s.DelimitedText := 'one two;3,4'; Show; WriteLn(s.DelimitedText);
  s.StrictDelimiter := True; s.DelimitedText := 'one two; 3'; WriteLn(s.Count, s[1], s.DelimitedText);
  s.Delimiter := ' '; s.StrictDelimiter := False; s.DelimitedText := 'a  b c'; Show;
  s.Clear; WriteLn(ExtractStrings([';', ','], [' '], 'a; b c,,d', s)); Show
end.
//// a sorted list
uses Classes, SysUtils;
var s: TStringList; i: integer;
function ByLength(list: TStringList; a, b: integer): integer; begin Result := Length(list[a]) - Length(list[b]) end;
begin
  s := TStringList.Create; s.CommaText := 'pear,fig'; s.Sorted := True;
  WriteLn(s.Add('lemon'), s.Add('FIG'), s.Count, s.IndexOf('Pear'), s.IndexOf('x'), s.Find('kiwi', i), i);
  s.Duplicates := dupError; try s.Add('pear') except on EStringListError do WriteLn('twice') end;
  try s.Insert(0, 'z') except on EStringListError do WriteLn('sorted') end;
  s.Duplicates := dupAccept; s.Add('fig'); WriteLn(s.CommaText); s.Delete(0);
  s.Sorted := False; s.CustomSort(ByLength); WriteLn(s.CommaText); s.CaseSensitive := True; WriteLn(s.IndexOf('FIG'))
end.
//// OnChange
uses Classes;
type TWatcher = class procedure Before(Sender: TObject); procedure After(Sender: TObject); end;
procedure TWatcher.Before(Sender: TObject); begin Write('<', TStrings(Sender).Count) end;
procedure TWatcher.After(Sender: TObject); begin Write(TStrings(Sender).Count, '>') end;
var s: TStringList; w: TWatcher;
begin
  s := TStringList.Create; w := TWatcher.Create; s.OnChanging := w.Before; s.OnChange := w.After;
  s.Add('a'); s[0] := 'b'; s.BeginUpdate; s.Add('c'); s.Add('d'); s.EndUpdate; s.Delete(0); s.Text := 'x'; s.Clear
end.
//// a list known only as TStrings
uses Classes;
var s: TStrings;
begin s := TStringList.Create; s.Add('a'); s.Insert(0, 'b'); WriteLn(s.IndexOf('A')) end.
//// TPersistent
uses Classes, SysUtils;
var p: TPersistent;
begin p := TPersistent.Create; try p.Assign(TStringList.Create) except on e: EConvertError do WriteLn(e.ClassName) end end.
//// streams
uses Classes, SysUtils;
var m: TMemoryStream; f: TFileStream; t: TStringStream; any: TStream; n: integer; w: word; s: string; l: TStringList;
begin
  m := TMemoryStream.Create; n := $30002; m.Write(n, 4); s := 'привет'; m.WriteBuffer(s[1], 6); WriteLn(m.Size, ' ', m.Position);
  m.Seek(2, soFromBeginning); m.Read(w, 2); SetLength(s, 3); m.ReadBuffer(Pointer(s)^, 3); WriteLn(w, s, m.Read(n, 4), PByte(m.Memory)^);
  try m.ReadBuffer(n, 1) except on EReadError do WriteLn('short') end;
  m.SaveToFile('m.bin'); m.Clear; m.LoadFromFile('m.bin'); WriteLn(m.Size); m.SetSize(4);
  f := TFileStream.Create('m.bin', fmOpenReadWrite); WriteLn(f.Seek(-2, soFromEnd)); w := 65; f.Write(w, 1); f.Position := 8; f.Read(w, 1);
  WriteLn(w); f.Size := 9; m.SaveToStream(f); WriteLn(f.Size); m.LoadFromStream(f); WriteLn(m.Size); f.Destroy;
  try TFileStream.Create('none.bin', fmOpenRead) except on EFOpenError do WriteLn('none') end;
  t := TStringStream.Create('one'#10'two'); WriteLn(t.ReadString(2)); t.WriteString('!'); WriteLn(t.DataString);
  any := TMemoryStream.Create; WriteLn(any.CopyFrom(t, 0)); any.Write(w, 0); any.Seek(0, soFromBeginning); any.Read(w, 1);
  l := TStringList.Create; l.LoadFromStream(any); WriteLn(l.CommaText); t.Size := 0; l.SaveToStream(t); WriteLn(Trim(t.DataString));
  try l.LoadFromFile('none.txt') except on EFOpenError do WriteLn('none') end;
  SetString(s, PChar('abc'), 2); WriteLn(s)
end.
//// rectangles
uses Types;
var r, c: TRect;
begin
  r := Rect(0, 0, 10, 10); WriteLn(PtInRect(r, Point(0, 9)), PtInRect(r, Point(10, 5)), IsRectEmpty(r));
  OffsetRect(r, 5, 1); InflateRect(r, 1, 2); WriteLn(IntersectRect(c, r, Rect(0, 0, 6, 6)), EqualRect(c, Rect(4, 0, 6, 6)));
  WriteLn(IntersectRect(c, r, Rect(50, 0, 60, 6)), c.Left, IsRectEmpty(c))
end.
