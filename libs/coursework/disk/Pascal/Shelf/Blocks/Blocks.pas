{ Кубики. Стрелки двигают и вращают фигуру, пробел бросает её, Enter - пауза, Esc - выход.
  Blocks. The arrows move and turn a piece, Space drops it, Enter pauses, Esc quits. }
program Blocks;
uses Graph, CRT;

const
  Columns = 10;
  Rows = 20;
  Kinds = 7;
  LinesPerLevel = 10;
  LineScores: array[1..4] of integer = (100, 300, 500, 800);
  BestFile = 'BLOCKS.DAT';

  { В пикселях. In pixels. }
  Side = 22;
  WellLeft = 210;
  WellTop = 20;
  LeftPanel = 30;
  RightPanel = 470;
  { Клавиши читаются раз в столько миллисекунд. The keys are read once in so many milliseconds. }
  TickMs = 10;

  KeyUp = #72;
  KeyLeft = #75;
  KeyRight = #77;
  KeyDown = #80;
  KeyEsc = #27;
  KeyEnter = #13;

  { В клетке лежит вид фигуры, он же номер её цвета, или одно из этих значений.
    A cell holds a piece's kind, which is its colour's number too, or one of these. }
  Empty = 0;
  Ghost = Kinds + 1;
  Flash = Kinds + 2;
  Unknown = 255;

  { Цвета 1-7 - лица кубиков, а остальные такие. The colours 1 to 7 are the blocks' faces; these are the rest. }
  GridColor = 8;
  WallColor = 9;
  PanelColor = 10;
  ShadeColor = 11;
  LabelColor = 12;
  TitleColor = 14;
  Mixes: array[0..15, 1..3] of byte = (
    (2, 2, 6), (0, 50, 56), (58, 52, 0), (42, 16, 56), (8, 50, 14), (58, 10, 12), (10, 22, 60), (62, 34, 0),
    (7, 7, 14), (24, 28, 44), (7, 9, 22), (12, 12, 18), (40, 44, 56), (0, 0, 0), (63, 56, 20), (63, 63, 63));

  { Фигура вращается внутри квадрата: его сторона, затем четыре клетки.
    A piece turns inside a square: its side, then the four cells. }
  Squares: array[1..Kinds] of integer = (4, 2, 3, 3, 3, 3, 3);
  Shapes: array[1..Kinds, 1..4] of PointType = (
    ((X: 0; Y: 1), (X: 1; Y: 1), (X: 2; Y: 1), (X: 3; Y: 1)),
    ((X: 0; Y: 0), (X: 1; Y: 0), (X: 0; Y: 1), (X: 1; Y: 1)),
    ((X: 1; Y: 0), (X: 0; Y: 1), (X: 1; Y: 1), (X: 2; Y: 1)),
    ((X: 1; Y: 0), (X: 2; Y: 0), (X: 0; Y: 1), (X: 1; Y: 1)),
    ((X: 0; Y: 0), (X: 1; Y: 0), (X: 1; Y: 1), (X: 2; Y: 1)),
    ((X: 0; Y: 0), (X: 0; Y: 1), (X: 1; Y: 1), (X: 2; Y: 1)),
    ((X: 2; Y: 0), (X: 0; Y: 1), (X: 1; Y: 1), (X: 2; Y: 1)));

type
  TWell = array[1..Rows, 1..Columns] of byte;
  TPiece = record
    kind, left, top: integer;
    cells: array[1..4] of PointType;
  end;

var
  { Что лежит в стакане и что сейчас нарисовано. What lies in the well, and what is drawn now. }
  well, shown: TWell;
  piece: TPiece;
  { Фигуры тянут из мешка, чтобы ни одну не ждать долго. Pieces come out of a bag, so that none is long in coming. }
  bag: set of 1..Kinds;
  nextKind, lines, level, waited: integer;
  score, best: longint;
  over, quitting: boolean;

procedure LoadBest;
var
  f: text;
begin
  Assign(f, BestFile);
  {$I-}
  Reset(f);
  ReadLn(f, best);
  Close(f);
  {$I+}
  if IOResult <> 0 then
    best := 0;
end;

procedure SaveBest;
var
  f: text;
begin
  Assign(f, BestFile);
  Rewrite(f);
  WriteLn(f, best);
  Close(f);
end;

{ Рисование. Drawing. }

procedure StartGraphics;
var
  driver, mode, color: integer;
begin
  driver := VGA;
  mode := VGAHi;
  InitGraph(driver, mode, '');
  for color := 0 to MaxColors do
  begin
    SetPalette(color, color);
    SetRGBPalette(color, Mixes[color, 1], Mixes[color, 2], Mixes[color, 3]);
  end;
  SetTextJustify(CenterText, CenterText);
end;

procedure Fill(x1, y1, x2, y2, color: integer);
begin
  SetFillStyle(SolidFill, color);
  Bar(x1, y1, x2, y2);
end;

procedure Say(x, y, size, color: integer; s: string);
begin
  SetTextStyle(DefaultFont, HorizDir, size);
  SetColor(color);
  OutTextXY(x, y, s);
end;

procedure DrawBlock(x, y, kind: integer);
begin
  Fill(x, y, x + Side - 1, y + Side - 1, ShadeColor);
  Fill(x, y, x + Side - 3, y + Side - 3, kind);
  Fill(x + 2, y + 2, x + 7, y + 3, White);
  Fill(x + 2, y + 2, x + 3, y + 7, White);
end;

procedure DrawCell(column, row, content: integer);
var
  x, y: integer;
begin
  x := WellLeft + (column - 1) * Side;
  y := WellTop + (row - 1) * Side;
  case content of
    1..Kinds: DrawBlock(x, y, content);
    Flash: Fill(x, y, x + Side - 1, y + Side - 1, White);
  else
    Fill(x, y, x + Side - 1, y + Side - 1, GridColor);
    Fill(x, y, x + Side - 2, y + Side - 2, Black);
  end;
  if content = Ghost then
  begin
    SetColor(WallColor);
    Rectangle(x + 1, y + 1, x + Side - 3, y + Side - 3);
  end;
end;

{ Рисует только то, что изменилось, и поэтому не мигает. Draws only what has changed, and so does not flicker. }
procedure Show(const wanted: TWell);
var
  column, row: integer;
begin
  for row := 1 to Rows do
    for column := 1 to Columns do
      if wanted[row, column] <> shown[row, column] then
        DrawCell(column, row, wanted[row, column]);
  shown := wanted;
end;

procedure DrawNumber(x, y: integer; caption: string; number: longint);
var
  digits: string;
begin
  Str(number, digits);
  Fill(x, y, x + 140, y + 56, PanelColor);
  Say(x + 70, y + 14, 1, LabelColor, caption);
  Say(x + 70, y + 37, 2, White, digits);
end;

procedure DrawNumbers;
begin
  DrawNumber(LeftPanel, 110, 'Счёт', score);
  DrawNumber(LeftPanel, 180, 'Линии', lines);
  DrawNumber(LeftPanel, 250, 'Уровень', level);
  DrawNumber(LeftPanel, 404, 'Рекорд', best);
end;

procedure DrawNext;
var
  i, left: integer;
begin
  Fill(RightPanel, 110, RightPanel + 140, 210, PanelColor);
  Say(RightPanel + 70, 124, 1, LabelColor, 'Следующая');
  left := RightPanel + 70 - Squares[nextKind] * Side div 2;
  for i := 1 to 4 do
    with Shapes[nextKind, i] do
      DrawBlock(left + X * Side, 148 + Y * Side, nextKind);
end;

procedure DrawRoom;
const
  Help: array[1..6] of string[16] =
    ('← →     сдвиг   ', '↑       поворот ', '↓       быстрее ', 'Пробел  бросить ', 'Enter   пауза   ', 'Esc     выход   ');
var
  i: integer;
begin
  Fill(WellLeft - 6, WellTop, WellLeft + Columns * Side + 5, WellTop + Rows * Side + 5, WallColor);
  SetTextStyle(TriplexFont, HorizDir, 4);
  SetColor(TitleColor);
  OutTextXY(LeftPanel + 70, 44, 'Кубики');
  for i := 1 to 6 do
    Say(RightPanel + 74, 340 + 18 * i, 1, LabelColor, Help[i]);
end;

{ Показывает надпись и ждёт пробела, Enter или Esc. Shows a banner until Space, Enter or Esc. }
procedure Announce(title, hint: string);
const
  Middle = WellLeft + Columns * Side div 2;
var
  key: char;
begin
  Fill(WellLeft, 174, WellLeft + Columns * Side - 1, 261, PanelColor);
  Say(Middle, 204, 2, TitleColor, title);
  Say(Middle, 238, 1, White, hint);
  repeat
    key := ReadKey;
    { Пробел, которым бросали фигуры, не должен закрыть итог. The Space that dropped pieces must not dismiss the result. }
  until (key in [KeyEnter, KeyEsc]) or (key = ' ') and not over;
  quitting := key = KeyEsc;
  FillChar(shown, SizeOf(shown), Unknown);
end;

{ Правила. The rules. }

function Fits(const p: TPiece): boolean;
var
  i, column, row: integer;
begin
  Fits := True;
  for i := 1 to 4 do
  begin
    column := p.left + p.cells[i].X;
    row := p.top + p.cells[i].Y;
    if (column < 1) or (column > Columns) or (row > Rows) then
      Fits := False
    else if (row >= 1) and (well[row, column] <> Empty) then
      Fits := False;
  end;
end;

{ Сдвигает фигуру, если там есть место. Moves a piece if there is room. }
function Shift(var p: TPiece; dx, dy: integer): boolean;
var
  moved: TPiece;
begin
  moved := p;
  Inc(moved.left, dx);
  Inc(moved.top, dy);
  Shift := Fits(moved);
  if Fits(moved) then
    p := moved;
end;

{ У стены повёрнутая фигура отступает вбок. By a wall, a turned piece steps aside. }
procedure Rotate;
var
  turned: TPiece;
  i: integer;
begin
  turned := piece;
  for i := 1 to 4 do
  begin
    turned.cells[i].X := Squares[piece.kind] - 1 - piece.cells[i].Y;
    turned.cells[i].Y := piece.cells[i].X;
  end;
  for i := 0 to Squares[piece.kind] div 2 do
    if Shift(turned, i, 0) or Shift(turned, -i, 0) then
    begin
      piece := turned;
      Exit;
    end;
end;

procedure Stamp(var target: TWell; const p: TPiece; content: byte);
var
  i: integer;
begin
  for i := 1 to 4 do
    if p.top + p.cells[i].Y >= 1 then
      target[p.top + p.cells[i].Y, p.left + p.cells[i].X] := content;
end;

{ Тень показывает, куда фигура упадёт. The ghost shows where the piece will land. }
procedure ShowPiece;
var
  view: TWell;
  landed: TPiece;
begin
  view := well;
  landed := piece;
  while Shift(landed, 0, 1) do
    ;
  Stamp(view, landed, Ghost);
  Stamp(view, piece, piece.kind);
  Show(view);
end;

procedure PickNext;
begin
  if bag = [] then
    bag := [1..Kinds];
  repeat
    nextKind := Random(Kinds) + 1;
  until nextKind in bag;
  bag := bag - [nextKind];
end;

procedure NewPiece;
var
  i: integer;
begin
  piece.kind := nextKind;
  piece.left := (Columns - Squares[nextKind]) div 2 + 1;
  piece.top := 1;
  for i := 1 to 4 do
    piece.cells[i] := Shapes[nextKind, i];
  over := not Fits(piece);
  waited := 0;
  PickNext;
  DrawNext;
  DrawNumbers;
end;

function IsFull(row: integer): boolean;
var
  column: integer;
begin
  IsFull := True;
  for column := 1 to Columns do
    if well[row, column] = Empty then
      IsFull := False;
end;

procedure RemoveRow(row: integer);
var
  above: integer;
begin
  for above := row - 1 downto 1 do
    well[above + 1] := well[above];
  FillChar(well[1], Columns, Empty);
end;

procedure ClearLines;
var
  row, count: integer;
begin
  count := 0;
  for row := 1 to Rows do
    if IsFull(row) then
    begin
      FillChar(well[row], Columns, Flash);
      Inc(count);
    end;
  if count = 0 then
    Exit;
  Show(well);
  Sound(440 + 220 * count);
  Delay(150);
  NoSound;
  for row := 1 to Rows do
    if IsFull(row) then
      RemoveRow(row);
  Inc(score, longint(LineScores[count]) * level);
  Inc(lines, count);
  level := lines div LinesPerLevel + 1;
end;

procedure Land;
begin
  Stamp(well, piece, piece.kind);
  ClearLines;
  NewPiece;
end;

procedure Fall;
begin
  waited := 0;
  if not Shift(piece, 0, 1) then
    Land;
end;

procedure Drop;
begin
  while Shift(piece, 0, 1) do
    Inc(score, 2);
  Land;
end;

procedure Obey(key: char);
begin
  case key of
    KeyEsc: quitting := True;
    KeyEnter: Announce('Пауза', 'Enter - дальше');
    ' ': Drop;
    #0:
      case ReadKey of
        KeyLeft: Shift(piece, -1, 0);
        KeyRight: Shift(piece, 1, 0);
        KeyUp: Rotate;
        KeyDown: Fall;
      end;
  end;
end;

{ Сколько миллисекунд фигура стоит на месте. How many milliseconds a piece stays in a row. }
function FallTime: integer;
begin
  FallTime := 4000 div (level * level div 3 + level + 4) + 30;
end;

procedure NewGame;
begin
  FillChar(well, SizeOf(well), Empty);
  FillChar(shown, SizeOf(shown), Unknown);
  score := 0;
  lines := 0;
  level := 1;
  bag := [];
  PickNext;
  NewPiece;
  Show(well);
end;

procedure Play;
begin
  while not over and not quitting do
  begin
    ShowPiece;
    while not KeyPressed and (waited < FallTime) do
    begin
      Delay(TickMs);
      Inc(waited, TickMs);
    end;
    if waited >= FallTime then
      Fall
    else
      Obey(ReadKey);
  end;
end;

procedure EndGame;
var
  title: string;
begin
  title := 'Конец игры';
  if score > best then
  begin
    best := score;
    SaveBest;
    DrawNumbers;
    title := 'Рекорд!';
  end;
  if quitting then
    Exit;
  Show(well);
  Delay(500);
  while KeyPressed do
    ReadKey;
  Announce(title, 'Enter - ещё раз');
end;

begin
  Randomize;
  LoadBest;
  StartGraphics;
  DrawRoom;
  NewGame;
  Announce('Кубики', 'Пробел - начать');
  while not quitting do
  begin
    Play;
    EndGame;
    if not quitting then
      NewGame;
  end;
  CloseGraph;
end.
