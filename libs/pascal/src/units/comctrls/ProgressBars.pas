unit ProgressBars;

{ How far some work has got: a part of ComCtrls. }

interface

uses Classes, Forms, Widgets;

type
  TProgressBarOrientation = (pbHorizontal, pbVertical);

  TProgressBar = class(TRangeControl)
    Step: integer;
    constructor Create(AOwner: TComponent); override;
    procedure StepBy(distance: integer);
    { Past Max it starts again, as in Windows. }
    procedure StepIt;
    property Orientation: TProgressBarOrientation index 'isVertical' read GetInteger write SetInteger;
    property Smooth: boolean index 'smooth' read GetInteger write SetInteger;
  end;

implementation

function NewProgressBar: TWidget; external;

constructor TProgressBar.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewProgressBar, 150, 17);
  Step := 10;
end;

procedure TProgressBar.StepBy(distance: integer);
begin
  Position := Position + distance;
end;

procedure TProgressBar.StepIt;
begin
  if Position + Step > Max then
    StepBy(Step - (Max - Min))
  else
    StepBy(Step);
end;

end.
