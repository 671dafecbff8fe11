unit Splitters;

{ A strip by which the user resizes an aligned control: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TSplitter = class(TControl)
  private
    function Neighbour: TControl;
    procedure HandleEvent(event: TEvent); override;
  public
    MinSize: integer;
    OnMoved: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
  end;

implementation

constructor TSplitter.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('splitter'), 3, 3);
  Align := alLeft;
  MinSize := 30;
end;

{ The control of the same Align that it touches on the side of the parent's edge. }
function TSplitter.Neighbour: TControl;
var
  i: integer;
begin
  Charge(Parent.ControlCount, 1);
  for i := 0 to Parent.ControlCount - 1 do
  begin
    Result := Parent.Controls[i];
    if (Result.Align = Align) and (Result <> Self) then
      case Align of
        alLeft: if Result.Left + Result.Width = Left then Exit;
        alRight: if Result.Left = Left + Width then Exit;
        alTop: if Result.Top + Result.Height = Top then Exit;
        alBottom: if Result.Top = Top + Height then Exit;
      end;
  end;
  Result := nil;
end;

procedure TSplitter.HandleEvent(event: TEvent);
var
  sized: TControl;
  growth: integer;
begin
  if event.Kind <> ekScroll then
    Exit;
  sized := Neighbour;
  if sized = nil then
    Exit;
  growth := event.X;
  if Align in [alRight, alBottom] then
    growth := -growth;
  if Align in [alLeft, alRight] then
    sized.Width := Max(Min(sized.Width + growth, Parent.Width - MinSize), MinSize)
  else
    sized.Height := Max(Min(sized.Height + growth, Parent.Height - MinSize), MinSize);
  Fire(OnMoved);
end;

end.
