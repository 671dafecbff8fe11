unit Contnrs;
{ A list that owns its objects, a stack and a queue. }

interface

uses Classes;

type
  { While OwnsObjects is set, an object that leaves it is freed, unless Extract takes it. }
  TObjectList = class(TList)
  protected
    function GetItem(i: integer): TObject;
    procedure SetItem(i: integer; item: TObject);
    procedure Notify(item: Pointer; action: TListNotification); override;
  public
    OwnsObjects: boolean;
    constructor Create(owns: boolean = True);
    function Extract(item: TObject): TObject;
    function First: TObject;
    function Last: TObject;
    property Items[i: integer]: TObject read GetItem write SetItem; default;
  end;

  TOrderedList = class
  private
    FItems: TList;
  protected
    { Where the item that leaves next is. }
    function Next: integer; virtual; abstract;
  public
    constructor Create;
    function Count: integer;
    function AtLeast(wanted: integer): boolean;
    function Push(item: Pointer): Pointer;
    function Peek: Pointer;
    function Pop: Pointer;
  end;

  TStack = class(TOrderedList)
  protected
    function Next: integer; override;
  end;

  TQueue = class(TOrderedList)
  protected
    function Next: integer; override;
  end;

implementation

constructor TObjectList.Create(owns: boolean);
begin
  OwnsObjects := owns;
end;

procedure TObjectList.Notify(item: Pointer; action: TListNotification);
begin
  if OwnsObjects and (action = lnDeleted) then
    TObject(item).Free;
end;

function TObjectList.GetItem(i: integer): TObject;
begin
  Result := Get(i);
end;

procedure TObjectList.SetItem(i: integer; item: TObject);
begin
  Put(i, item);
end;

function TObjectList.Extract(item: TObject): TObject;
begin
  Result := inherited Extract(item);
end;

function TObjectList.First: TObject;
begin
  Result := inherited First;
end;

function TObjectList.Last: TObject;
begin
  Result := inherited Last;
end;

constructor TOrderedList.Create;
begin
  FItems := TList.Create;
end;

function TOrderedList.Count: integer;
begin
  Result := FItems.Count;
end;

function TOrderedList.AtLeast(wanted: integer): boolean;
begin
  Result := Count >= wanted;
end;

function TOrderedList.Push(item: Pointer): Pointer;
begin
  FItems.Add(item);
  Result := item;
end;

function TOrderedList.Peek: Pointer;
begin
  Result := FItems[Next];
end;

function TOrderedList.Pop: Pointer;
begin
  Result := Peek;
  FItems.Delete(Next);
end;

function TStack.Next: integer;
begin
  Result := Count - 1;
end;

function TQueue.Next: integer;
begin
  Result := 0;
end;

end.
