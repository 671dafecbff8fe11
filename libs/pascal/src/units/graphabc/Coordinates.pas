unit Coordinates;

{ Moving, scaling and turning the window's axes: a part of GraphABC. }

interface

uses Geometry;

type
  GraphABCCoordinate = class
  private
    FX, FY, FAngle, FScaleX, FScaleY: real;
    { 1 while the y axis points down, -1 while it points up }
    FDown: integer;
    { A unit of the x axis and one of the y axis, in pixels }
    FAxes: array[1..4] of real;
    procedure SetOriginX(x: integer);
    procedure SetOriginY(y: integer);
    function GetOriginX: integer;
    function GetOriginY: integer;
    function GetOrigin: Point;
    procedure MoveOrigin(p: Point);
    procedure SetAngle(degrees: real);
    procedure SetScaleX(sx: real);
    procedure SetScaleY(sy: real);
  public
    constructor Create;
    procedure SetTransform(x0, y0, degrees, sx, sy: real);
    procedure SetOrigin(x0, y0: integer);
    procedure SetScale(sx, sy: real); overload;
    procedure SetScale(factor: real); overload;
    procedure SetMathematic;
    procedure SetStandard;
    procedure ScaleOn(factor: real);
    procedure Rotate(degrees: real);
    procedure Transform(x, y: real);
    procedure ClearMatrix;
    property OriginX: integer read GetOriginX write SetOriginX;
    property OriginY: integer read GetOriginY write SetOriginY;
    property Origin: Point read GetOrigin write MoveOrigin;
    property Angle: real read FAngle write SetAngle;
    property ScaleX: real read FScaleX write SetScaleX;
    property ScaleY: real read FScaleY write SetScaleY;
    property Scale: real write SetScale;
  end;

var
  Coordinate: GraphABCCoordinate;

/// Moves the origin to a pixel of the window.
/// Переносит начало координат в точку окна.
procedure SetCoordinateOrigin(x0, y0: integer);

/// Sets the pixels in a unit of each axis.
/// Задаёт число пикселей в единице каждой оси.
procedure SetCoordinateScale(sx, sy: real);

/// Turns the axes, in degrees.
/// Поворачивает оси; угол в градусах.
procedure SetCoordinateAngle(degrees: real);

implementation

procedure SetMatrix(xx, xy, yx, yy, x0, y0: real); external;

procedure GraphABCCoordinate.SetOriginX(x: integer);
begin
  SetOrigin(x, OriginY);
end;

procedure GraphABCCoordinate.SetOriginY(y: integer);
begin
  SetOrigin(OriginX, y);
end;

function GraphABCCoordinate.GetOriginX: integer;
begin
  Result := Round(FX);
end;

function GraphABCCoordinate.GetOriginY: integer;
begin
  Result := Round(FY);
end;

function GraphABCCoordinate.GetOrigin: Point;
begin
  Result := Pnt(OriginX, OriginY);
end;

procedure GraphABCCoordinate.MoveOrigin(p: Point);
begin
  SetOrigin(p.x, p.y);
end;

procedure GraphABCCoordinate.SetAngle(degrees: real);
begin
  SetTransform(FX, FY, degrees, FScaleX, FScaleY);
end;

procedure GraphABCCoordinate.SetScaleX(sx: real);
begin
  SetScale(sx, FScaleY);
end;

procedure GraphABCCoordinate.SetScaleY(sy: real);
begin
  SetScale(FScaleX, sy);
end;

constructor GraphABCCoordinate.Create;
begin
  FScaleX := 1;
  FScaleY := 1;
  FDown := 1;
end;

procedure GraphABCCoordinate.SetTransform(x0, y0, degrees, sx, sy: real);
begin
  FX := x0;
  FY := y0;
  FAngle := degrees;
  FScaleX := Abs(sx);
  FScaleY := Abs(sy);
  var sine := Sin(DegToRad(degrees));
  var cosine := Cos(DegToRad(degrees));
  FAxes[1] := FScaleX * cosine;
  FAxes[2] := FScaleX * sine * FDown;
  FAxes[3] := -FScaleY * sine;
  FAxes[4] := FScaleY * cosine * FDown;
  SetMatrix(FAxes[1], FAxes[2], FAxes[3], FAxes[4], x0, y0);
end;

procedure GraphABCCoordinate.SetOrigin(x0, y0: integer);
begin
  SetTransform(x0, y0, FAngle, FScaleX, FScaleY);
end;

procedure GraphABCCoordinate.SetScale(sx, sy: real);
begin
  SetTransform(FX, FY, FAngle, sx, sy);
end;

procedure GraphABCCoordinate.SetScale(factor: real);
begin
  SetScale(factor, factor);
end;

procedure GraphABCCoordinate.SetMathematic;
begin
  FDown := -1;
  SetAngle(FAngle);
end;

procedure GraphABCCoordinate.SetStandard;
begin
  FDown := 1;
  SetAngle(FAngle);
end;

procedure GraphABCCoordinate.ScaleOn(factor: real);
begin
  SetScale(FScaleX * factor, FScaleY * factor);
end;

procedure GraphABCCoordinate.Rotate(degrees: real);
begin
  SetAngle(FAngle + degrees);
end;

procedure GraphABCCoordinate.Transform(x, y: real);
begin
  SetAngle(FAngle);
  FX := FX + x * FAxes[1] + y * FAxes[3];
  FY := FY + x * FAxes[2] + y * FAxes[4];
  SetAngle(FAngle);
end;

procedure GraphABCCoordinate.ClearMatrix;
begin
  FDown := 1;
  SetTransform(0, 0, 0, 1, 1);
end;

procedure SetCoordinateOrigin(x0, y0: integer);
begin
  Coordinate.SetOrigin(x0, y0);
end;

procedure SetCoordinateScale(sx, sy: real);
begin
  Coordinate.SetScale(sx, sy);
end;

procedure SetCoordinateAngle(degrees: real);
begin
  Coordinate.Angle := degrees;
end;

initialization
  Coordinate := GraphABCCoordinate.Create;
end.
