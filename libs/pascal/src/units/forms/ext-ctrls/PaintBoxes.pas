unit PaintBoxes;

{ A place that the program paints itself: a part of Forms. }

interface

uses Classes, Canvases, Controls, Surfaces, Widgets;

type
  TPaintBox = class(TControl)
  private
    FCanvas: TCanvas;
    procedure CreateCanvas;
    procedure FitCanvas;
    function GetCanvas: TCanvas;
  public
    OnPaint: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    procedure Repaint; override;
    property Canvas: TCanvas read GetCanvas;
  end;

implementation

constructor TPaintBox.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkPaintBox, 105, 105);
end;

procedure TPaintBox.CreateCanvas;
begin
  FCanvas := TCanvas.Create;
  FCanvas.Brush.Color := Color;
  FCanvas.Font.Assign(Font);
  ShowPicture(FWidget, FCanvas.FSurface);
end;

procedure TPaintBox.FitCanvas;
var
  surface: TSurface;
begin
  surface := FCanvas.FSurface;
  if (SurfaceWidth(surface) = Max(Width, 1)) and (SurfaceHeight(surface) = Max(Height, 1)) then
    Exit;
  ResizeSurface(surface, Width, Height);
  Wipe(surface, Color);
end;

function TPaintBox.GetCanvas: TCanvas;
begin
  if FCanvas = nil then
    CreateCanvas;
  FitCanvas;
  Result := FCanvas;
end;

procedure TPaintBox.Repaint;
begin
  if FCanvas <> nil then
    Wipe(Canvas.FSurface, Color);
  Fire(OnPaint);
end;

end.
