unit ComboBoxes;

{ An edit with a list that drops from it: a part of Forms. }

interface

uses Classes, Controls, Edits, Widgets;

type
  TComboBoxStyle = (csDropDown, csSimple, csDropDownList, csOwnerDrawFixed, csOwnerDrawVariable);

  { Only the user's typing and choosing fire its OnChange. }
  TComboBox = class(TCustomEdit)
  private
    FItems: TControlLines;
    FStyle: TComboBoxStyle;
    procedure CreateCombo(AOwner: TComponent; widget: TWidget);
    procedure SetText(s: string); override;
    function GetItems: TStrings;
    procedure SetItems(value: TStrings);
    function GetSorted: boolean;
    procedure SetSorted(value: boolean);
    procedure SetStyle(value: TComboBoxStyle);
    procedure SetDroppedDown(value: boolean);
    procedure HandleEvent(event: TEvent); override;
  public
    OnSelect, OnDropDown, OnCloseUp: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    procedure Clear; override;
    procedure AddItem(s: string; item: TObject);
    procedure DeleteSelected;
    property Items: TStrings read GetItems write SetItems;
    property ItemIndex: integer index 'itemIndex' read GetInteger write SetInteger;
    property Sorted: boolean read GetSorted write SetSorted;
    property Style: TComboBoxStyle read FStyle write SetStyle;
    property DropDownCount: integer index 'dropDownCount' read GetInteger write SetInteger;
    property DroppedDown: boolean write SetDroppedDown;
  end;

implementation

procedure DropList(combo: TWidget); external;

constructor TComboBox.Create(AOwner: TComponent);
begin
  CreateCombo(AOwner, NewWidget('combo'));
end;

procedure TComboBox.CreateCombo(AOwner: TComponent; widget: TWidget);
begin
  CreateWidget(AOwner, widget, 145, 21);
  FItems := TControlLines.Create(FWidget);
  FItems.FIsLenient := True;
end;

procedure TComboBox.SetText(s: string);
begin
  SetString('text', s);
end;

function TComboBox.GetItems: TStrings;
begin
  Result := FItems;
end;

procedure TComboBox.SetItems(value: TStrings);
begin
  FItems.Assign(value);
end;

function TComboBox.GetSorted: boolean;
begin
  Result := FItems.FSorted;
end;

procedure TComboBox.SetSorted(value: boolean);
begin
  FItems.SetSorted(value);
end;

procedure TComboBox.SetStyle(value: TComboBoxStyle);
begin
  FStyle := value;
  SetInteger('isListOnly', Ord(value >= csDropDownList));
end;

procedure TComboBox.SetDroppedDown(value: boolean);
begin
  if not value then
    Exit;
  Fire(OnDropDown);
  DropList(FWidget);
end;

procedure TComboBox.Clear;
begin
  Items.Clear;
  Text := '';
end;

procedure TComboBox.AddItem(s: string; item: TObject);
begin
  Items.AddObject(s, item);
end;

procedure TComboBox.DeleteSelected;
begin
  Items.Delete(ItemIndex);
end;

procedure TComboBox.HandleEvent(event: TEvent);
begin
  case event.Kind of
    ekDropDown: DroppedDown := True;
    ekSelect:
      begin
        Fire(OnCloseUp);
        Click;
        if Assigned(OnSelect) then
          OnSelect(Self)
        else
          Change;
      end;
  else
    inherited HandleEvent(event);
  end;
end;

end.
