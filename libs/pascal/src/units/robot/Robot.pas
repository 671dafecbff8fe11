unit Robot;

{ The Robot walks a field of cells, paints them, and feels for walls. }

interface

uses Executors;

/// A step right. A wall in the way ends the program.
/// Шаг вправо. Стена на пути останавливает программу.
procedure Right;

/// A step left. A wall in the way ends the program.
/// Шаг влево. Стена на пути останавливает программу.
procedure Left;

/// A step up. A wall in the way ends the program.
/// Шаг вверх. Стена на пути останавливает программу.
procedure Up;

/// A step down. A wall in the way ends the program.
/// Шаг вниз. Стена на пути останавливает программу.
procedure Down;

/// Paints its cell.
/// Закрашивает свою клетку.
procedure Paint;

/// Whether there is no wall on its right.
/// Справа нет стены?
function FreeFromRight: boolean;

/// Whether there is no wall on its left.
/// Слева нет стены?
function FreeFromLeft: boolean;

/// Whether there is no wall above it.
/// Сверху нет стены?
function FreeFromUp: boolean;

/// Whether there is no wall below it.
/// Снизу нет стены?
function FreeFromDown: boolean;

/// Whether there is a wall on its right.
/// Справа стена?
function WallFromRight: boolean;

/// Whether there is a wall on its left.
/// Слева стена?
function WallFromLeft: boolean;

/// Whether there is a wall above it.
/// Сверху стена?
function WallFromUp: boolean;

/// Whether there is a wall below it.
/// Снизу стена?
function WallFromDown: boolean;

/// Whether its cell is painted.
/// Закрашена ли его клетка.
function CellIsPainted: boolean; external;

/// Whether its cell is clean.
/// Чиста ли его клетка.
function CellIsFree: boolean;

/// Sets the task in the file NAME.field. The first field on which the program fails is shown, unless a number is given.
/// Берёт задание из файла NAME.field. Если номер поля не задан, показывает первое, на котором программа ошибается.
procedure Task(name: string; field: integer = WorstField); external;

/// An empty field of a size, with no task.
/// Пустое поле данного размера, без задания.
procedure Field(columns, rows: integer); external;

/// An empty field of 9×7 cells.
/// Пустое поле 9×7 клеток.
procedure StandardField;

/// From 0, the slowest, to 10, with no pauses; it starts at 5.
/// Скорость: от 0 до 10, без задержек; сначала она 5.
procedure Speed(n: integer);

/// Accepted and ignored: it sets off by itself.
/// Ничего не делает: исполнитель начинает сам.
procedure Start;

/// Accepted and ignored: the debugger stops and steps it.
/// Ничего не делает: останавливает и ведёт по шагам отладчик.
procedure Stop;

{ The same in Russian }

/// The same as Right.
/// Шаг вправо. Стена на пути останавливает программу.
procedure Вправо;

/// The same as Left.
/// Шаг влево. Стена на пути останавливает программу.
procedure Влево;

/// The same as Up.
/// Шаг вверх. Стена на пути останавливает программу.
procedure Вверх;

/// The same as Down.
/// Шаг вниз. Стена на пути останавливает программу.
procedure Вниз;

/// The same as Paint.
/// Закрашивает свою клетку.
procedure Закрасить;

/// The same as FreeFromRight.
/// Справа нет стены?
function СправаСвободно: boolean;

/// The same as FreeFromLeft.
/// Слева нет стены?
function СлеваСвободно: boolean;

/// The same as FreeFromUp.
/// Сверху нет стены?
function СверхуСвободно: boolean;

/// The same as FreeFromDown.
/// Снизу нет стены?
function СнизуСвободно: boolean;

/// The same as WallFromRight.
/// Справа стена?
function СправаСтена: boolean;

/// The same as WallFromLeft.
/// Слева стена?
function СлеваСтена: boolean;

/// The same as WallFromUp.
/// Сверху стена?
function СверхуСтена: boolean;

/// The same as WallFromDown.
/// Снизу стена?
function СнизуСтена: boolean;

