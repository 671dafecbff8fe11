//// array of const
uses SysUtils;
function Said(const pattern: string; const args: array of const): string; begin Result := Format(pattern, args) end;
procedure Kinds(const args: array of const);
var i: integer;
begin
  for i := 0 to High(args) do
    with args[i] do
      case VType of
        vtInteger: Write(VInteger, ' ');
        vtBoolean: Write(VBoolean, ' ');
        vtChar: Write(VChar, ' ');
        vtExtended: Write(VExtended^:0:1, ' ');
        vtString: Write(VString^, ' ');
        vtAnsiString: Write(string(VAnsiString), ' ');
        vtObject: Write(VObject.ClassName, ' ');
        vtClass: Write(VClass.ClassNameIs('exception'), ' ');
        vtInt64: Write(VInt64^, ' ');
      end;
  WriteLn(Length(args))
end;
var short: string[5]; wide: int64;
begin
  short := 'short'; wide := 5000000000;
  Kinds([1, true, 'c', 2.5, short, 'long', TObject.Create, Exception, wide]); Kinds([]);
  WriteLn(Said('%d %s%s %.1f %s %d', [1, 'c', 'long', 2.5, short, wide]))
end.
//// properties
type
  TSide = (left, right); TSides = set of TSide;
  TGrid = class
  private
    FCells: array[0..1, 0..1] of integer; FSides: TSides;
    function GetCell(x, y: integer): integer; procedure SetCell(x, y, value: integer);
    function GetCorner(index: integer): integer;
  protected
    property Sides: TSides read FSides;
  public
    property Cells[x, y: integer]: integer read GetCell write SetCell; default;
    property First: integer index 0 read GetCorner nodefault;
    property Last: integer index 1 read GetCorner stored False;
  end;
  TOpenGrid = class(TGrid) published property Sides write FSides default []; end;
function TGrid.GetCell(x, y: integer): integer; begin Result := FCells[x, y] end;
procedure TGrid.SetCell(x, y, value: integer); begin FCells[x, y] := value end;
function TGrid.GetCorner(index: integer): integer; begin Result := FCells[index, index] end;
var g: TOpenGrid;
begin g := TOpenGrid.Create; g[1, 1] := 7; g.Sides := g.Sides + [right]; WriteLn(g.First, g.Last, g.Cells[1, 1], right in g.Sides) end.
//// class references
type
  TAnimal = class constructor Create(n: integer); virtual; class function Sound: string; virtual; procedure Poke(var m: integer); message 1; end;
  TCat = class(TAnimal) constructor Create(n: integer); override; class function Sound: string; override; end;
  TKind = class of TAnimal;
resourcestring Greeting = 'hello ';
constructor TAnimal.Create(n: integer); begin Write(n, Sound) end;
class function TAnimal.Sound: string; begin Result := '?' end;
procedure TAnimal.Poke(var m: integer); begin end;
constructor TCat.Create(n: integer); begin inherited Create(n + 1) end;
class function TCat.Sound: string; begin Result := 'miaow' end;
const kinds: array[1..2] of TKind = (TAnimal, TCat);
var a: TAnimal; i: integer; w: WideString;
begin w := Greeting; for i := 1 to 2 do begin a := kinds[i].Create(i); WriteLn(w, a is TCat, TKind(a.ClassType).Sound) end end.
//// numbered enumerations
type TLevel = (easy = 1, hard = 10, worst);
var l: TLevel; b: LongBool;
begin l := worst; b := l > hard; WriteLn(Ord(l), ' ', Ord(Low(TLevel)), ' ', l, ' ', TLevel(10), ' ', b, SizeOf(b)) end.
//// containers
uses Classes, Contnrs;
type TItem = class n: integer; destructor Destroy; override; end;
destructor TItem.Destroy; begin Write('-', n) end;
var l: TObjectList; i: integer; kept: TObject; s: TStack; q: TQueue;
begin
  l := TObjectList.Create; for i := 1 to 5 do begin l.Add(TItem.Create); TItem(l.Last).n := i end;
  l.Delete(0); l.Remove(l.First); kept := l.Extract(l[0]); l[0] := kept; WriteLn(l.Count); l.Delete(1); l.Free; WriteLn;
  l := TObjectList.Create(False); l.Add(TItem.Create); l.Clear;
  s := TStack.Create; q := TQueue.Create; for i := 1 to 3 do begin s.Push(Pointer(i)); q.Push(Pointer(i)) end;
  WriteLn(int64(s.Pop), int64(s.Peek), int64(q.Pop), int64(q.Peek), s.Count, q.AtLeast(3))
end.
//// an INI file
uses SysUtils, Classes, IniFiles;
var ini: TIniFile; kept: TMemIniFile; l: TStringList; d: TDateTime;
begin
  l := TStringList.Create; l.Text := '; note'#10'[Form]'#10'Left = 10'#10'Title="a b"'#10#10'[Old]'#10'x=1'; l.SaveToFile('a.ini');
  ini := TIniFile.Create('a.ini'); d := EncodeDate(2005, 9, 1);
  WriteLn(ini.ReadInteger('form', 'LEFT', 0), ini.ReadString('Form', 'Title', ''), ini.ReadInteger('Form', 'x', -1), ini.ReadBool('Old', 'x', False));
  ini.WriteInteger('Form', 'Top', 5); ini.WriteBool('New', 'On', True); ini.WriteFloat('New', 'Rate', 0.5); ini.WriteString('Form', 'Left', 'far');
  ini.WriteDate('New', 'D', d); ini.WriteTime('New', 'T', 0.25); ini.WriteDateTime('New', 'M', d + 0.5);
  ini.DeleteKey('Form', 'Title'); ini.EraseSection('Old'); ini.Free;
  kept := TMemIniFile.Create('a.ini'); kept.ReadSections(l); WriteLn(l.CommaText); kept.ReadSection('New', l); WriteLn(l.CommaText);
  kept.ReadSectionValues('Form', l); WriteLn(l.CommaText, kept.SectionExists('Old'), kept.ValueExists('New', 'on'), kept.ReadFloat('New', 'Rate', 0):4:1);
  WriteLn(kept.ReadDate('New', 'D', 0) - d:0:2, kept.ReadTime('New', 'T', 0):5:2, kept.ReadDateTime('New', 'M', 0) - d:5:2);
  kept.WriteString('Form', 'Top', '6'); WriteLn(TIniFile.Create('a.ini').ReadString('Form', 'Top', ''));
  kept.UpdateFile; WriteLn(TIniFile.Create('a.ini').ReadString('Form', 'Top', ''))
end.
