unit PaintBoxes;

{ A place that the program paints itself: a part of Forms. }

interface

uses Classes, CustomControls, Widgets;

type
  TPaintBox = class(TCustomControl)
    constructor Create(AOwner: TComponent); override;
  end;

implementation

constructor TPaintBox.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('paintbox'), 105, 105);
end;

end.
