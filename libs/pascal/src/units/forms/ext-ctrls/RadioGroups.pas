unit RadioGroups;

{ A frame with a radio button for each of its lines: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TRadioGroup = class(TControl)
  private
    FItems: TStrings;
    procedure SetItems(value: TStrings);
    function GetItemIndex: integer;
    procedure SetItemIndex(value: integer);
  public
    constructor Create(AOwner: TComponent); override;
    property Items: TStrings read FItems write SetItems;
    property ItemIndex: integer read GetItemIndex write SetItemIndex;
    property Columns: integer index 'columns' read GetInteger write SetInteger;
  end;

implementation

constructor TRadioGroup.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('radiogroup'), 185, 105);
  FItems := TControlLines.Create(FWidget);
end;

procedure TRadioGroup.SetItems(value: TStrings);
begin
  FItems.Assign(value);
end;

function TRadioGroup.GetItemIndex: integer;
begin
  Result := GetInteger('position');
end;

{ As in Delphi, a choice that the program makes is a click too. }
procedure TRadioGroup.SetItemIndex(value: integer);
begin
  if value = ItemIndex then
    Exit;
  SetInteger('position', value);
  if ItemIndex >= 0 then
    Click;
end;

end.
