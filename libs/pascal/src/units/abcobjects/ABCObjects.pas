unit ABCObjects;

{ Shapes, captions and pictures that stay in the window as objects: they move, hide and collide,
  and never spoil what lies under them. }

interface

uses GraphABC, Figures, BaseObjects, ShapeObjects, TextObjects, ImageObjects, Boards;

type
  { From back to front. They count from 1 in Pascal ABC, and from 0 in PascalABC.NET. }
  ObjectsABCArray = class
  private
    function GetCount: integer;
    function GetItem(index: integer): ObjectABC;
  public
    property Count: integer read GetCount;
    property Items[index: integer]: ObjectABC read GetItem; default;
  end;

var
  Objects: ObjectsABCArray;

/// Hides all changes of objects until RedrawObjects.
/// Скрывает изменения объектов до вызова RedrawObjects.
procedure LockDrawingObjects;

/// Shows changes at once again.
/// Снова показывает изменения сразу.
procedure UnlockDrawingObjects;

/// Shows all objects as they are now.
/// Показывает все объекты такими, какие они сейчас.
procedure RedrawObjects;

/// Puts an object in front of the others.
/// Переносит объект на передний план.
procedure ToFront(item: ObjectABC);

/// Puts an object behind the others.
/// Переносит объект на задний план.
procedure ToBack(item: ObjectABC);

/// How many objects there are, outside containers.
/// Сколько всего объектов, не считая лежащих в контейнерах.
function ObjectsCount: integer;

/// The foremost object at a point, or nil.
/// Верхний объект под точкой или nil.
function ObjectUnderPoint(x, y: integer): ObjectABC; overload;

/// The foremost object at a point, or nil.
/// Верхний объект под точкой или nil.
function ObjectUnderPoint(p: Point): ObjectABC; overload;

/// The foremost button at a point, or nil.
/// Верхняя кнопка под точкой или nil.
function UIElementUnderPoint(x, y: integer): UIElementABC;

/// Exchanges two objects' places.
/// Меняет два объекта местами.
procedure SwapPositions(first, second: ObjectABC);

/// Pascal ABC's way to write RectangleABC.Create.
/// То же, что RectangleABC.Create, как пишут в Pascal ABC.
function CreateRectangleABC(x, y, w, h: integer; c: GColor): RectangleABC;

/// Pascal ABC's way to write SquareABC.Create.
/// То же, что SquareABC.Create, как пишут в Pascal ABC.
function CreateSquareABC(x, y, side: integer; c: GColor): SquareABC;

/// Pascal ABC's way to write RoundRectABC.Create.
/// То же, что RoundRectABC.Create, как пишут в Pascal ABC.
function CreateRoundRectABC(x, y, w, h, r: integer; c: GColor): RoundRectABC;

/// Pascal ABC's way to write RoundSquareABC.Create.
/// То же, что RoundSquareABC.Create, как пишут в Pascal ABC.
function CreateRoundSquareABC(x, y, side, r: integer; c: GColor): RoundSquareABC;

/// Pascal ABC's way to write EllipseABC.Create.
/// То же, что EllipseABC.Create, как пишут в Pascal ABC.
function CreateEllipseABC(x, y, w, h: integer; c: GColor): EllipseABC;

/// Pascal ABC's way to write CircleABC.Create.
/// То же, что CircleABC.Create, как пишут в Pascal ABC.
function CreateCircleABC(x, y, r: integer; c: GColor): CircleABC;

/// Pascal ABC's way to write RegularPolygonABC.Create.
/// То же, что RegularPolygonABC.Create, как пишут в Pascal ABC.
function CreateRegularPolygonABC(x, y, r, corners: integer; c: GColor): RegularPolygonABC;

/// Pascal ABC's way to write StarABC.Create.
/// То же, что StarABC.Create, как пишут в Pascal ABC.
function CreateStarABC(x, y, r, innerRadius, rays: integer; c: GColor): StarABC;

/// Pascal ABC's way to write TextABC.Create.
/// То же, что TextABC.Create, как пишут в Pascal ABC.
function CreateTextABC(x, y, size: integer; c: GColor; caption: string): TextABC;

/// Pascal ABC's way to write PictureABC.Create.
/// То же, что PictureABC.Create, как пишут в Pascal ABC.
function CreatePictureABC(x, y: integer; name: string): PictureABC;

/// Pascal ABC's way to write MultiPictureABC.Create.
/// То же, что MultiPictureABC.Create, как пишут в Pascal ABC.
function CreateMultiPictureABC(x, y: integer; name: string): MultiPictureABC;

