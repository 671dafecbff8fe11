unit CheckLst;

{ A list with a tick before each line. }

interface

uses Classes, Forms, Widgets;

type
  TCheckListBox = class(TCustomListBox)
  private
    function GetChecked(i: integer): boolean;
    procedure SetChecked(i: integer; value: boolean);
    function GetState(i: integer): TCheckBoxState;
    procedure SetState(i: integer; value: TCheckBoxState);
    function GetItemEnabled(i: integer): boolean;
    procedure SetItemEnabled(i: integer; value: boolean);
    procedure HandleEvent(event: TEvent); override;
  public
    OnClickCheck: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    property Checked[i: integer]: boolean read GetChecked write SetChecked;
    property State[i: integer]: TCheckBoxState read GetState write SetState;
    property ItemEnabled[i: integer]: boolean read GetItemEnabled write SetItemEnabled;
  end;

implementation

function NewCheckListBox: TWidget; external;
function IsItemChecked(list: TWidget; i: integer): boolean; external;
procedure CheckItem(list: TWidget; i: integer; value: boolean); external;
function IsItemEnabled(list: TWidget; i: integer): boolean; external;
procedure EnableItem(list: TWidget; i: integer; value: boolean); external;

constructor TCheckListBox.Create(AOwner: TComponent);
begin
  CreateList(AOwner, NewCheckListBox);
end;

function TCheckListBox.GetChecked(i: integer): boolean;
begin
  FItems.Check(i, Count);
  Result := IsItemChecked(FWidget, i);
end;

procedure TCheckListBox.SetChecked(i: integer; value: boolean);
begin
  FItems.Check(i, Count);
  CheckItem(FWidget, i, value);
end;

function TCheckListBox.GetState(i: integer): TCheckBoxState;
begin
  Result := TCheckBoxState(Ord(Checked[i]));
end;

procedure TCheckListBox.SetState(i: integer; value: TCheckBoxState);
begin
  Checked[i] := value = cbChecked;
end;

function TCheckListBox.GetItemEnabled(i: integer): boolean;
begin
  FItems.Check(i, Count);
  Result := IsItemEnabled(FWidget, i);
end;

procedure TCheckListBox.SetItemEnabled(i: integer; value: boolean);
begin
  FItems.Check(i, Count);
  EnableItem(FWidget, i, value);
end;

procedure TCheckListBox.HandleEvent(event: TEvent);
begin
  if event.Kind = ekTick then
    Fire(OnClickCheck)
  else
    inherited HandleEvent(event);
end;

end.
