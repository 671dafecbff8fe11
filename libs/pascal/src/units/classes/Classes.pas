unit Classes;

{ Lists and components: what Delphi has that needs no form. }

interface

uses Types, VirtualKeys;

type
  TNotifyEvent = procedure(Sender: TObject) of object;
  TShiftState = set of (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble);
  TAlignment = (taLeftJustify, taRightJustify, taCenter);
  EStringListError = class(EListError);

  TList = class
  private
    FItems: array of Pointer;
    FCount: integer;
    function Get(i: integer): Pointer;
    procedure Put(i: integer; item: Pointer);
  public
    function Add(item: Pointer): integer;
    procedure Delete(i: integer);
    function IndexOf(item: Pointer): integer;
    procedure Clear;
    property Count: integer read FCount;
    property Items[i: integer]: Pointer read Get write Put; default;
  end;

  TStrings = class
  private
    FLines: array of string;
    FCount: integer;
    function Get(i: integer): string;
    procedure Put(i: integer; s: string);
    procedure Push(s: string);
    function GetText: string;
    procedure SetText(s: string);
  protected
    { Called after every change but Add. }
    procedure Changed; virtual;
  public
    function Add(s: string): integer; virtual;
    procedure Append(s: string);
    procedure Insert(i: integer; s: string);
    procedure Delete(i: integer);
    procedure Clear;
    procedure Assign(source: TStrings);
    procedure AddStrings(source: TStrings);
    function IndexOf(s: string): integer;
    procedure Sort;
    procedure BeginUpdate;
    procedure EndUpdate;
    procedure LoadFromFile(name: string);
    procedure SaveToFile(name: string);
    property Count: integer read FCount;
    property Text: string read GetText write SetText;
    property Strings[i: integer]: string read Get write Put; default;
  end;

  TStringList = class(TStrings);

  TComponent = class
  private
    FName: string;
    FComponents: TList;
    function GetComponentCount: integer;
    function GetComponent(i: integer): TComponent;
  protected
    procedure SetName(value: string); virtual;
  public
    Owner: TComponent;
    Tag: integer;
    constructor Create(AOwner: TComponent); virtual;
    destructor Destroy; override;
    function FindComponent(wanted: string): TComponent;
    property Name: string read FName write SetName;
    property ComponentCount: integer read GetComponentCount;
    property Components[i: integer]: TComponent read GetComponent;
  end;

implementation

const
  LineFeed = #10;
  CarriageReturn = #13;
  NotFound = -1;
  OutOfBounds = 'List index (%d) out of bounds';
  { What a round costs that moves an item, and one that reads a whole line. These are part of the recording format. }
  ItemTicks = 1;
  LineTicks = 5;

function AnsiUpperCase(s: string): string; external;

procedure CheckIndex(i, count: integer);
begin
  if (i < 0) or (i >= count) then
    raise EListError.CreateFmt(OutOfBounds, [i]);
end;

procedure CheckLineIndex(i, count: integer);
begin
  if (i < 0) or (i >= count) then
    raise EStringListError.CreateFmt(OutOfBounds, [i]);
end;

{ A full list doubles, so that adding to it seldom has to copy it. }
function GrownCapacity(count: integer): integer;
begin
  Result := count * 2 + 8;
end;

{ TList }

function TList.Get(i: integer): Pointer;
begin
  CheckIndex(i, FCount);
  Result := FItems[i];
end;

procedure TList.Put(i: integer; item: Pointer);
begin
  CheckIndex(i, FCount);
  FItems[i] := item;
end;

function TList.Add(item: Pointer): integer;
begin
  if FCount = Length(FItems) then
    SetLength(FItems, GrownCapacity(FCount));
  FItems[FCount] := item;
  Result := FCount;
  Inc(FCount);
end;

procedure TList.Delete(i: integer);
var
  k: integer;
begin
  CheckIndex(i, FCount);
  Dec(FCount);
  Charge(FCount - i, ItemTicks);
  for k := i to FCount - 1 do
    FItems[k] := FItems[k + 1];
end;

function TList.IndexOf(item: Pointer): integer;
var
  i: integer;
begin
  for i := 0 to FCount - 1 do
  begin
    Charge(1, ItemTicks);
    if FItems[i] = item then
      Exit(i);
  end;
  Result := NotFound;
end;

procedure TList.Clear;
begin
  FCount := 0;
end;

{ TStrings }

function TStrings.Get(i: integer): string;
begin
  CheckLineIndex(i, FCount);
  Result := FLines[i];
end;

procedure TStrings.Put(i: integer; s: string);
begin
  CheckLineIndex(i, FCount);
  FLines[i] := s;
  Changed;
end;

procedure TStrings.Push(s: string);
begin
  if FCount = Length(FLines) then
    SetLength(FLines, GrownCapacity(FCount));
  FLines[FCount] := s;
  Inc(FCount);
end;

function TStrings.GetText: string;
var
  i: integer;
begin
  Result := '';
  Charge(FCount, LineTicks);
  for i := 0 to FCount - 1 do
    Result += FLines[i] + LineFeed;
end;

procedure TStrings.SetText(s: string);
var
  line: string;
  i: integer;
