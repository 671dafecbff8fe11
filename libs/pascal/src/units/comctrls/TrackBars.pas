unit TrackBars;

{ A thumb that slides along a scale: a part of ComCtrls. }

interface

uses Classes, Forms, Widgets;

type
  TTrackBarOrientation = (trHorizontal, trVertical);
  TTickStyle = (tsNone, tsAuto, tsManual);

  TTrackBar = class(TRangeControl)
  private
    procedure HandleEvent(event: TEvent); override;
  public
    constructor Create(AOwner: TComponent); override;
    property Orientation: TTrackBarOrientation index 'isVertical' read GetInteger write SetInteger;
    property TickStyle: TTickStyle index 'hasTicks' read GetInteger write SetInteger;
    property Frequency: integer index 'frequency' read GetInteger write SetInteger;
    property LineSize: integer index 'lineSize' read GetInteger write SetInteger;
    property PageSize: integer index 'pageSize' read GetInteger write SetInteger;
  end;

implementation

function NewTrackBar: TWidget; external;

constructor TTrackBar.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewTrackBar, 150, 45);
end;

procedure TTrackBar.HandleEvent(event: TEvent);
begin
  if event.Kind = ekChange then
    Fire(OnChange)
  else
    inherited HandleEvent(event);
end;

end.
