unit CRT;

{ The text screen of 80×25 characters, single keys and the speaker. }

interface

const
  Black = 0;
  Blue = 1;
  Green = 2;
  Cyan = 3;
  Red = 4;
  Magenta = 5;
  Brown = 6;
  LightGray = 7;
  DarkGray = 8;
  LightBlue = 9;
  LightGreen = 10;
  LightCyan = 11;
  LightRed = 12;
  LightMagenta = 13;
  Yellow = 14;
  White = 15;
  Blink = 128;

  { For TextMode }
  BW40 = 0;
  CO40 = 1;
  BW80 = 2;
  CO80 = 3;
  Mono = 7;
  Font8x8 = 256;
  C40 = CO40;
  C80 = CO80;

var
  { What TextMode was last given }
  LastMode: word = CO80;
  { These may be set, to no effect. }
  CheckBreak: boolean = True;
  DirectVideo: boolean = True;
  CheckEOF, CheckSnow: boolean;

{ The screen }

/// Clears the text window.
/// Очищает текстовое окно.
procedure ClrScr; external;

/// Clears the rest of the line.
/// Стирает строку от курсора до конца.
procedure ClrEol; external;

/// Clears the cursor's whole line.
/// Стирает всю строку с курсором.
procedure ClearLine; external;

/// Removes the cursor's line.
/// Удаляет строку с курсором.
procedure DelLine; external;

/// Inserts an empty line.
/// Вставляет пустую строку.
procedure InsLine; external;

/// Moves the cursor, counting from 1 in the window.
/// Ставит курсор в столбец x и строку y окна, считая с 1.
procedure GotoXY(x, y: integer); external;

/// The cursor's column.
/// Столбец курсора.
function WhereX: integer; external;

/// The cursor's row.
/// Строка курсора.
function WhereY: integer; external;

/// Confines output to a part of the screen.
/// Ограничивает вывод частью экрана.
procedure Window(x1, y1, x2, y2: integer); external;

function GetWindMin: word; external;
procedure SetWindMin(corner: word); external;
function GetWindMax: word; external;
procedure SetWindMax(corner: word); external;
{ The window's corners: a column plus 256 times a row, both from 0. }
property WindMin: word read GetWindMin write SetWindMin;
property WindMax: word read GetWindMax write SetWindMax;

/// Starts a blank screen of 80 columns, or 40 for CO40. With Font8x8 added it has 50 rows.
/// Включает чистый экран в 80 столбцов, а для CO40 — в 40. Если прибавить Font8x8, в нём 50 строк.
procedure TextMode(mode: integer);

/// Ties a text file to the screen and the keyboard.
/// Связывает текстовый файл с экраном и клавиатурой.
procedure AssignCrt(var f: Text);

/// Hides the cursor.
/// Прячет курсор.
procedure HideCursor; external;

/// Hides the cursor.
/// Прячет курсор.
procedure CursorOff; external name 'HideCursor';

/// Shows the cursor.
/// Показывает курсор.
procedure ShowCursor; external;

/// Shows the cursor.
/// Показывает курсор.
procedure CursorOn; external name 'ShowCursor';

/// The width in columns; beside GraphABC, in pixels.
/// Ширина в столбцах, а вместе с GraphABC — в пикселях.
function WindowWidth: integer; external;

/// The width in columns; beside GraphABC, in pixels.
/// Ширина в столбцах, а вместе с GraphABC — в пикселях.
function ScreenWidth: integer; external name 'WindowWidth';

/// The height in rows; beside GraphABC, in pixels.
/// Высота в строках, а вместе с GraphABC — в пикселях.
function WindowHeight: integer; external;

/// The height in rows; beside GraphABC, in pixels.
/// Высота в строках, а вместе с GraphABC — в пикселях.
function ScreenHeight: integer; external name 'WindowHeight';

/// Names the window.
/// Задаёт заголовок окна.
procedure SetWindowTitle(title: string); external;

/// Names the window.
/// Задаёт заголовок окна.
procedure SetWindowCaption(title: string); external name 'SetWindowTitle';

{ Colours }

/// The colour of the letters; add Blink to make them blink.
/// Цвет букв; с прибавкой Blink они мигают.
procedure TextColor(color: integer); external;

/// The colour behind them.
/// Цвет фона под буквами.
procedure TextBackground(color: integer); external;

/// Bright letters.
/// Яркие буквы.
procedure HighVideo; external;

/// Dim letters.
/// Тусклые буквы.
procedure LowVideo; external;

/// Grey on black.
/// Серые буквы на чёрном.
procedure NormVideo; external;

function GetTextAttr: byte; external;
procedure SetTextAttr(value: byte); external;
{ The colour of the letters, plus 16 times the colour behind them. }
property TextAttr: byte read GetTextAttr write SetTextAttr;

{ The keyboard and the speaker }

/// Whether a key is waiting.
/// Есть ли непрочитанная клавиша.
function KeyPressed: boolean; external;

/// Waits for a key. An arrow gives #0 and then its code: left, up, right and down are 75, 72, 77 and 80, and in PascalABC.NET 37 to 40.
/// Ждёт клавишу. Стрелка даёт #0, а затем код: влево, вверх, вправо и вниз — 75, 72, 77 и 80, а в PascalABC.NET — от 37 до 40.
function ReadKey: char; external;

/// Pauses for so many milliseconds.
/// Делает паузу в миллисекундах.
procedure Delay(ms: integer); external;

/// Starts a tone on the PC speaker.
/// Включает звук динамика.
procedure Sound(hertz: integer); external;

/// Stops the tone.
/// Выключает звук.
procedure NoSound; external;

implementation

procedure StartCrt; external;
procedure SetTextMode(mode: integer); external;

procedure TextMode(mode: integer);
begin
  LastMode := mode;
  SetTextMode(mode);
end;

procedure AssignCrt(var f: Text);
begin
  Assign(f, '');
end;

initialization
  StartCrt;
end.