/// Pascal ABC's way to write ContainerABC.Create.
/// То же, что ContainerABC.Create, как пишут в Pascal ABC.
function CreateContainerABC(x, y: integer): ContainerABC;

/// Pascal ABC's way to write BoardABC.Create.
/// То же, что BoardABC.Create, как пишут в Pascal ABC.
function CreateBoardABC(x, y, columns, rows, cellWidth, cellHeight: integer; c: GColor): BoardABC;

/// Pascal ABC's way to write ObjectBoardABC.Create.
/// То же, что ObjectBoardABC.Create, как пишут в Pascal ABC.
function CreateObjectBoardABC(x, y, columns, rows, cellWidth, cellHeight: integer; c: GColor): ObjectBoardABC;

implementation

{ ObjectsABCArray }

function ObjectsABCArray.GetCount: integer;
begin
  Result := ObjectsCount;
end;

function ObjectsABCArray.GetItem(index: integer): ObjectABC;
begin
  Result := ObjectIn(AllFigures, index);
end;

procedure LockDrawingObjects;
begin
  LockFigures(True);
end;

procedure UnlockDrawingObjects;
begin
  LockFigures(False);
  ShowFigures;
end;

procedure RedrawObjects;
begin
  ShowFigures;
end;

procedure ToFront(item: ObjectABC);
begin
  if item <> nil then
    item.ToFront;
end;

procedure ToBack(item: ObjectABC);
begin
  if item <> nil then
    item.ToBack;
end;

function ObjectsCount: integer;
begin
  Result := CountHeld(AllFigures);
end;

function ObjectUnderPoint(x, y: integer): ObjectABC;
begin
  Result := ObjectAt(AllFigures, x, y);
end;

function ObjectUnderPoint(p: Point): ObjectABC;
begin
  Result := ObjectAt(AllFigures, p.x, p.y);
end;

function UIElementUnderPoint(x, y: integer): UIElementABC;
begin
  Result := UIElementABC(ObjectAt(AllControls, x, y));
end;

procedure SwapPositions(first, second: ObjectABC);
var
  place: Point;
begin
  place := first.Position;
  first.Position := second.Position;
  second.Position := place;
end;

function CreateRectangleABC(x, y, w, h: integer; c: GColor): RectangleABC;
begin
  Result := RectangleABC.Create(x, y, w, h, c);
end;

function CreateSquareABC(x, y, side: integer; c: GColor): SquareABC;
begin
  Result := SquareABC.Create(x, y, side, c);
end;

function CreateRoundRectABC(x, y, w, h, r: integer; c: GColor): RoundRectABC;
begin
  Result := RoundRectABC.Create(x, y, w, h, r, c);
end;

function CreateRoundSquareABC(x, y, side, r: integer; c: GColor): RoundSquareABC;
begin
  Result := RoundSquareABC.Create(x, y, side, r, c);
end;

function CreateEllipseABC(x, y, w, h: integer; c: GColor): EllipseABC;
begin
  Result := EllipseABC.Create(x, y, w, h, c);
end;

function CreateCircleABC(x, y, r: integer; c: GColor): CircleABC;
begin
  Result := CircleABC.Create(x, y, r, c);
end;

function CreateRegularPolygonABC(x, y, r, corners: integer; c: GColor): RegularPolygonABC;
begin
  Result := RegularPolygonABC.Create(x, y, r, corners, c);
end;

function CreateStarABC(x, y, r, innerRadius, rays: integer; c: GColor): StarABC;
begin
  Result := StarABC.Create(x, y, r, innerRadius, rays, c);
end;

function CreateTextABC(x, y, size: integer; c: GColor; caption: string): TextABC;
begin
  Result := TextABC.Create(x, y, size, c, caption);
end;

function CreatePictureABC(x, y: integer; name: string): PictureABC;
begin
  Result := PictureABC.Create(x, y, name);
end;

function CreateMultiPictureABC(x, y: integer; name: string): MultiPictureABC;
begin
  Result := MultiPictureABC.Create(x, y, name);
end;

function CreateContainerABC(x, y: integer): ContainerABC;
begin
  Result := ContainerABC.Create(x, y);
end;

function CreateBoardABC(x, y, columns, rows, cellWidth, cellHeight: integer; c: GColor): BoardABC;
begin
  Result := BoardABC.Create(x, y, columns, rows, cellWidth, cellHeight, c);
end;

function CreateObjectBoardABC(x, y, columns, rows, cellWidth, cellHeight: integer; c: GColor): ObjectBoardABC;
begin
  Result := ObjectBoardABC.Create(x, y, columns, rows, cellWidth, cellHeight, c);
end;

initialization
  Objects := ObjectsABCArray.Create;
end.
