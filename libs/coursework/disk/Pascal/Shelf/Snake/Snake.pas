{ Змейка. Стрелки поворачивают, Enter - пауза, Esc - выход.
  Snake. The arrows turn, Enter pauses, Esc quits. }
program Snake;
{$mode tp}
uses CRT;

const
  { Клетка поля - два знака в ширину, чтобы быть квадратной. A cell is two characters wide, to be square. }
  Columns = 37;
  Rows = 21;
  MaxLength = Columns * Rows;
  StartLength = 4;
  ApplesPerLevel = 5;
  StonesPerLevel = 3;
  { За столько шагов тает приз. A prize melts in so many steps. }
  PrizeLife = 45;
  BestFile = 'SNAKE.DAT';

  KeyUp = #72;
  KeyLeft = #75;
  KeyRight = #77;
  KeyDown = #80;
  KeyEsc = #27;
  KeyEnter = #13;

type
  TThing = (Nothing, Body, Head, Apple, Prize, Stone);
  TCell = record
    x, y: integer;
  end;

const
  Pictures: array[TThing] of string[2] = ('  ', '▓▓', '██', '()', '$$', '▒▒');
  Colors: array[TThing] of byte = (Black, Green, LightGreen, LightRed, Yellow, LightGray);

var
  field: array[1..Columns, 1..Rows] of TThing;
  { Тело лежит по кругу: голова идёт вперёд, хвост её догоняет.
    The body lies in a ring: the head moves on, and the tail follows. }
  ring: array[0..MaxLength - 1] of TCell;
  headAt, size, growth: integer;
  heading, prizeCell: TCell;
  prizeSteps, apples, level: integer;
  score, best: longint;
  alive, quitting: boolean;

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

procedure Beep(hertz, ms: integer);
begin
  Sound(hertz);
  Delay(ms);
  NoSound;
end;

procedure Put(cell: TCell; thing: TThing);
begin
  field[cell.x, cell.y] := thing;
  GotoXY(2 * cell.x + 2, cell.y + 2);
  TextAttr := Colors[thing];
  Write(Pictures[thing]);
end;

procedure DrawField;
var
  x, y: integer;
  cell: TCell;
begin
  for y := 1 to Rows do
    for x := 1 to Columns do
    begin
      cell.x := x;
      cell.y := y;
      Put(cell, field[x, y]);
    end;
end;

procedure DrawBorder;
var
  i: integer;
  line: string;
begin
  line := '';
  for i := 1 to Columns do
    line := line + '══';
  TextAttr := LightCyan;
  ClrScr;
  GotoXY(3, 2);
  Write('╔', line, '╗');
  for i := 1 to Rows do
  begin
    GotoXY(3, i + 2);
    Write('║', '║':2 * Columns + 1);
  end;
  GotoXY(3, Rows + 3);
  Write('╚', line, '╝');
  TextAttr := LightGray;
  GotoXY(17, Rows + 4);
  Write('Стрелки - поворот   Enter - пауза   Esc - выход');
end;

procedure DrawScore;
begin
  TextAttr := White;
  GotoXY(4, 1);
  Write('Счёт: ', score);
  ClrEol;
  GotoXY(22, 1);
  Write('Уровень: ', level);
  GotoXY(40, 1);
  Write('Длина: ', size);
  GotoXY(62, 1);
  TextAttr := Yellow;
  Write('Рекорд: ', best);
end;

procedure BannerLine(row: integer; s: string; color: byte);
const
  Width = 44;
var
  margin: integer;
begin
  margin := (Width - Length(s)) div 2;
  GotoXY(41 - Width div 2, row);
  TextAttr := Blue * 16 + color;
  Write('':margin, s, '':Width - Length(s) - margin);
end;

{ Показывает надпись и ждёт пробела, Enter или Esc. Shows a banner until Space, Enter or Esc. }
procedure Announce(title, hint: string);
var
  key: char;
begin
  BannerLine(6, '', White);
  BannerLine(7, title, Yellow);
  BannerLine(8, '', White);
  BannerLine(9, hint, White);
  BannerLine(10, '', White);
  repeat
    key := ReadKey;
  until key in [' ', KeyEnter, KeyEsc];
  quitting := key = KeyEsc;
  DrawField;
end;

{ Ищет место подальше от головы; на тесном поле его может не найтись.
  Looks for room away from the head; a crowded field may have none. }
function Drop(thing: TThing; var cell: TCell): boolean;
const
  SafeDistance = 5;
var
  tries: integer;
begin
  Drop := False;
  for tries := 1 to 20 * MaxLength do
  begin
    cell.x := Random(Columns) + 1;
    cell.y := Random(Rows) + 1;
    if (field[cell.x, cell.y] = Nothing) and
      (Abs(cell.x - ring[headAt].x) + Abs(cell.y - ring[headAt].y) >= SafeDistance) then
    begin
      Put(cell, thing);
      Drop := True;
      Exit;
    end;
  end;
