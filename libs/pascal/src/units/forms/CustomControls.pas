unit CustomControls;

{ A control that the program paints itself: a part of Forms. }

interface

uses Classes, Canvases, Controls, Graphics, Surfaces, Widgets;

type
  TCustomControl = class(TControl)
  private
    FCanvas: TCanvas;
    { What the canvas is filled with before painting. The control's own look shows through it. }
    function Background: TColor; virtual;
    procedure WipeCanvas;
    { Takes back any wish to be painted again. }
    procedure Validate;
    function GetCanvas: TCanvas;
    procedure SetColor(value: TColor); override;
    procedure PaintNow; override;
    procedure PaintLater; override;
  protected
    procedure Paint; virtual;
    procedure Resize; override;
  public
    OnPaint: TNotifyEvent;
    property Canvas: TCanvas read GetCanvas;
  end;

  TGraphicControl = TCustomControl;

implementation

function TCustomControl.Background: TColor;
begin
  Result := Color;
end;

procedure TCustomControl.WipeCanvas;
begin
  Wipe(FCanvas.FSurface, Background);
  SetInteger('seeThrough', Background);
end;

{ The canvas is made when it is first asked for, and follows the control's size. }
function TCustomControl.GetCanvas: TCanvas;
begin
  if FCanvas = nil then
  begin
    FCanvas := TCanvas.Create;
    FCanvas.Brush.Color := Color;
    FCanvas.Font.Assign(Font);
    ShowPicture(FWidget, FCanvas.FSurface);
    ResizeSurface(FCanvas.FSurface, ClientWidth, ClientHeight);
    WipeCanvas;
  end;
  StretchSurface(FCanvas.FSurface, ClientWidth, ClientHeight, GetInteger('seeThrough'));
  Result := FCanvas;
end;

procedure TCustomControl.SetColor(value: TColor);
begin
  if value <> Color then
    PaintLater;
  inherited SetColor(value);
end;

procedure TCustomControl.Validate;
begin
  SetUnpainted(FWidget, False);
end;

procedure TCustomControl.PaintNow;
begin
  Validate;
  if FCanvas <> nil then
  begin
    GetCanvas;
    WipeCanvas;
  end;
  Paint;
end;

procedure TCustomControl.PaintLater;
begin
  SetUnpainted(FWidget, True);
end;

procedure TCustomControl.Paint;
begin
  Fire(OnPaint);
end;

{ What was drawn outside OnPaint could never be drawn again, so without a handler it stays. }
procedure TCustomControl.Resize;
begin
  inherited Resize;
  if Assigned(OnPaint) then
    PaintLater;
end;

end.
