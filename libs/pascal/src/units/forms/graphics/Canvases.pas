unit Canvases;

{ TCanvas, which draws, and TBitmap, which holds a picture: a part of Forms. }

interface

uses Classes, Colors, Graphics, Surfaces;

type
  TFillStyle = (fsSurface, fsBorder);
  TBitmap = class;

  TCanvas = class
  private
    FSurface: TSurface;
    { The surface, with this canvas's pen and brush; and with its font too. }
    function ForShapes: TSurface;
    function ForText: TSurface;
    function GetPixel(x, y: integer): TColor;
    procedure SetPixel(x, y: integer; c: TColor);
    function GetClipRect: TRect;
    procedure BrushChanged(Sender: TObject);
  public
    Pen: TPen;
    Brush: TBrush;
    Font: TFont;
    constructor Create;
    procedure MoveTo(x, y: integer);
    procedure LineTo(x, y: integer);
    procedure Rectangle(x1, y1, x2, y2: integer); overload;
    procedure Rectangle(r: TRect); overload;
    procedure FillRect(r: TRect);
    procedure RoundRect(x1, y1, x2, y2, x3, y3: integer);
    procedure Ellipse(x1, y1, x2, y2: integer); overload;
    procedure Ellipse(r: TRect); overload;
    procedure Arc(x1, y1, x2, y2, x3, y3, x4, y4: integer);
    procedure Chord(x1, y1, x2, y2, x3, y3, x4, y4: integer);
    procedure Pie(x1, y1, x2, y2, x3, y3, x4, y4: integer);
    procedure Polygon(const points: array of TPoint);
    procedure Polyline(const points: array of TPoint);
    procedure FloodFill(x, y: integer; c: TColor; how: TFillStyle);
    procedure TextOut(x, y: integer; s: string);
    function TextWidth(s: string): integer;
    function TextHeight(s: string): integer;
    procedure Draw(x, y: integer; picture: TBitmap);
    procedure StretchDraw(r: TRect; picture: TBitmap);
    property Pixels[x, y: integer]: TColor read GetPixel write SetPixel;
    property ClipRect: TRect read GetClipRect;
  end;

  TBitmap = class
  private
    { An empty bitmap has a surface all the same, of one pixel. }
    FIsFilled: boolean;
    procedure Changed(isFilled: boolean);
    function GetWidth: integer;
    function GetHeight: integer;
    procedure SetWidth(value: integer);
    procedure SetHeight(value: integer);
    function GetSelf: TBitmap;
    { Takes a picture that is stored in a form file. }
    procedure Unpack(name, base64: string);
  public
    Canvas: TCanvas;
    Transparent: boolean;
    OnChange: TNotifyEvent;
    constructor Create;
    destructor Destroy; override;
    procedure SetSize(w, h: integer);
    procedure LoadFromFile(name: string);
    procedure SaveToFile(name: string);
    procedure Assign(source: TBitmap);
    property Width: integer read GetWidth write SetWidth;
    property Height: integer read GetHeight write SetHeight;
    property Bitmap: TBitmap read GetSelf write Assign;
    property Graphic: TBitmap read GetSelf write Assign;
  end;

  TPicture = TBitmap;
  TGraphic = TBitmap;
  TJPEGImage = TBitmap;

implementation

{ TCanvas }

constructor TCanvas.Create;
begin
  FSurface := NewSurface;
  Pen := TPen.Create;
  Pen.Width := 1;
  Font := TFont.Create;
  Brush := TBrush.Create;
  Brush.Color := clWhite;
  Brush.OnChange := BrushChanged;
end;

function TCanvas.ForShapes: TSurface;
begin
  UseTools(FSurface, Pen.Color, Pen.Width, Pen.Style, Brush.Color, Brush.Style);
  Result := FSurface;
end;

function TCanvas.ForText: TSurface;
begin
  Result := ForShapes;
  UseFont(FSurface, Font.Color, Font.Size, Font.StyleNumber, Font.Name);
end;

function TCanvas.GetPixel(x, y: integer): TColor;
begin
  Result := PixelAt(FSurface, x, y);
end;

procedure TCanvas.SetPixel(x, y: integer; c: TColor);
begin
  DrawPixel(FSurface, x, y, c);
end;

function TCanvas.GetClipRect: TRect;
begin
  Result := Rect(0, 0, SurfaceWidth(FSurface), SurfaceHeight(FSurface));
end;

{ As in Delphi, giving a clear brush a colour makes it solid. }
procedure TCanvas.BrushChanged(Sender: TObject);
begin
  if Brush.Style = bsClear then
    Brush.Style := bsSolid;
end;

procedure TCanvas.MoveTo(x, y: integer);
begin
  MovePen(ForShapes, x, y);
end;

procedure TCanvas.LineTo(x, y: integer);
begin
  DrawLineTo(ForShapes, x, y);
end;

procedure TCanvas.Rectangle(x1, y1, x2, y2: integer);
begin
  DrawRectangle(ForShapes, x1, y1, x2, y2);
end;

procedure TCanvas.Rectangle(r: TRect);
begin
  DrawRectangle(ForShapes, r.Left, r.Top, r.Right, r.Bottom);
end;

procedure TCanvas.FillRect(r: TRect);
begin
  FillRectangle(ForShapes, r.Left, r.Top, r.Right, r.Bottom);
end;

procedure TCanvas.RoundRect(x1, y1, x2, y2, x3, y3: integer);
begin
  DrawRoundRect(ForShapes, x1, y1, x2, y2, x3, y3);
end;

procedure TCanvas.Ellipse(x1, y1, x2, y2: integer);
begin
  DrawEllipse(ForShapes, x1, y1, x2, y2);
end;

procedure TCanvas.Ellipse(r: TRect);
begin
  DrawEllipse(ForShapes, r.Left, r.Top, r.Right, r.Bottom);
end;

procedure TCanvas.Arc(x1, y1, x2, y2, x3, y3, x4, y4: integer);
begin
  DrawArc(ForShapes, x1, y1, x2, y2, x3, y3, x4, y4);
end;

procedure TCanvas.Chord(x1, y1, x2, y2, x3, y3, x4, y4: integer);
begin
  DrawChord(ForShapes, x1, y1, x2, y2, x3, y3, x4, y4);
end;

procedure TCanvas.Pie(x1, y1, x2, y2, x3, y3, x4, y4: integer);
begin
  DrawPie(ForShapes, x1, y1, x2, y2, x3, y3, x4, y4);
end;

procedure TCanvas.Polygon(const points: array of TPoint);
begin
  DrawPolygon(ForShapes, points);
end;

procedure TCanvas.Polyline(const points: array of TPoint);
begin
  DrawPolyline(ForShapes, points);
end;

procedure TCanvas.FloodFill(x, y: integer; c: TColor; how: TFillStyle);
begin
  Flood(ForShapes, x, y, c, how = fsBorder);
end;

procedure TCanvas.TextOut(x, y: integer; s: string);
begin
  DrawText(ForText, x, y, s);
end;

function TCanvas.TextWidth(s: string): integer;
begin
  Result := WidthOfText(ForText, s);
end;

function TCanvas.TextHeight(s: string): integer;
begin
  Result := HeightOfText(ForText, s);
end;

procedure TCanvas.Draw(x, y: integer; picture: TBitmap);
begin
  StretchDraw(Bounds(x, y, 0, 0), picture);
end;

procedure TCanvas.StretchDraw(r: TRect; picture: TBitmap);
begin
  DrawSurface(ForShapes, picture.Canvas.FSurface, r.Left, r.Top, r.Right - r.Left, r.Bottom - r.Top,
    picture.Transparent);
end;

{ TBitmap }

constructor TBitmap.Create;
begin
  Canvas := TCanvas.Create;
end;

destructor TBitmap.Destroy;
begin
  FreeSurface(Canvas.FSurface);
end;

procedure TBitmap.Changed(isFilled: boolean);
begin
  FIsFilled := isFilled;
  if Assigned(OnChange) then
    OnChange(Self);
end;

function TBitmap.GetWidth: integer;
begin
  Result := SurfaceWidth(Canvas.FSurface);
  if not FIsFilled then
    Result := 0;
end;

function TBitmap.GetHeight: integer;
begin
  Result := SurfaceHeight(Canvas.FSurface);
  if not FIsFilled then
    Result := 0;
end;

procedure TBitmap.SetWidth(value: integer);
begin
  SetSize(value, Height);
end;

procedure TBitmap.SetHeight(value: integer);
begin
  SetSize(Width, value);
end;

function TBitmap.GetSelf: TBitmap;
begin
  Result := Self;
end;

procedure TBitmap.Unpack(name, base64: string);
begin
  UnpackSurface(Canvas.FSurface, name, base64);
  Changed(True);
end;

procedure TBitmap.SetSize(w, h: integer);
begin
  ResizeSurface(Canvas.FSurface, w, h);
  Changed(True);
end;

procedure TBitmap.LoadFromFile(name: string);
begin
  LoadSurface(Canvas.FSurface, name);
  Changed(True);
end;

procedure TBitmap.SaveToFile(name: string);
begin
  SaveSurface(Canvas.FSurface, name);
end;

procedure TBitmap.Assign(source: TBitmap);
begin
  if source <> nil then
  begin
    SetSize(source.Width, source.Height);
    Canvas.Draw(0, 0, source);
  end;
  Changed((source <> nil) and source.FIsFilled);
end;

end.
