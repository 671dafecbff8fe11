unit PictureObjects;

{ Pictures as objects: a part of GraphABC. }

interface

uses Geometry, Shades, Pictures;

type
  Picture = class
  private
    FNumber: integer;
    function GetWidth: integer;
    procedure SetWidth(w: integer);
    function GetHeight: integer;
    procedure SetHeight(h: integer);
    function GetTransparent: boolean;
    procedure SetTransparent(value: boolean);
    function GetTransparentColor: Color;
    procedure SetTransparentColor(c: Color);
    procedure Extend(w, h: integer);
  public
    constructor Create(name: string); overload;
    constructor Create(w, h: integer); overload;
    constructor Create(partOfWindow: GRectangle); overload;
    destructor Destroy; override;
    procedure Draw(x: integer = 0; y: integer = 0; w: integer = 0; h: integer = 0); overload;
    procedure Draw(x, y: integer; part: GRectangle); overload;
    procedure Draw(x, y, w, h: integer; part: GRectangle); overload;
    procedure Draw(x, y: integer; degrees: real; w, h: integer); overload;
    procedure CopyRect(place: GRectangle; source: Picture; part: GRectangle);
    procedure Save(name: string);
    procedure Load(name: string);
    procedure SetSize(w, h: integer);
    procedure FlipHorizontal;
    procedure FlipVertical;
    procedure Clear(c: Color = clWhite);
    function GetPixel(x, y: integer): Color;
    procedure SetPixel(x, y: integer; c: Color);
    procedure PutPixel(x, y: integer; c: Color);
    { These draw on the picture, with the pen, the brush and the font of the window. }
    procedure Line(x1, y1, x2, y2: integer); overload;
    procedure Line(x1, y1, x2, y2: integer; c: Color); overload;
    procedure Rectangle(x1, y1, x2, y2: integer);
    procedure DrawRectangle(x1, y1, x2, y2: integer);
    procedure FillRectangle(x1, y1, x2, y2: integer);
    procedure Ellipse(x1, y1, x2, y2: integer);
    procedure DrawEllipse(x1, y1, x2, y2: integer);
    procedure FillEllipse(x1, y1, x2, y2: integer);
    procedure Circle(x, y, r: integer);
    procedure DrawCircle(x, y, r: integer);
    procedure FillCircle(x, y, r: integer);
    procedure Pie(x, y, r, a1, a2: integer);
    procedure DrawPie(x, y, r, a1, a2: integer);
    procedure FillPie(x, y, r, a1, a2: integer);
    procedure Polygon(const points: array of Point);
    procedure DrawPolygon(const points: array of Point);
    procedure FillPolygon(const points: array of Point);
    procedure ClosedCurve(const points: array of Point);
    procedure DrawClosedCurve(const points: array of Point);
    procedure FillClosedCurve(const points: array of Point);
    procedure FillRect(x1, y1, x2, y2: integer);
    procedure RoundRect(x1, y1, x2, y2, w, h: integer);
    procedure Arc(x, y, r, a1, a2: integer);
    procedure Polyline(const points: array of Point);
    procedure Curve(const points: array of Point);
    procedure TextOut(x, y: integer; s: string);
    procedure FloodFill(x, y: integer; c: Color);
    property Width: integer read GetWidth write SetWidth;
    property Height: integer read GetHeight write SetHeight;
    property Transparent: boolean read GetTransparent write SetTransparent;
    property TransparentColor: Color read GetTransparentColor write SetTransparentColor;
  end;

/// Makes a new picture.
/// Создаёт новый рисунок.
procedure CreatePicture(var p: Picture; width, height: integer); overload;

/// Sends all drawing to a picture.
/// Направляет всё рисование на рисунок.
procedure SetDrawingSurface(p: Picture); overload;

/// Draws a picture file, stretched if a size is given.
/// Выводит картинку из файла; если задан размер, растягивает.
procedure Draw(name: string; x: integer = 0; y: integer = 0; width: integer = 0; height: integer = 0); overload;

/// Draws a picture file at a scale.
/// Выводит картинку из файла в данном масштабе.
procedure Draw(name: string; x, y: integer; scale: real); overload;

implementation

