unit ListBoxes;

{ Lines to choose from: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TListBox = class(TControl)
    Items: TStrings;
    constructor Create(AOwner: TComponent); override;
    procedure Clear;
    function Count: integer;
    property ItemIndex: integer index wpItemIndex read GetInteger write SetInteger;
  end;

implementation

constructor TListBox.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkList, 121, 97);
  Items := TControlLines.Create(FWidget);
end;

procedure TListBox.Clear;
begin
  Items.Clear;
end;

function TListBox.Count: integer;
begin
  Result := Items.Count;
end;

end.
