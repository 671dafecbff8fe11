unit Lists;
{ A list of pointers, and what the other classes build on: a part of Classes. }

interface

type
  TNotifyEvent = procedure(Sender: TObject) of object;

  TPersistent = class
  protected
    procedure AssignTo(target: TPersistent); virtual;
  public
    procedure Assign(source: TPersistent); virtual;
  end;

  TListSortCompare = function(first, second: Pointer): integer;
  TListNotification = (lnAdded, lnExtracted, lnDeleted);

  TList = class
  private
    FItems: array of Pointer;
    FCount: integer;
    procedure Grow;
    function TakeOut(i: integer): Pointer;
    procedure SetCount(value: integer);
    function GetCapacity: integer;
    procedure SetCapacity(value: integer);
  protected
    function Get(i: integer): Pointer;
    procedure Put(i: integer; item: Pointer);
    procedure Notify(item: Pointer; action: TListNotification); virtual;
  public
    destructor Destroy; override;
    function Add(item: Pointer): integer;
    procedure Insert(i: integer; item: Pointer);
    procedure Delete(i: integer);
    function Remove(item: Pointer): integer;
    function Extract(item: Pointer): Pointer;
    procedure Exchange(i, k: integer);
    procedure Move(from, place: integer);
    function IndexOf(item: Pointer): integer;
    function First: Pointer;
    function Last: Pointer;
    procedure Clear; virtual;
    procedure Pack;
    procedure Assign(source: TList);
    procedure Sort(compare: TListSortCompare);
    property Count: integer read FCount write SetCount;
    property Capacity: integer read GetCapacity write SetCapacity;
    property Items[i: integer]: Pointer read Get write Put; default;
  end;

implementation

const
  NotFound = -1;
  OutOfBounds = 'List index (%d) out of bounds';
  { What a round costs that moves an item, and one that reads a whole line. These are part of the recording format. }
  ItemTicks = 1;
  LineTicks = 5;
  { Work on shorter strings costs no ticks, however it is done. }
  FreeTextLength = 128;

type
  TIsBefore = function(a, b: integer): boolean;
  TExchange = procedure(a, b: integer);

function AnsiUpperCase(s: string): string; external;
function CompareCaseless(a, b: string): integer; external;

procedure CheckIndex(i, count: integer);
begin
  if (i < 0) or (i >= count) then
    raise EListError.CreateFmt(OutOfBounds, [i]);
end;

{ A full list doubles, so that adding to it seldom has to copy it. }
function GrownCapacity(count: integer): integer;
begin
  Result := count * 2 + 8;
end;

{ No order of items can take it longer than it charges for. }
procedure Heapsort(total: integer; isBefore: TIsBefore; exchange: TExchange);

  { Lets an item sink among the first `count`, until neither of its children comes after it. }
  procedure Sink(parent, count: integer);
  var
    child: integer;
  begin
    child := 2 * parent + 1;
    while child < count do
    begin
      if (child + 1 < count) and isBefore(child, child + 1) then
        Inc(child);
      if not isBefore(parent, child) then
        Exit;
      exchange(parent, child);
      parent := child;
      child := 2 * parent + 1;
    end;
  end;

var
  i: integer;
begin
  Charge(total * (Log2(total + 1) + 2), LineTicks);
  for i := total div 2 - 1 downto 0 do
    Sink(i, total);
  for i := total - 1 downto 1 do
  begin
    exchange(0, i);
    Sink(0, i);
  end;
end;

{ TPersistent }

procedure TPersistent.AssignTo(target: TPersistent);
begin
  raise EConvertError.CreateFmt('Cannot assign a %s to a %s', [ClassName, target.ClassName]);
end;

procedure TPersistent.Assign(source: TPersistent);
begin
  if source = nil then
    raise EConvertError.CreateFmt('Cannot assign a nil to a %s', [ClassName]);
  source.AssignTo(Self);
end;

{ TList }

destructor TList.Destroy;
begin
  Clear;
end;

procedure TList.Notify(item: Pointer; action: TListNotification);
begin
end;

function TList.Get(i: integer): Pointer;
begin
  CheckIndex(i, FCount);
  Result := FItems[i];