{ In PascalABC.NET it starts transparent. }
function NewPicture(width, height: integer): integer; external;
procedure ReloadPicture(n: integer; name: string); external;
procedure ExtendPicture(n, width, height: integer); external;
procedure FlipPicture(n: integer; across: boolean); external;
procedure ClearPicture(n: integer; c: Color); external;
function PicturePixel(n, x, y: integer): Color; external;
procedure SetPicturePixel(n, x, y: integer; c: Color); external;
function PictureTransparentColor(n: integer): Color; external;
procedure SetPictureTransparentColor(n: integer; c: Color); external;
procedure DrawPictureTurned(n: integer; degrees: real; x, y, width, height: integer); external;

function Picture.GetWidth: integer;
begin
  Result := PictureWidth(FNumber);
end;

procedure Picture.SetWidth(w: integer);
begin
  SetSize(w, Height);
end;

function Picture.GetHeight: integer;
begin
  Result := PictureHeight(FNumber);
end;

procedure Picture.SetHeight(h: integer);
begin
  SetSize(Width, h);
end;

function Picture.GetTransparent: boolean;
begin
  Result := PictureTransparent(FNumber);
end;

procedure Picture.SetTransparent(value: boolean);
begin
  SetPictureTransparent(FNumber, value);
end;

function Picture.GetTransparentColor: Color;
begin
  Result := PictureTransparentColor(FNumber);
end;

procedure Picture.SetTransparentColor(c: Color);
begin
  SetPictureTransparentColor(FNumber, c);
end;

procedure Picture.Extend(w, h: integer);
begin
  ExtendPicture(FNumber, w, h);
end;

constructor Picture.Create(name: string);
begin
  FNumber := LoadPicture(name);
end;

constructor Picture.Create(w, h: integer);
begin
  FNumber := NewPicture(w, h);
end;

constructor Picture.Create(partOfWindow: GRectangle);
begin
  FNumber := CreatePictureFromRect(partOfWindow);
end;

destructor Picture.Destroy;
begin
  DestroyPicture(FNumber);
end;

procedure Picture.Draw(x: integer; y: integer; w: integer; h: integer);
begin
  DrawPicture(FNumber, x, y, w, h);
end;

procedure Picture.Draw(x, y: integer; part: GRectangle);
begin
  DrawPicture(FNumber, x, y, part);
end;

procedure Picture.Draw(x, y, w, h: integer; part: GRectangle);
begin
  DrawPicture(FNumber, x, y, w, h, part);
end;

procedure Picture.Draw(x, y: integer; degrees: real; w, h: integer);
begin
  DrawPictureTurned(FNumber, degrees, x, y, w, h);
end;

procedure Picture.CopyRect(place: GRectangle; source: Picture; part: GRectangle);
begin
  GraphABC.CopyRect(FNumber, place, source.FNumber, part);
end;

procedure Picture.Save(name: string);
begin
  SavePicture(FNumber, name);
end;

procedure Picture.Load(name: string);
begin
  ReloadPicture(FNumber, name);
end;

procedure Picture.SetSize(w, h: integer);
begin
  SetPictureSize(FNumber, w, h);
end;

procedure Picture.FlipHorizontal;
begin
  FlipPicture(FNumber, True);
end;

procedure Picture.FlipVertical;
begin
  FlipPicture(FNumber, False);
end;

procedure Picture.Clear(c: Color);
begin
  ClearPicture(FNumber, c);
end;

function Picture.GetPixel(x, y: integer): Color;
begin
  Result := PicturePixel(FNumber, x, y);
end;

procedure Picture.SetPixel(x, y: integer; c: Color);
begin
  SetPicturePixel(FNumber, x, y, c);
end;

procedure Picture.PutPixel(x, y: integer; c: Color);
begin
  SetPicturePixel(FNumber, x, y, c);
end;

