unit ListBoxes;

{ Lines to choose from: a part of Forms. }

interface

uses Classes, Controls, Edits, Widgets;

type
  TCustomListBox = class(TFieldControl)
  private
    FItems: TControlLines;
    procedure CreateList(AOwner: TComponent; widget: TWidget);
    function GetItems: TStrings;
    procedure SetItems(value: TStrings);
    function GetSorted: boolean;
    procedure SetSorted(value: boolean);
    function GetSelected(i: integer): boolean;
    procedure SetSelected(i: integer; value: boolean);
    function GetSelCount: integer;
    procedure SelectEvery(value: boolean);
  public
    procedure Clear;
    function Count: integer;
    procedure AddItem(s: string; item: TObject);
    procedure SelectAll;
    procedure ClearSelection;
    procedure DeleteSelected;
    { The item at a point; past the last, -1 if it must exist and else Count. }
    function ItemAtPos(place: TPoint; existing: boolean): integer;
    property Items: TStrings read GetItems write SetItems;
    property ItemIndex: integer index 'itemIndex' read GetInteger write SetInteger;
    property TopIndex: integer index 'topIndex' read GetInteger write SetInteger;
    property Sorted: boolean read GetSorted write SetSorted;
    property MultiSelect: boolean index 'multiSelect' read GetInteger write SetInteger;
    property ExtendedSelect: boolean index 'extendedSelect' read GetInteger write SetInteger;
    property Selected[i: integer]: boolean read GetSelected write SetSelected;
    property SelCount: integer read GetSelCount;
  end;

  TListBox = class(TCustomListBox)
    constructor Create(AOwner: TComponent); override;
  end;

implementation

function ItemSelected(list: TWidget; i: integer): boolean; external;
procedure SelectItem(list: TWidget; i: integer; value: boolean); external;
function ItemAt(list: TWidget; y: integer): integer; external;

procedure TCustomListBox.CreateList(AOwner: TComponent; widget: TWidget);
begin
  CreateWidget(AOwner, widget, 121, 97);
  FItems := TControlLines.Create(FWidget);
end;

function TCustomListBox.GetItems: TStrings;
begin
  Result := FItems;
end;

procedure TCustomListBox.SetItems(value: TStrings);
begin
  FItems.Assign(value);
end;

function TCustomListBox.GetSorted: boolean;
begin
  Result := FItems.FSorted;
end;

procedure TCustomListBox.SetSorted(value: boolean);
begin
  FItems.SetSorted(value);
end;

function TCustomListBox.GetSelected(i: integer): boolean;
begin
  FItems.Check(i, Count);
  Result := ItemSelected(FWidget, i);
end;

procedure TCustomListBox.SetSelected(i: integer; value: boolean);
begin
  FItems.Check(i, Count);
  SelectItem(FWidget, i, value);
end;

function TCustomListBox.GetSelCount: integer;
var
  i: integer;
begin
  Result := 0;
  Charge(Count, 1);
  for i := 0 to Count - 1 do
    Inc(Result, Ord(Selected[i]));
end;

procedure TCustomListBox.SelectEvery(value: boolean);
var
  i: integer;
begin
  Charge(Count, 1);
  for i := 0 to Count - 1 do
    Selected[i] := value;
end;

procedure TCustomListBox.SelectAll;
begin
  if MultiSelect then
    SelectEvery(True);
end;

procedure TCustomListBox.ClearSelection;
begin
  SelectEvery(False);
end;

procedure TCustomListBox.DeleteSelected;
var
  i: integer;
begin
  Charge(Count, 1);
  for i := Count - 1 downto 0 do
    if Selected[i] then
      Items.Delete(i);
end;

procedure TCustomListBox.Clear;
begin
  Items.Clear;
end;

function TCustomListBox.Count: integer;
begin
  Result := Items.Count;
end;

procedure TCustomListBox.AddItem(s: string; item: TObject);
begin
  Items.AddObject(s, item);
end;

function TCustomListBox.ItemAtPos(place: TPoint; existing: boolean): integer;
begin
  Result := Min(Max(ItemAt(FWidget, place.Y), 0), Count);
  if existing and (Result = Count) then
    Result := -1;
end;

constructor TListBox.Create(AOwner: TComponent);
begin
  CreateList(AOwner, NewWidget('list'));
end;

end.
