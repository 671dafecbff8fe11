unit Dragging;

{ A control that is dragged to another with the mouse: a part of Forms. }

interface

uses Classes, Controls, Widgets;

implementation

var
  DragSource: TControl;

{ The innermost control that shows at a place on the screen, or nil. }
function ControlUnder(control: TControl; place: TPoint): TControl;
var
  i: integer;
  child: TWidgetComponent;
begin
  if not control.CanFocus or not PtInRect(control.ClientRect, control.ScreenToClient(place)) then
    Exit(nil);
  Charge(control.ControlCount, 1);
  for i := control.ControlCount - 1 downto 0 do
  begin
    child := OwnerOf(ChildAt(control.FWidget, i));
    Result := nil;
    if child is TControl then
      Result := ControlUnder(TControl(child), place);
    if Result <> nil then
      Exit;
  end;
  Result := control;
end;

{ The control at a place on the screen, if its OnDragOver accepts what is dragged. }
function DropTarget(source: TControl; place: TPoint): TControl;
var
  accepts: boolean;
begin
  Result := ControlUnder(source.Outermost, place);
  accepts := (Result <> nil) and Assigned(Result.OnDragOver);
  if accepts then
    with Result.ScreenToClient(place) do
      Result.OnDragOver(Result, source, X, Y, dsDragMove, accepts);
  if not accepts then
    Result := nil;
end;

procedure Drop(source: TControl; place: TPoint);
var
  target: TControl;
begin
  DragSource := nil;
  target := DropTarget(source, place);
  if target = nil then
    place := Point(0, 0)
  else
    place := target.ScreenToClient(place);
  if (target <> nil) and Assigned(target.OnDragDrop) then
    target.OnDragDrop(target, source, place.X, place.Y);
  if Assigned(source.OnEndDrag) then
    source.OnEndDrag(source, target, place.X, place.Y);
end;

{ Tells whether the event belongs to a drag, and so is not the control's own. }
function TakesForDrag(control: TControl; const event: TEvent): boolean;
begin
  if event.Kind = ekMouseDown then
    DragSource := nil;
  if (event.Kind = ekMouseDown) and (ssLeft in event.Shift) and (control.DragMode = dmAutomatic) then
    DragSource := control;
  Result := (DragSource <> nil) and (event.Kind in [ekMouseMove, ekMouseUp]);
  if Result and (event.Kind = ekMouseUp) then
    Drop(DragSource, control.ClientToScreen(Point(event.X, event.Y)))
  else if Result then
    DropTarget(DragSource, control.ClientToScreen(Point(event.X, event.Y)));
end;

end.