end;

procedure NewGame;
var
  i: integer;
  cell: TCell;
begin
  FillChar(field, SizeOf(field), Ord(Nothing));
  size := StartLength;
  for i := 0 to size - 1 do
  begin
    ring[i].x := 5 + i;
    ring[i].y := Rows div 2 + 1;
    field[ring[i].x, ring[i].y] := Body;
  end;
  headAt := size - 1;
  field[ring[headAt].x, ring[headAt].y] := Head;
  heading.x := 1;
  heading.y := 0;
  growth := 0;
  apples := 0;
  prizeSteps := 0;
  level := 1;
  score := 0;
  DrawField;
  DrawScore;
  alive := Drop(Apple, cell);
end;

{ Повернуть можно только вбок. Only a turn to the side counts. }
function Turn(dx, dy: integer): boolean;
begin
  Turn := False;
  if dx * heading.x + dy * heading.y = 0 then
  begin
    heading.x := dx;
    heading.y := dy;
    Turn := True;
  end;
end;

{ За шаг берётся один поворот, а следующий ждёт своей очереди.
  A step takes one turn, and the next waits in the keyboard's buffer. }
procedure ReadKeys;
var
  turned: boolean;
begin
  turned := False;
  while not turned and not quitting and KeyPressed do
    case ReadKey of
      KeyEsc: quitting := True;
      ' ', KeyEnter: Announce('Пауза', 'Enter - дальше, Esc - выход');
      #0:
        case ReadKey of
          KeyUp: turned := Turn(0, -1);
          KeyDown: turned := Turn(0, 1);
          KeyLeft: turned := Turn(-1, 0);
          KeyRight: turned := Turn(1, 0);
        end;
    end;
end;

procedure NextLevel;
var
  i: integer;
  cell: TCell;
begin
  Inc(level);
  for i := 1 to StonesPerLevel do
    Drop(Stone, cell);
  if (prizeSteps = 0) and Drop(Prize, prizeCell) then
    prizeSteps := PrizeLife;
end;

procedure EatApple;
var
  cell: TCell;
begin
  Inc(score, 10 * level);
  Inc(growth, 2);
  Inc(apples);
  Beep(880, 20);
  if apples mod ApplesPerLevel = 0 then
    NextLevel;
  alive := Drop(Apple, cell);
end;

{ Чем раньше съеден приз, тем он дороже. The sooner a prize is eaten, the more it gives. }
procedure EatPrize;
begin
  Inc(score, prizeSteps * level);
  prizeSteps := 0;
  Beep(1320, 20);
end;

procedure MeltPrize;
begin
  if prizeSteps = 1 then
    Put(prizeCell, Nothing);
  if prizeSteps > 0 then
    Dec(prizeSteps);
end;

procedure Step;
var
  next: TCell;
  met: TThing;
begin
  next.x := ring[headAt].x + heading.x;
  next.y := ring[headAt].y + heading.y;
  { Хвост уходит первым, и голове можно занять его клетку. The tail leaves first, so the head may take its cell. }
  if growth = 0 then
    Put(ring[(headAt - size + 1 + MaxLength) mod MaxLength], Nothing)
  else
  begin
    Dec(growth);
    Inc(size);
  end;
  met := Stone;
  if (next.x >= 1) and (next.x <= Columns) and (next.y >= 1) and (next.y <= Rows) then
    met := field[next.x, next.y];
  alive := met in [Nothing, Apple, Prize];
  if not alive then
    Exit;
  Put(ring[headAt], Body);
  headAt := (headAt + 1) mod MaxLength;
  ring[headAt] := next;
  Put(next, Head);
  case met of
    Apple: EatApple;
    Prize: EatPrize;
  end;
  MeltPrize;
  DrawScore;
end;

procedure Play;
begin
  while alive and not quitting do
  begin
    Delay(45 + 480 div (level + 4));
    ReadKeys;
    if not quitting then
      Step;
  end;
end;

procedure EndGame;
var
  title: string;
  hertz: integer;
begin
  title := 'Игра окончена';
  if score > best then
  begin
    best := score;
    SaveBest;
    DrawScore;
    title := 'Новый рекорд!';
  end;
  if quitting then
    Exit;
  for hertz := 8 downto 3 do
    Beep(50 * hertz, 60);
  while KeyPressed do
    ReadKey;
  Announce(title, 'Enter - ещё раз, Esc - выход');
end;

begin
  Randomize;
  LoadBest;
  CursorOff;
  DrawBorder;
  NewGame;
  Announce('З М Е Й К А', 'Enter - начать');
  while not quitting do
  begin
    Play;
    EndGame;
    NewGame;
  end;
  NormVideo;
  ClrScr;
  CursorOn;
end.
