unit ListViews;

{ A list with columns: a part of ComCtrls. }

interface

uses Classes, Collections, Forms, Widgets;

type
  { All but vsReport are one plain list, without icons. }
  TViewStyle = (vsIcon, vsSmallIcon, vsList, vsReport);
  TListView = class;

  TListColumn = class(TWidgetComponent)
  private
    function GetIndex: integer;
  public
    AutoSize: boolean;
    property Caption: string index 'caption' read GetString write SetString;
    property Width: integer index 'width' read GetInteger write SetInteger;
    property Alignment: TAlignment index 'alignment' read GetInteger write SetInteger;
    property Index: integer read GetIndex;
  end;

  TListColumns = class(TComponentCollection)
  private
    function GetItem(i: integer): TListColumn;
  public
    function Add: TListColumn;
    property Items[i: integer]: TListColumn read GetItem; default;
  end;

  TListItem = class
  private
    FView: TListView;
    FCaption: string;
    FSubItems: TStringList;
    procedure Changed(Sender: TObject);
    procedure SetCaption(value: string);
    function GetSubItems: TStrings;
    procedure SetSubItems(value: TStrings);
    function GetIndex: integer;
    function GetSelected: boolean;
    procedure SetSelected(value: boolean);
  public
    Data: Pointer;
    ImageIndex: integer;
    destructor Destroy; override;
    procedure Delete;
    property Caption: string read FCaption write SetCaption;
    property SubItems: TStrings read GetSubItems write SetSubItems;
    property Index: integer read GetIndex;
    property Selected: boolean read GetSelected write SetSelected;
  end;

  { Each is the object of one line of the list. }
  TListItems = class
  private
    FView: TListView;
    function GetCount: integer;
    function GetItem(i: integer): TListItem;
  public
    function Add: TListItem;
    function Insert(i: integer): TListItem;
    procedure Delete(i: integer);
    procedure Clear;
    { A form here is drawn only when it is looked at, so there is nothing to hold back. }
    procedure BeginUpdate;
    procedure EndUpdate;
    property Count: integer read GetCount;
    property Item[i: integer]: TListItem read GetItem; default;
  end;

  TLVSelectItemEvent = procedure(Sender: TObject; Item: TListItem; Selected: boolean) of object;
  TLVColumnClickEvent = procedure(Sender: TObject; Column: TListColumn) of object;

  TListView = class(TCustomListBox)
  private
    FRows: TListItems;
    FColumns: TListColumns;
    FViewStyle: TViewStyle;
    procedure SetViewStyle(value: TViewStyle);
    function GetChosen: TListItem;
    procedure SetChosen(value: TListItem);
    function GetColumn(i: integer): TListColumn;
    procedure Clicked; override;
    procedure HandleEvent(event: TEvent); override;
  public
    { The whole row is always selected, and no caption can be edited in place. }
    RowSelect, ReadOnly, HideSelection: boolean;
    OnSelectItem: TLVSelectItemEvent;
    OnColumnClick: TLVColumnClickEvent;
    constructor Create(AOwner: TComponent); override;
    property Items: TListItems read FRows;
    property Columns: TListColumns read FColumns;
    property Column[i: integer]: TListColumn read GetColumn;
    property Selected: TListItem read GetChosen write SetChosen;
    property ItemFocused: TListItem read GetChosen write SetChosen;
    property ViewStyle: TViewStyle read FViewStyle write SetViewStyle;
    property GridLines: boolean index 'gridLines' read GetInteger write SetInteger;
  end;

implementation

const
  CellEnd = #9;

function NewListView: TWidget; external;
function NewListColumn: TWidget; external;

{ TListColumn and TListColumns }

function TListColumn.GetIndex: integer;
begin
  Result := PlaceOf(FWidget);
end;

function TListColumns.Add: TListColumn;
begin
  Result := TListColumn.Create(nil);
  Result.Adopt(Self, NewListColumn);
  PlaceWidget(Result.FWidget, TListView(Owner).FWidget);
end;

function TListColumns.GetItem(i: integer): TListColumn;
begin
  Result := TListColumn(Components[i]);
end;

{ TListItem }

destructor TListItem.Destroy;
begin
  FView.FItems.Delete(Index);
end;

procedure TListItem.Delete;
begin
  Free;
end;

procedure TListItem.Changed(Sender: TObject);
var
  line, cell: string;
begin
  line := FCaption;
  Charge(FSubItems.Count, 1);
  for cell in FSubItems do
    line := line + CellEnd + cell;
  FView.FItems[Index] := line;
end;

procedure TListItem.SetCaption(value: string);
begin
  FCaption := value;
  Changed(Self);
end;

function TListItem.GetSubItems: TStrings;
begin
  Result := FSubItems;
end;

procedure TListItem.SetSubItems(value: TStrings);
begin
  FSubItems.Assign(value);
end;

{ The newest item is the one that is being filled, so the search goes backwards. }
function TListItem.GetIndex: integer;
begin
  Result := FView.Count - 1;
  while (Result >= 0) and (FView.FItems.Objects[Result] <> Self) do
  begin
    Charge(1, 1);
    Dec(Result);
  end;
end;

function TListItem.GetSelected: boolean;
begin
  Result := FView.GetSelected(Index);
end;

procedure TListItem.SetSelected(value: boolean);
begin
  FView.SetSelected(Index, value);
end;

{ TListItems }

function TListItems.Add: TListItem;
begin
  Result := Insert(Count);
end;

function TListItems.Insert(i: integer): TListItem;
begin
  Result := TListItem.Create;
  Result.FView := FView;
  Result.FSubItems := TStringList.Create;
  Result.FSubItems.OnChange := Result.Changed;
  FView.FItems.InsertObject(i, '', Result);
end;

procedure TListItems.Delete(i: integer);
begin
  FView.FItems.Delete(i);
end;

procedure TListItems.Clear;
begin
  FView.FItems.Clear;
end;

procedure TListItems.BeginUpdate;
begin
end;

procedure TListItems.EndUpdate;
begin
end;

function TListItems.GetCount: integer;
begin
  Result := FView.FItems.Count;
end;

{ Nil beyond the ends, as in Delphi. }
function TListItems.GetItem(i: integer): TListItem;
begin
  if (i < 0) or (i >= Count) then
    Exit(nil);
  Result := TListItem(FView.FItems.Objects[i]);
end;

{ TListView }

constructor TListView.Create(AOwner: TComponent);
begin
  CreateList(AOwner, NewListView);
  SetBounds(0, 0, 250, 150);
  FColumns := TListColumns.Create(Self);
  FRows := TListItems.Create;
  FRows.FView := Self;
end;

procedure TListView.SetViewStyle(value: TViewStyle);
begin
  FViewStyle := value;
  SetInteger('isReport', Ord(value = vsReport));
end;

function TListView.GetChosen: TListItem;
begin
  Result := Items[ItemIndex];
end;

procedure TListView.SetChosen(value: TListItem);
begin
  if value = nil then
    ItemIndex := -1
  else
    ItemIndex := value.Index;
end;

function TListView.GetColumn(i: integer): TListColumn;
begin
  Result := Columns[i];
end;

procedure TListView.Clicked;
begin
  if Assigned(OnSelectItem) and (Selected <> nil) then
    OnSelectItem(Self, Selected, True);
end;

procedure TListView.HandleEvent(event: TEvent);
begin
  if (event.Kind = ekGoto) and Assigned(OnColumnClick) then
    OnColumnClick(Self, Columns[event.X])
  else
    inherited HandleEvent(event);
end;

end.
