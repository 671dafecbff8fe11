//// Point, Rect and Bounds
uses Classes, Types;
procedure Show(r: TRect); begin WriteLn(r.Left, ' ', r.Top, ' ', r.Right, ' ', r.Bottom) end;
var p: TPoint;
begin p := Point(3, -4); WriteLn(p.X, ' ', p.Y); Show(Rect(5, 6, 1, 2)); Show(Bounds(5, 6, 10, -2)) end.
//// a list of pointers
uses Classes;
var list: TList; x, y, z: integer;
begin
  list := TList.Create;
  WriteLn(list.Add(@x), list.Add(@y), list.Add(nil), list.Add(@x), list.Count);
  WriteLn(list.IndexOf(@x), list.IndexOf(nil), list.IndexOf(@z));
  list.Delete(0); list[1] := @z; WriteLn(list.Count, list.IndexOf(@x), list.Items[1] = @z);
  try list.Delete(3) except on e: EListError do WriteLn(e.Message) end;
  try list[-1] := nil except on e: EListError do WriteLn(e.Message) end;
  list.Clear; WriteLn(list.Count, list.IndexOf(@y));
  list.Free
end.
//// adding and removing lines
uses Classes;
var lines: TStringList;
begin
  lines := TStringList.Create;
  lines.BeginUpdate; WriteLn(lines.Add('один'), lines.Add(''), lines.Count); lines.Append('три'); lines.EndUpdate;
  lines.Insert(0, 'first'); lines.Insert(lines.Count, 'last'); lines.Delete(2); lines[1] := lines.Strings[1] + '!';
  Write(lines.Text);
  WriteLn(lines.IndexOf('три'), lines.IndexOf('LAST'), lines.IndexOf(''), lines.IndexOf('las'));
  lines.Clear; WriteLn(lines.Count, '[', lines.Text, ']')
end.
//// lines that are not there
uses Classes, SysUtils;
var lines: TStringList;
begin
  lines := TStringList.Create; lines.Add('a');
  try Write(lines[1]) except on e: EStringListError do WriteLn(e.ClassName, ': ', e.Message) end;
  try lines.Insert(2, 'b') except on e: EStringListError do WriteLn(e.Message) end;
  try lines.Delete(-1) except on e: EStringListError do WriteLn(e.Message) end;
  try lines.LoadFromFile('nothing.txt') except on e: Exception do WriteLn(lines.Count) end
end.
//// a text as lines
uses Classes;
var lines: TStringList;
procedure Show(text: string);
var i: integer;
begin lines.Text := text; for i := 0 to lines.Count - 1 do Write('[', lines[i], ']'); WriteLn(lines.Count) end;
begin lines := TStringList.Create; Show(''); Show('a'); Show('a'#10); Show(#10); Show('a'#13#10'b'#13'c'#10#10'd'#13); Show('a'#10#13'b') end.
//// Assign and AddStrings
uses Classes;
var a, b: TStringList;
begin
  a := TStringList.Create; b := TStringList.Create;
  a.Add('one'#10'line'); a.Add(''); b.Add('old');
  b.Assign(a); a[1] := 'changed'; WriteLn(b.Count, '[', b[1], ']');
  b.AddStrings(a); WriteLn(b.Count, b[3]);
  a.AddStrings(a); WriteLn(a.Count)
end.
//// Sort
uses Classes;
var lines: TStringList;
begin
  lines := TStringList.Create; lines.Sort;
  lines.Text := 'pear'#10'Apple'#10#10'10'#10'9'#10'fig'#10'Figs'#10'яблоко'#10'груша'#10'fig';
  lines.Sort; Write(lines.Text)
end.
//// SaveToFile and LoadFromFile
uses Classes;
var lines: TStringList;
begin
  lines := TStringList.Create; lines.Add('ёжик в тумане'); lines.Add(''); lines.Add(' end '); lines.SaveToFile('a.txt');
  lines.Add('unsaved'); lines.LoadFromFile('a.txt'); Write(lines.Count, lines.Text);
  lines.Clear; lines.SaveToFile('a.txt'); lines.Add('unsaved'); lines.LoadFromFile('a.txt'); WriteLn(lines.Count)
end.
//// components and their owner
uses Classes;
type TNoisy = class(TComponent) destructor Destroy; override; end;
destructor TNoisy.Destroy; begin Write(Name, ' gone; '); inherited end;
var owner, first, second: TComponent;
begin
  owner := TComponent.Create(nil);
  first := TNoisy.Create(owner); first.Name := 'First'; first.Tag := 7;
  second := TNoisy.Create(owner); second.Name := 'Second';
  TComponent.Create(owner);
  WriteLn(owner.ComponentCount, owner.Components[1].Name, second.Owner = owner, owner.FindComponent('FIRST').Tag);
  WriteLn(owner.FindComponent('third') = nil, owner.FindComponent('') = nil);
  first.Free; WriteLn(owner.ComponentCount, owner.FindComponent('First') = nil);
  owner.Free
end.