end;

procedure TList.Put(i: integer; item: Pointer);
var
  old: Pointer;
begin
  old := Get(i);
  FItems[i] := item;
  if (old <> item) and (old <> nil) then
    Notify(old, lnDeleted);
  if (old <> item) and (item <> nil) then
    Notify(item, lnAdded);
end;

function TList.GetCapacity: integer;
begin
  Result := Length(FItems);
end;

procedure TList.SetCapacity(value: integer);
begin
  if value < FCount then
    raise EListError.CreateFmt('List capacity (%d) out of bounds', [value]);
  SetLength(FItems, value);
end;

procedure TList.SetCount(value: integer);
begin
  if value < 0 then
    raise EListError.CreateFmt('List count (%d) out of bounds', [value]);
  if value > Capacity then
    Capacity := value;
  Charge(Abs(value - FCount), ItemTicks);
  while FCount > value do
    Delete(FCount - 1);
  while FCount < value do
    Add(nil);
end;

procedure TList.Grow;
begin
  if FCount = Length(FItems) then
    SetLength(FItems, GrownCapacity(FCount));
  Inc(FCount);
end;

function TList.Add(item: Pointer): integer;
begin
  Result := FCount;
  Insert(FCount, item);
end;

procedure TList.Insert(i: integer; item: Pointer);
var
  k: integer;
begin
  CheckIndex(i, FCount + 1);
  Grow;
  if i < FCount - 1 then
    Charge(FCount - i, ItemTicks);
  for k := FCount - 1 downto i + 1 do
    FItems[k] := FItems[k - 1];
  FItems[i] := item;
  if item <> nil then
    Notify(item, lnAdded);
end;

function TList.TakeOut(i: integer): Pointer;
var
  k: integer;
begin
  Result := Get(i);
  Dec(FCount);
  Charge(FCount - i, ItemTicks);
  for k := i to FCount - 1 do
    FItems[k] := FItems[k + 1];
  FItems[FCount] := nil;
end;

procedure TList.Delete(i: integer);
var
  item: Pointer;
begin
  item := TakeOut(i);
  if item <> nil then
    Notify(item, lnDeleted);
end;

function TList.Remove(item: Pointer): integer;
begin
  Result := IndexOf(item);
  if Result <> NotFound then
    Delete(Result);
end;

function TList.Extract(item: Pointer): Pointer;
var
  i: integer;
begin
  i := IndexOf(item);
  if i = NotFound then
    Exit(nil);
  Result := TakeOut(i);
  Notify(Result, lnExtracted);
end;

procedure TList.Exchange(i, k: integer);
begin
  CheckIndex(i, FCount);
  CheckIndex(k, FCount);
  Swap(FItems[i], FItems[k]);
end;

procedure TList.Move(from, place: integer);
var
  item: Pointer;
begin
  CheckIndex(place, FCount);
  item := TakeOut(from);
  Insert(place, nil);
  FItems[place] := item;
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

function TList.First: Pointer;
begin
  Result := Get(0);
end;

function TList.Last: Pointer;
begin
  Result := Get(FCount - 1);
end;

procedure TList.Clear;
begin
  { Only an heir can care for each item that goes. }
  if ClassType = TList then
    FCount := 0
  else
    Count := 0;
end;

procedure TList.Pack;
var
  i, kept: integer;
begin
  kept := 0;
  Charge(FCount, ItemTicks);
  for i := 0 to FCount - 1 do
    if FItems[i] <> nil then
    begin
      FItems[kept] := FItems[i];
      Inc(kept);
    end;
  FCount := kept;
end;

procedure TList.Assign(source: TList);
var
  i: integer;
begin
  if source = Self then
    Exit;
  Clear;
  Charge(source.Count, ItemTicks);
  for i := 0 to source.Count - 1 do
    Add(source[i]);
end;

procedure TList.Sort(compare: TListSortCompare);

  function IsBefore(a, b: integer): boolean;
  begin
    Result := compare(Get(a), Get(b)) < 0;
  end;

begin
  Heapsort(FCount, IsBefore, Exchange);
end;

end.
