{ Всё, что видно на экране. }
unit Grafika;

interface

uses GraphABC, Base;

procedure StartMenu;
procedure Pole;
procedure HowPlay;
procedure Kursor(var x, y: integer; var ud, lr: shortint; c: color);
procedure Symbol(col, row: integer);
procedure Soobshenie;
procedure ExitMenu;

implementation

const
  Left = 20;
  Top = 50;
  Cell = 26;
  Title = 'Крестики-нолики';

function CenterX(col: integer): integer;
begin
  CenterX := Left + col * Cell - Cell div 2;
end;

function CenterY(row: integer): integer;
begin
  CenterY := Top + row * Cell - Cell div 2;
end;

procedure Shrift(size, style: integer; c: color);
begin
  SetFontSize(size);
  SetFontStyle(style);
  SetFontColor(c);
  SetBrushStyle(bsClear);
end;

{ Разноцветный заголовок: буква, пауза, следующая буква. }
procedure Zagolovok(px, py, pause: integer);
const
  Colors: array [0..3] of color = (clRed, clGreen, clBlue, clPurple);
var
  k: integer;
begin
  for k := 1 to Length(Title) do
  begin
    Shrift(20, fsBold, Colors[k mod 4]);
    TextOut(px, py, Title[k]);
    px := px + TextWidth(Title[k]);
    Sleep(pause);
  end;
end;

procedure Klavishi(px, py: integer);
begin
  Shrift(10, fsNormal, clBlack);
  TextOut(px, py, 'Стрелки - двигать курсор');
  TextOut(px, py + 22, 'Enter - поставить знак');
  TextOut(px, py + 44, 'Пробел - начать заново');
  TextOut(px, py + 66, 'Esc - выйти');
end;

procedure StartMenu;
begin
  SetWindowCaption(Title);
  Zagolovok(205, 100, 40);
  Shrift(12, fsNormal, clNavy);
  TextOut(205, 170, 'Выстройте ' + IntToStr(Nuzhno) + ' в ряд!');
  Klavishi(205, 220);
  Shrift(12, fsBold, clGreen);
  TextOut(205, 350, 'Нажмите Enter');
end;

procedure Pole;
var
  k: integer;
begin
  ClearWindow;
  Zagolovok(100, 10, 0);
  SetPenStyle(psSolid);
  SetPenWidth(1);
  SetPenColor(clSkyBlue);
  for k := 0 to N do
  begin
    Line(Left + k * Cell, Top, Left + k * Cell, Top + N * Cell);
    Line(Left, Top + k * Cell, Left + N * Cell, Top + k * Cell);
  end;
end;

procedure HowPlay;
begin
  Shrift(12, fsBold, clNavy);
  TextOut(430, Top, 'Как играть');
  Klavishi(430, Top + 30);
end;

procedure Ramka(col, row: integer; c: color);
begin
  SetPenColor(c);
  SetPenWidth(2);
  SetBrushStyle(bsClear);
  Rectangle(CenterX(col) - 11, CenterY(row) - 11, CenterX(col) + 12, CenterY(row) + 12);
end;

{ Сдвигает курсор на ud строк и lr столбцов. За краем поля - другой край. }
procedure Kursor(var x, y: integer; var ud, lr: shortint; c: color);
begin
  Ramka(x, y, clWhite);
  x := x + lr;
  y := y + ud;
  if x < 1 then x := N;
  if x > N then x := 1;
  if y < 1 then y := N;
  if y > N then y := 1;
  Ramka(x, y, c);
end;

procedure Symbol(col, row: integer);
var
  px, py: integer;
begin
  px := CenterX(col);
  py := CenterY(row);
  SetPenWidth(3);
  if a[row, col] = Krestik then
  begin
    SetPenColor(clRed);
    Line(px - 6, py - 6, px + 6, py + 6);
    Line(px - 6, py + 6, px + 6, py - 6);
  end
  else
  begin
    SetPenColor(clBlue);
    Circle(px, py, 7);
  end;
end;

{ Строка под полем: чей ход или чем кончилась игра. }
procedure Soobshenie;
var
  s: string;
begin
  case Itog of
    Krestik: s := 'Крестики выстроили ряд!';
    Nolik: s := 'Нолики выстроили ряд!';
    Nichya: s := 'Ничья!';
  else
    if ChejHod = Krestik then s := 'Ходят крестики' else s := 'Ходят нолики';
  end;
  SetBrushStyle(bsSolid);
  FillRect(0, 444, 640, 480);
  Shrift(14, fsBold, clMaroon);
  TextOut(Left, 448, s);
  if Itog in [Krestik, Nolik] then
  begin
    SetPenColor(clBlack);
    Line(CenterX(RyadX), CenterY(RyadY),
      CenterX(RyadX + (Nuzhno - 1) * RyadDx), CenterY(RyadY + (Nuzhno - 1) * RyadDy));
  end;
end;

procedure ExitMenu;
begin
  ClearWindow;
  Shrift(16, fsNormal, clNavy);
  TextOut(235, 220, 'Спасибо за игру!');
  Sleep(1000);
end;

end.
