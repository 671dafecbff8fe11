unit GroupBoxes;

{ A titled frame around other controls: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TGroupBox = class(TControl)
    constructor Create(AOwner: TComponent); override;
  end;

implementation

constructor TGroupBox.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('group'), 185, 105);
end;

end.
