unit ScrollBars;

{ A scroll bar that stands by itself: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TScrollBarKind = (sbHorizontal, sbVertical);
  TScrollCode = (scLineUp, scLineDown, scPageUp, scPageDown, scPosition, scTrack, scTop, scBottom, scEndScroll);
  TScrollEvent = procedure(Sender: TObject; ScrollCode: TScrollCode; var ScrollPos: integer) of object;

  { A position between two bounds }
  TRangeControl = class(TControl)
  private
    procedure SetInRange(which: string; value: integer);
  public
    OnChange: TNotifyEvent;
    property Min: integer index 'min' read GetInteger write SetInRange;
    property Max: integer index 'max' read GetInteger write SetInRange;
    property Position: integer index 'position' read GetInteger write SetInRange;
  end;

  TScrollBar = class(TRangeControl)
  private
    procedure HandleEvent(event: TEvent); override;
  public
    PageSize: integer;
    OnScroll: TScrollEvent;
    constructor Create(AOwner: TComponent); override;
    procedure SetParams(newPosition, newMin, newMax: integer);
    property Kind: TScrollBarKind index 'isVertical' read GetInteger write SetInteger;
    property SmallChange: integer index 'smallChange' read GetInteger write SetInteger;
    property LargeChange: integer index 'largeChange' read GetInteger write SetInteger;
  end;

implementation

{ OnChange fires whenever the position has moved, whoever moved it. }
procedure TRangeControl.SetInRange(which: string; value: integer);
var
  before: integer;
begin
  before := Position;
  SetInteger(which, value);
  if Position <> before then
    Fire(OnChange);
end;

constructor TScrollBar.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('scrollbar'), 121, 17);
end;

procedure TScrollBar.SetParams(newPosition, newMin, newMax: integer);
begin
  Min := newMin;
  Max := newMax;
  Position := newPosition;
end;

procedure TScrollBar.HandleEvent(event: TEvent);
begin
  if event.Kind <> ekScroll then
  begin
    inherited HandleEvent(event);
    Exit;
  end;
  if Assigned(OnScroll) then
    OnScroll(Self, TScrollCode(event.Y), event.X);
  Position := event.X;
end;

end.
