unit Drawman;

{ The Drawman moves a pen over squared paper, whose bottom left corner is (0, 0). }

interface

uses Executors;

/// Lowers the pen, so that moves leave a line.
/// Опускает перо: теперь оно оставляет след.
procedure PenDown;

/// Lifts the pen.
/// Поднимает перо.
procedure PenUp;

/// Moves to a point.
/// Идёт в точку.
procedure ToPoint(x, y: integer);

/// Moves by a vector.
/// Смещается на вектор.
procedure OnVector(dx, dy: integer);

/// The width of its lines, in pixels.
/// Толщина линий в пикселях.
procedure SetDrawmanWidth(width: integer); external;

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

/// The same as PenDown.
/// Опускает перо: теперь оно оставляет след.
procedure ОпуститьПеро;

/// The same as PenUp.
/// Поднимает перо.
procedure ПоднятьПеро;

/// The same as ToPoint.
/// Идёт в точку.
procedure КТочке(x, y: integer);

/// The same as OnVector.
/// Смещается на вектор.
procedure НаВектор(dx, dy: integer);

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

procedure SetPen(down: boolean); external;
procedure GoToPoint(x, y: integer); external;
procedure GoByVector(dx, dy: integer); external;

procedure PenDown;
begin
  SetPen(True);
  Animate;
end;

procedure PenUp;
begin
  SetPen(False);
  Animate;
end;

procedure ToPoint(x, y: integer);
begin
  GoToPoint(x, y);
  Animate;
end;

procedure OnVector(dx, dy: integer);
begin
  GoByVector(dx, dy);
  Animate;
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

procedure ОпуститьПеро;
begin
  PenDown;
end;

procedure ПоднятьПеро;
begin
  PenUp;
end;

procedure КТочке(x, y: integer);
begin
  ToPoint(x, y);
end;

procedure НаВектор(dx, dy: integer);
begin
  OnVector(dx, dy);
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
