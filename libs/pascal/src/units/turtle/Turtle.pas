unit Turtle;

{ The Turtle starts in the middle of a window of 800×600, facing right, with its tail up. }

interface

uses Colors, GraphABC, Executors;

type
  { So that a colour can be written Colors.Red }
  Colors = integer;

var
  Window: GraphABCWindow;

/// Walks forward.
/// Идёт вперёд.
procedure Forw(distance: real);

/// Walks backward.
/// Идёт назад.
procedure Back(distance: real);

/// Turns clockwise, in degrees.
/// Поворачивает по часовой стрелке; угол в градусах.
procedure Turn(degrees: real);

/// Turns to its right, in degrees.
/// Поворачивает направо; угол в градусах.
procedure TurnRight(degrees: real);

/// Turns to its left, in degrees.
/// Поворачивает налево; угол в градусах.
procedure TurnLeft(degrees: real);

/// Lowers its tail, so that walking leaves a line.
/// Опускает хвост: теперь он оставляет след.
procedure Down;

/// Lifts its tail.
/// Поднимает хвост.
procedure Up;

/// Goes to a pixel of the window, and leaves no line.
/// Переходит в точку окна, не оставляя следа.
procedure ToPoint(x, y: real);

/// The same as ToPoint.
/// То же, что ToPoint.
procedure MoveTo(x, y: real);

/// The width of its line.
/// Толщина следа.
procedure SetWidth(width: real); external;

/// The colour of its line.
/// Цвет следа.
procedure SetColor(c: Colors); external;

/// A colour from its parts, each 0 to 255.
/// Цвет из красной, зелёной и синей частей, от 0 до 255 каждая.
function RGB(red, green, blue: integer): Colors;

/// A random colour.
/// Случайный цвет.
function RandomColor: Colors;

/// From 0, the slowest, to 10, with no pauses. Without it, the Turtle speeds up as it goes.
/// Скорость: от 0 до 10, без задержек. Если её не задать, Черепаха понемногу разгоняется.
procedure SetSpeed(speed: integer);

/// Hides the Turtle.
/// Прячет Черепаху.
procedure Hide;

/// Shows the Turtle.
/// Показывает Черепаху.
procedure Show;

/// Saves the drawing as a BMP.
/// Сохраняет рисунок в файл BMP.
procedure Save(name: string);

/// Sets the task in the file NAME.field. The first field on which the program fails is shown, unless a number is given.
/// Берёт задание из файла NAME.field. Если номер поля не задан, показывает первое, на котором программа ошибается.
procedure Task(name: string; field: integer = WorstField); external;

{ The same in Russian }

/// The same as Forw.
/// Идёт вперёд.
procedure Вперед(distance: real);

/// The same as Forw.
/// Идёт вперёд.
procedure Вперёд(distance: real);

/// The same as Back.
/// Идёт назад.
procedure Назад(distance: real);

/// The same as Turn.
/// Поворачивает по часовой стрелке; угол в градусах.
procedure Поворот(degrees: real);

/// The same as TurnRight.
/// Поворачивает направо; угол в градусах.
procedure Направо(degrees: real);

/// The same as TurnLeft.
/// Поворачивает налево; угол в градусах.
procedure Налево(degrees: real);

/// The same as Down.
/// Опускает хвост: теперь он оставляет след.
procedure ОпуститьХвост;

/// The same as Up.
/// Поднимает хвост.
procedure ПоднятьХвост;

/// The same as ToPoint.
/// Переходит в точку окна, не оставляя следа.
procedure КТочке(x, y: real);

/// The same as SetWidth.
/// Толщина следа.
procedure Толщина(width: real); external name 'SetWidth';

/// The same as SetColor.
/// Цвет следа.
procedure Цвет(c: Colors); external name 'SetColor';

/// The same as SetSpeed.
/// Скорость: от 0 до 10, без задержек. Если её не задать, Черепаха понемногу разгоняется.
procedure Скорость(speed: integer);

/// The same as Task.
/// Берёт задание из файла NAME.field. Если номер поля не задан, показывает первое, на котором программа ошибается.
procedure Задание(name: string; field: integer = WorstField); external name 'Task';

implementation

procedure BeginWalk(distance: real); external;
procedure BeginTurn(degrees: real); external;
procedure BeginJump(x, y: real); external;
procedure Arrive; external;
procedure SetPen(down: boolean); external;
procedure SetShown(shown: boolean); external;

procedure Finish;
begin
  Animate;
  Arrive;
end;

procedure Forw(distance: real);
begin
  BeginWalk(distance);
  Finish;
end;

procedure Back(distance: real);
begin
  Forw(-distance);
end;

procedure Turn(degrees: real);
begin
  BeginTurn(degrees);
  Finish;
end;

procedure TurnRight(degrees: real);
begin
  Turn(degrees);
end;

procedure TurnLeft(degrees: real);
begin
  Turn(-degrees);
end;

procedure Down;
begin
  SetPen(True);
end;

procedure Up;
begin
  SetPen(False);
end;

procedure ToPoint(x, y: real);
begin
  BeginJump(x, y);
  Finish;
end;

procedure MoveTo(x, y: real);
begin
  ToPoint(x, y);
end;

function RGB(red, green, blue: integer): Colors;
begin
  Result := GraphABC.RGB(red, green, blue);
end;

function RandomColor: Colors;
begin
  Result := clRandom;
end;

procedure SetSpeed(speed: integer);
begin
  SetPace(speed);
end;

procedure Hide;
begin
  SetShown(False);
end;

procedure Show;
begin
  SetShown(True);
end;

procedure Save(name: string);
begin
  SaveWindow(name);
end;

procedure Вперед(distance: real);
begin
  Forw(distance);
end;

procedure Вперёд(distance: real);
begin
  Forw(distance);
end;

procedure Назад(distance: real);
begin
  Back(distance);
end;

procedure Поворот(degrees: real);
begin
  Turn(degrees);
end;

procedure Направо(degrees: real);
begin
  TurnRight(degrees);
end;

procedure Налево(degrees: real);
begin
  TurnLeft(degrees);
end;

procedure ОпуститьХвост;
begin
  Down;
end;

procedure ПоднятьХвост;
begin
  Up;
end;

procedure КТочке(x, y: real);
begin
  ToPoint(x, y);
end;

procedure Скорость(speed: integer);
begin
  SetSpeed(speed);
end;

initialization
  Window := GraphABC.Window;
  Window.SetSize(800, 600);
  Show;
end.