/// The same as CellIsPainted.
/// Закрашена ли его клетка.
function КлеткаЗакрашена: boolean; external name 'CellIsPainted';

/// The same as CellIsPainted.
/// Закрашена ли его клетка.
function ЯчейкаЗакрашена: boolean; external name 'CellIsPainted';

/// The same as CellIsFree.
/// Чиста ли его клетка.
function КлеткаНеЗакрашена: boolean;

/// The same as CellIsFree.
/// Чиста ли его клетка.
function ЯчейкаНеЗакрашена: boolean;

/// The same as Task.
/// Берёт задание из файла NAME.field. Если номер поля не задан, показывает первое, на котором программа ошибается.
procedure Задание(name: string; field: integer = WorstField); external name 'Task';

/// The same as Field.
/// Пустое поле данного размера, без задания.
procedure Поле(columns, rows: integer); external name 'Field';

/// The same as StandardField.
/// Пустое поле 9×7 клеток.
procedure СтандартноеПоле;

/// The same as Speed.
/// Скорость: от 0 до 10, без задержек; сначала она 5.
procedure Скорость(n: integer);

implementation

type
  TDirection = (diRight, diLeft, diUp, diDown);

procedure Step(direction: TDirection); external;
function IsFree(direction: TDirection): boolean; external;
procedure PaintCell; external;

procedure Right;
begin
  Step(diRight);
  Animate;
end;

procedure Left;
begin
  Step(diLeft);
  Animate;
end;

procedure Up;
begin
  Step(diUp);
  Animate;
end;

procedure Down;
begin
  Step(diDown);
  Animate;
end;

procedure Paint;
begin
  PaintCell;
  Animate;
end;

function FreeFromRight: boolean;
begin
  Result := IsFree(diRight);
end;

function FreeFromLeft: boolean;
begin
  Result := IsFree(diLeft);
end;

function FreeFromUp: boolean;
begin
  Result := IsFree(diUp);
end;

function FreeFromDown: boolean;
begin
  Result := IsFree(diDown);
end;

function WallFromRight: boolean;
begin
  Result := not IsFree(diRight);
end;

function WallFromLeft: boolean;
begin
  Result := not IsFree(diLeft);
end;

function WallFromUp: boolean;
begin
  Result := not IsFree(diUp);
end;

function WallFromDown: boolean;
begin
  Result := not IsFree(diDown);
end;

function CellIsFree: boolean;
begin
  Result := not CellIsPainted;
end;

procedure StandardField;
begin
  Field(9, 7);
end;

procedure Speed(n: integer);
begin
  SetPace(n);
end;

procedure Start;
begin
end;

procedure Stop;
begin
end;

procedure Вправо;
begin
  Right;
end;

procedure Влево;
begin
  Left;
end;

procedure Вверх;
begin
  Up;
end;

procedure Вниз;
begin
  Down;
end;

procedure Закрасить;
begin
  Paint;
end;

function СправаСвободно: boolean;
begin
  Result := FreeFromRight;
end;

function СлеваСвободно: boolean;
begin
  Result := FreeFromLeft;
end;

function СверхуСвободно: boolean;
begin
  Result := FreeFromUp;
end;

function СнизуСвободно: boolean;
begin
  Result := FreeFromDown;
end;

function СправаСтена: boolean;
begin
  Result := WallFromRight;
end;

function СлеваСтена: boolean;
begin
  Result := WallFromLeft;
end;

function СверхуСтена: boolean;
begin
  Result := WallFromUp;
end;

function СнизуСтена: boolean;
begin
  Result := WallFromDown;
end;

function КлеткаНеЗакрашена: boolean;
begin
  Result := CellIsFree;
end;

function ЯчейкаНеЗакрашена: boolean;
begin
  Result := CellIsFree;
end;

procedure СтандартноеПоле;
begin
  StandardField;
end;

procedure Скорость(n: integer);
begin
  Speed(n);
end;

initialization
  StandardField;
end.