procedure Picture.Line(x1, y1, x2, y2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.Line(x1, y1, x2, y2);
  RestoreDrawingSurface;
end;

procedure Picture.Line(x1, y1, x2, y2: integer; c: Color);
begin
  SetDrawingSurface(FNumber);
  GraphABC.Line(x1, y1, x2, y2, c);
  RestoreDrawingSurface;
end;

procedure Picture.Rectangle(x1, y1, x2, y2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.Rectangle(x1, y1, x2, y2);
  RestoreDrawingSurface;
end;

procedure Picture.DrawRectangle(x1, y1, x2, y2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.DrawRectangle(x1, y1, x2, y2);
  RestoreDrawingSurface;
end;

procedure Picture.FillRectangle(x1, y1, x2, y2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.FillRectangle(x1, y1, x2, y2);
  RestoreDrawingSurface;
end;

procedure Picture.Ellipse(x1, y1, x2, y2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.Ellipse(x1, y1, x2, y2);
  RestoreDrawingSurface;
end;

procedure Picture.DrawEllipse(x1, y1, x2, y2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.DrawEllipse(x1, y1, x2, y2);
  RestoreDrawingSurface;
end;

procedure Picture.FillEllipse(x1, y1, x2, y2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.FillEllipse(x1, y1, x2, y2);
  RestoreDrawingSurface;
end;

procedure Picture.Circle(x, y, r: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.Circle(x, y, r);
  RestoreDrawingSurface;
end;

procedure Picture.DrawCircle(x, y, r: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.DrawCircle(x, y, r);
  RestoreDrawingSurface;
end;

procedure Picture.FillCircle(x, y, r: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.FillCircle(x, y, r);
  RestoreDrawingSurface;
end;

procedure Picture.Pie(x, y, r, a1, a2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.Pie(x, y, r, a1, a2);
  RestoreDrawingSurface;
end;

procedure Picture.DrawPie(x, y, r, a1, a2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.DrawPie(x, y, r, a1, a2);
  RestoreDrawingSurface;
end;

procedure Picture.FillPie(x, y, r, a1, a2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.FillPie(x, y, r, a1, a2);
  RestoreDrawingSurface;
end;

procedure Picture.Polygon(const points: array of Point);
begin
  SetDrawingSurface(FNumber);
  GraphABC.Polygon(points);
  RestoreDrawingSurface;
end;

procedure Picture.DrawPolygon(const points: array of Point);
begin
  SetDrawingSurface(FNumber);
  GraphABC.DrawPolygon(points);
  RestoreDrawingSurface;
end;

procedure Picture.FillPolygon(const points: array of Point);
begin
  SetDrawingSurface(FNumber);
  GraphABC.FillPolygon(points);
  RestoreDrawingSurface;
end;

procedure Picture.ClosedCurve(const points: array of Point);
begin
  SetDrawingSurface(FNumber);
  GraphABC.ClosedCurve(points);
  RestoreDrawingSurface;
end;

procedure Picture.DrawClosedCurve(const points: array of Point);
begin
  SetDrawingSurface(FNumber);
  GraphABC.DrawClosedCurve(points);
  RestoreDrawingSurface;
end;

procedure Picture.FillClosedCurve(const points: array of Point);
begin
  SetDrawingSurface(FNumber);
  GraphABC.FillClosedCurve(points);
  RestoreDrawingSurface;
end;

procedure Picture.FillRect(x1, y1, x2, y2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.FillRect(x1, y1, x2, y2);
  RestoreDrawingSurface;
end;

procedure Picture.RoundRect(x1, y1, x2, y2, w, h: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.RoundRect(x1, y1, x2, y2, w, h);
  RestoreDrawingSurface;
end;

procedure Picture.Arc(x, y, r, a1, a2: integer);
begin
  SetDrawingSurface(FNumber);
  GraphABC.Arc(x, y, r, a1, a2);
  RestoreDrawingSurface;
end;

procedure Picture.Polyline(const points: array of Point);
begin
  SetDrawingSurface(FNumber);
  GraphABC.Polyline(points);
  RestoreDrawingSurface;
end;

procedure Picture.Curve(const points: array of Point);
begin
  SetDrawingSurface(FNumber);
  GraphABC.Curve(points);
  RestoreDrawingSurface;
end;

procedure Picture.TextOut(x, y: integer; s: string);
begin
  SetDrawingSurface(FNumber);
  GraphABC.TextOut(x, y, s);
  RestoreDrawingSurface;
end;

procedure Picture.FloodFill(x, y: integer; c: Color);
begin
  SetDrawingSurface(FNumber);
  GraphABC.FloodFill(x, y, c);
  RestoreDrawingSurface;
end;

procedure CreatePicture(var p: Picture; width, height: integer);
begin
  p := Picture.Create(width, height);
end;

procedure SetDrawingSurface(p: Picture);
begin
  SetDrawingSurface(p.FNumber);
end;

procedure Draw(name: string; x: integer; y: integer; width: integer; height: integer);
begin
  with Picture.Create(name) do
  begin
    Draw(x, y, width, height);
    Free;
  end;
end;

procedure Draw(name: string; x, y: integer; scale: real);
begin
  with Picture.Create(name) do
  begin
    Draw(x, y, Round(Width * scale), Round(Height * scale));
    Free;
  end;
end;

end.
