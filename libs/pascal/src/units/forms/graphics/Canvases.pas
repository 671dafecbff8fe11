unit Canvases;

{ TCanvas, which draws, and TBitmap, which holds a picture: a part of Forms. }

interface

uses Classes, Colors, Graphics, ScanLines, Surfaces, Widgets;

const
  { How a copied picture is joined to what is there }
  cmSrcCopy = $CC0020;
  cmSrcAnd = $8800C6;
  cmSrcPaint = $EE0086;
  cmSrcInvert = $660046;
  cmNotSrcCopy = $330008;

type
  TPixelFormat = (pfDevice, pf1bit, pf4bit, pf8bit, pf15bit, pf16bit, pf24bit, pf32bit, pfCustom);
  TTransparentMode = (tmAuto, tmFixed);
  TFillStyle = (fsSurface, fsBorder);
  EInvalidGraphic = class(Exception);
  EInvalidGraphicOperation = class(Exception);
  TBitmap = class;

  TCanvas = class
  private
    FSurface: TSurface;
    FPen: TPen;
    FBrush: TBrush;
    FFont: TFont;
    { Nil until a program asks for a ScanLine }
    FRows: TScanLines;
    { The surface, with all that has been written to its scan lines. }
    function Merged: TSurface;
    { The surface, with this canvas's pen and brush; and with its font too. }
    function ForShapes: TSurface;
    function ForText: TSurface;
    function GetHandle: TSurface;
    function GetPixel(x, y: integer): TColor;
    procedure SetPixel(x, y: integer; c: TColor);
    function GetClipRect: TRect;
    function GetPenPos: TPoint;
    procedure SetPenPos(value: TPoint);
    procedure SetPen(value: TPen);
    procedure SetBrush(value: TBrush);
    procedure SetFont(value: TFont);
  public
    CopyMode: integer;
    constructor Create;
    procedure MoveTo(x, y: integer);
    procedure LineTo(x, y: integer);
    procedure Rectangle(x1, y1, x2, y2: integer); overload;
    procedure Rectangle(r: TRect); overload;
    procedure FillRect(r: TRect);
    procedure FrameRect(r: TRect);
    procedure DrawFocusRect(r: TRect);
    procedure RoundRect(x1, y1, x2, y2, x3, y3: integer);
    procedure Ellipse(x1, y1, x2, y2: integer); overload;
    procedure Ellipse(r: TRect); overload;
    procedure Arc(x1, y1, x2, y2, x3, y3, x4, y4: integer);
    procedure Chord(x1, y1, x2, y2, x3, y3, x4, y4: integer);
    procedure Pie(x1, y1, x2, y2, x3, y3, x4, y4: integer);
    procedure Polygon(const points: array of TPoint);
    procedure Polyline(const points: array of TPoint);
    procedure PolyBezier(const points: array of TPoint);
    procedure FloodFill(x, y: integer; c: TColor; how: TFillStyle);
    procedure TextOut(x, y: integer; s: string);
    procedure TextRect(r: TRect; x, y: integer; s: string);
    function TextWidth(s: string): integer;
    function TextHeight(s: string): integer;
    procedure Draw(x, y: integer; picture: TBitmap);
    procedure StretchDraw(r: TRect; picture: TBitmap);
    procedure CopyRect(target: TRect; source: TCanvas; part: TRect);
    { A canvas here is always up to date, and has one user. }
    procedure Refresh;
    procedure Lock;
    procedure Unlock;
    property Pen: TPen read FPen write SetPen;
    property Brush: TBrush read FBrush write SetBrush;
    property Font: TFont read FFont write SetFont;
    property PenPos: TPoint read GetPenPos write SetPenPos;
    property Handle: integer read GetHandle;
    property Pixels[x, y: integer]: TColor read GetPixel write SetPixel;
    property ClipRect: TRect read GetClipRect;
  end;

  TBitmap = class
  private
    { An empty bitmap has a surface all the same, of one pixel. }
    FIsFilled: boolean;
    FTransparent: boolean;
    FTransparentColor: TColor;
    procedure Changed(isFilled: boolean);
    function GetWidth: integer;
    function GetHeight: integer;
    procedure SetWidth(value: integer);
    procedure SetHeight(value: integer);
    function GetEmpty: boolean;
    function GetSelf: TBitmap;
    function GetGraphic: TBitmap;
    procedure SetTransparent(value: boolean);
    function GetTransparentColor: TColor;
    procedure SetTransparentColor(value: TColor);
    { Takes a picture that is stored in a form file. }
    procedure Unpack(name, base64: string);
    procedure ShowOn(widget: TWidget);
    function GetScanLine(y: integer): Pointer;
  public
    Canvas: TCanvas;
    { It shapes only the scan lines. Every bitmap here has 24 bits a pixel, and is saved as BMP. }
    PixelFormat: TPixelFormat;
    CompressionQuality: integer;
    TransparentMode: TTransparentMode;
    OnChange: TNotifyEvent;
    constructor Create;
    destructor Destroy; override;
    procedure SetSize(w, h: integer);
    procedure LoadFromFile(name: string);
    procedure SaveToFile(name: string);
    procedure Assign(source: TBitmap);
    property Width: integer read GetWidth write SetWidth;
    property Height: integer read GetHeight write SetHeight;
    property ScanLine[y: integer]: Pointer read GetScanLine;
    property Empty: boolean read GetEmpty;
    property Transparent: boolean read FTransparent write SetTransparent;
    property TransparentColor: TColor read GetTransparentColor write SetTransparentColor;
    property Bitmap: TBitmap read GetSelf write Assign;
    property Graphic: TBitmap read GetGraphic write Assign;
  end;

  TPicture = TBitmap;
  TGraphic = TBitmap;
  TJPEGImage = TBitmap;
  TIcon = TBitmap;

implementation

var
  { Those that have given out scan lines, and that an image may be showing }
  ShownScanLines: TList;

{ Shows what a handler has written to scan lines. }
procedure ShowScanLines;
var
  i: integer;
begin
  if ShownScanLines = nil then
    Exit;
  Charge(ShownScanLines.Count, 1);
  for i := 0 to ShownScanLines.Count - 1 do
    TScanLines(ShownScanLines[i]).MergeAll;
end;

{ TCanvas }

constructor TCanvas.Create;
begin
  FSurface := NewSurface;
  FPen := TPen.Create;
  FBrush := TBrush.Create;
  FFont := TFont.Create;
  CopyMode := cmSrcCopy;
end;

function TCanvas.Merged: TSurface;
begin
  if FRows <> nil then
    FRows.MergeAll;
  Result := FSurface;
end;

function TCanvas.ForShapes: TSurface;
begin
  if (FRows <> nil) and FRows.FIsLent then
    FRows.MergeAll;
  UseTools(FSurface, Pen.Color, Pen.Width, Pen.Style, Ord(Pen.Mode), Brush.Color, Brush.Style);
  Result := FSurface;
end;

function TCanvas.ForText: TSurface;
begin
  Result := ForShapes;
  UseFont(FSurface, Font.Color, Font.Size, Font.StyleNumber, Font.Name);
end;

{ Windows' routines draw on it with the canvas's brush and font. }
function TCanvas.GetHandle: TSurface;
begin
  Merged;
  Result := ForText;
end;

function TCanvas.GetPixel(x, y: integer): TColor;
begin
  if FRows <> nil then
    FRows.Merge(Bounds(x, y, 1, 1));
  Result := PixelAt(FSurface, x, y);
end;

procedure TCanvas.SetPixel(x, y: integer; c: TColor);
begin
  if FRows <> nil then
    FRows.Merge(Bounds(x, y, 1, 1));
  DrawPixel(FSurface, x, y, c);
  if FRows <> nil then
    FRows.Merge(Bounds(x, y, 1, 1));
end;

function TCanvas.GetClipRect: TRect;
begin
  Result := Rect(0, 0, SurfaceWidth(FSurface), SurfaceHeight(FSurface));
end;

function TCanvas.GetPenPos: TPoint;
begin
  Result := PenPlace(FSurface);
end;

procedure TCanvas.SetPenPos(value: TPoint);
begin
  MoveTo(value.X, value.Y);
end;

procedure TCanvas.SetPen(value: TPen);
begin
  FPen.Assign(value);
end;

procedure TCanvas.SetBrush(value: TBrush);
begin
  FBrush.Assign(value);
end;

procedure TCanvas.SetFont(value: TFont);
begin
  FFont.Assign(value);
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

procedure TCanvas.FrameRect(r: TRect);
begin
  UseTools(Merged, Brush.Color, 1, psSolid, Ord(pmCopy), Brush.Color, bsClear);
  DrawRectangle(FSurface, r.Left, r.Top, r.Right, r.Bottom);
end;

{ Drawing it again takes it away. }
procedure TCanvas.DrawFocusRect(r: TRect);
begin
  UseTools(Merged, clBlack, 1, psDot, Ord(pmNot), clBlack, bsClear);
  DrawRectangle(FSurface, r.Left, r.Top, r.Right, r.Bottom);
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

procedure TCanvas.PolyBezier(const points: array of TPoint);
begin
  DrawBezier(ForShapes, points);
end;

procedure TCanvas.FloodFill(x, y: integer; c: TColor; how: TFillStyle);
begin
  Flood(ForShapes, x, y, c, how = fsBorder);
end;

procedure TCanvas.TextOut(x, y: integer; s: string);
begin
  DrawTextAt(ForText, x, y, s);
end;

procedure TCanvas.TextRect(r: TRect; x, y: integer; s: string);
begin
  DrawTextWithin(ForText, r, x, y, s);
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
  if (picture = nil) or picture.Empty then
    Exit;
  if CopyMode = cmSrcCopy then
    DrawSurface(Merged, picture.Canvas.Merged, r.Left, r.Top, r.Right - r.Left, r.Bottom - r.Top)
  else if r.Right = r.Left then
    CopyRect(Bounds(r.Left, r.Top, picture.Width, picture.Height), picture.Canvas, picture.Canvas.ClipRect)
  else
    CopyRect(r, picture.Canvas, picture.Canvas.ClipRect);
end;

procedure TCanvas.CopyRect(target: TRect; source: TCanvas; part: TRect);
begin
  CopySurface(Merged, target, source.Merged, part, CopyMode);
end;

procedure TCanvas.Refresh;
begin
end;

procedure TCanvas.Lock;
begin
end;

procedure TCanvas.Unlock;
begin
end;

{ TBitmap }

constructor TBitmap.Create;
begin
  Canvas := TCanvas.Create;
end;

destructor TBitmap.Destroy;
begin
  if ShownScanLines <> nil then
    ShownScanLines.Remove(Canvas.FRows);
  FreeSurface(Canvas.FSurface);
end;

{ At 8 bits a pixel, a byte is a shade of grey. }
function TBitmap.GetScanLine(y: integer): Pointer;
const
  Unsupported = 0;
  Depths: array[TPixelFormat] of integer = (4, Unsupported, Unsupported, 1, Unsupported, Unsupported, 3, 4, Unsupported);
begin
  if (y < 0) or (y >= Height) then
    raise EInvalidGraphicOperation.Create('Scan line index out of range');
  if Depths[PixelFormat] = Unsupported then
    raise EInvalidGraphicOperation.Create(Say('ScanLine работает только с pf8bit, pf24bit и pf32bit',
      'ScanLine needs pf8bit, pf24bit or pf32bit'));
  if Canvas.FRows = nil then
  begin
    Canvas.FRows := TScanLines.Create;
    Canvas.FRows.FSurface := Canvas.FSurface;
    if ShownScanLines = nil then
      ShownScanLines := TList.Create;
    if Assigned(OnChange) then
      ShownScanLines.Add(Canvas.FRows);
  end;
  Result := Canvas.FRows.Row(y, Depths[PixelFormat]);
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

function TBitmap.GetGraphic: TBitmap;
begin
  Result := Self;
  if Empty then
    Result := nil;
end;

function TBitmap.GetEmpty: boolean;
begin
  Result := not FIsFilled;
end;

procedure TBitmap.SetTransparent(value: boolean);
begin
  FTransparent := value;
  LeaveOut(Canvas.FSurface, value, TransparentMode = tmFixed, FTransparentColor);
  if TransparentMode = tmFixed then
    Changed(FIsFilled);
end;

{ Unless one is given, it is the colour of the bottom left pixel. }
function TBitmap.GetTransparentColor: TColor;
begin
  if TransparentMode = tmFixed then
    Result := FTransparentColor
  else
    Result := Canvas.Pixels[0, Height - 1];
end;

procedure TBitmap.SetTransparentColor(value: TColor);
begin
  FTransparentColor := value;
  TransparentMode := tmFixed;
  Transparent := Transparent;
end;

procedure TBitmap.ShowOn(widget: TWidget);
begin
  if Empty then
    ShowPicture(widget, NoPicture)
  else
    ShowPicture(widget, Canvas.FSurface);
end;

procedure TBitmap.Unpack(name, base64: string);
begin
  UnpackSurface(Canvas.Merged, name, base64);
  PixelFormat := pf24bit;
  Changed(True);
end;

procedure TBitmap.SetSize(w, h: integer);
begin
  ResizeSurface(Canvas.Merged, w, h);
  Changed(True);
end;

procedure TBitmap.LoadFromFile(name: string);
begin
  LoadSurface(Canvas.Merged, name);
  PixelFormat := pf24bit;
  Changed(True);
end;

procedure TBitmap.SaveToFile(name: string);
begin
  SaveSurface(Canvas.Merged, name);
end;

procedure TBitmap.Assign(source: TBitmap);
begin
  if (source <> nil) and not source.Empty then
  begin
    SetSize(source.Width, source.Height);
    DuplicateSurface(Canvas.FSurface, source.Canvas.Merged);
    PixelFormat := source.PixelFormat;
  end;
  Changed((source <> nil) and not source.Empty);
end;

end.