begin
  FCount := 0;
  line := '';
  Charge(Length(s), ItemTicks);
  for i := 1 to Length(s) do
    if (s[i] = LineFeed) or (s[i] = CarriageReturn) and (s[i + 1] <> LineFeed) then
    begin
      Push(line);
      line := '';
    end
    else if s[i] <> CarriageReturn then
      line += s[i];
  if line <> '' then
    Push(line);
  Changed;
end;

procedure TStrings.Changed;
begin
end;

function TStrings.Add(s: string): integer;
begin
  Result := FCount;
  Push(s);
end;

procedure TStrings.Append(s: string);
begin
  Add(s);
end;

procedure TStrings.Insert(i: integer; s: string);
var
  k: integer;
begin
  CheckLineIndex(i, FCount + 1);
  Push(s);
  Charge(FCount - i, ItemTicks);
  for k := FCount - 1 downto i + 1 do
    FLines[k] := FLines[k - 1];
  Put(i, s);
end;

procedure TStrings.Delete(i: integer);
var
  k: integer;
begin
  CheckLineIndex(i, FCount);
  Dec(FCount);
  Charge(FCount - i, ItemTicks);
  for k := i to FCount - 1 do
    FLines[k] := FLines[k + 1];
  Changed;
end;

procedure TStrings.Clear;
begin
  FCount := 0;
  Changed;
end;

procedure TStrings.Assign(source: TStrings);
begin
  if source <> Self then
  begin
    FCount := 0;
    AddStrings(source);
  end;
end;

procedure TStrings.AddStrings(source: TStrings);
var
  i: integer;
begin
  Charge(source.FCount, LineTicks);
  for i := 0 to source.FCount - 1 do
    Push(source.FLines[i]);
  Changed;
end;

function TStrings.IndexOf(s: string): integer;
var
  i: integer;
begin
  for i := 0 to FCount - 1 do
  begin
    Charge(1, LineTicks);
    if AnsiUpperCase(FLines[i]) = AnsiUpperCase(s) then
      Exit(i);
  end;
  Result := NotFound;
end;

{ Heapsort: no order of lines can take it longer than it charges for. }
procedure TStrings.Sort;

  function IsBefore(a, b: integer): boolean;
  begin
    Result := AnsiUpperCase(FLines[a]) < AnsiUpperCase(FLines[b]);
  end;

  { Lets a line sink among the first `count`, until neither of its children comes after it. }
  procedure Sink(parent, count: integer);
  var
    child: integer;
  begin
    child := 2 * parent + 1;
    while child < count do
    begin
      if (child + 1 < count) and IsBefore(child, child + 1) then
        Inc(child);
      if not IsBefore(parent, child) then
        Exit;
      Swap(FLines[parent], FLines[child]);
      parent := child;
      child := 2 * parent + 1;
    end;
  end;

var
  i: integer;
begin
  Charge(FCount * (Log2(FCount + 1) + 2), LineTicks);
  for i := FCount div 2 - 1 downto 0 do
    Sink(i, FCount);
  for i := FCount - 1 downto 1 do
  begin
    Swap(FLines[0], FLines[i]);
    Sink(0, i);
  end;
  Changed;
end;

procedure TStrings.BeginUpdate;
begin
end;

procedure TStrings.EndUpdate;
begin
end;

procedure TStrings.LoadFromFile(name: string);
var
  f: TextFile;
  line: string;
begin
  Reset(f, name);
  FCount := 0;
  while not Eof(f) do
  begin
    Charge(1, LineTicks);
    ReadLn(f, line);
    Push(line);
  end;
  CloseFile(f);
  Changed;
end;

procedure TStrings.SaveToFile(name: string);
var
  f: TextFile;
begin
  Rewrite(f, name);
  Write(f, GetText);
  CloseFile(f);
end;

{ TComponent }

constructor TComponent.Create(AOwner: TComponent);
begin
  FComponents := TList.Create;
  Owner := AOwner;
  if Owner <> nil then
    Owner.FComponents.Add(Self);
end;

{ A component takes its own components with it, the newest first. }
destructor TComponent.Destroy;
var
  last: TComponent;
  place: integer;
begin
  while (FComponents <> nil) and (ComponentCount > 0) do
  begin
    Charge(1, LineTicks);
    last := Components[ComponentCount - 1];
    FComponents.Delete(ComponentCount - 1);
    last.Owner := nil;
    last.Free;
  end;
  if Owner <> nil then
  begin
    place := Owner.FComponents.IndexOf(Self);
    if place <> NotFound then
      Owner.FComponents.Delete(place);
    Owner := nil;
  end;
end;

function TComponent.GetComponentCount: integer;
begin
  Result := FComponents.Count;
end;

function TComponent.GetComponent(i: integer): TComponent;
begin
  Result := TComponent(FComponents[i]);
end;

procedure TComponent.SetName(value: string);
begin
  FName := value;
end;

function TComponent.FindComponent(wanted: string): TComponent;
var
  i: integer;
begin
  for i := 0 to ComponentCount - 1 do
  begin
    Charge(1, LineTicks);
    if (wanted <> '') and (AnsiUpperCase(Components[i].Name) = AnsiUpperCase(wanted)) then
      Exit(Components[i]);
  end;
  Result := nil;
end;

end.
