unit Bevels;

{ A sunken or raised box or line: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TBevelShape = (bsBox, bsFrame, bsTopLine, bsBottomLine, bsLeftLine, bsRightLine, bsSpacer);
  TBevelStyle = (bsLowered, bsRaised);

  TBevel = class(TControl)
    constructor Create(AOwner: TComponent); override;
    property Shape: TBevelShape index 'shape' read GetInteger write SetInteger;
    property Style: TBevelStyle index 'isRaised' read GetInteger write SetInteger;
  end;

implementation

constructor TBevel.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('bevel'), 50, 50);
end;

end.
