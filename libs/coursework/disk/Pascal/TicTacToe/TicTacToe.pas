{ Крестики-нолики: четыре в ряд на поле 15 на 15.
  Это реконструкция: листинг курсовой не сохранился,
  и программа написана заново по её описанию.

  A reconstruction, written from the coursework's description:
  its own listing has not survived. }
program TicTacToe;

uses GraphABC, CRT, Base, Grafika;

const
  Enter = #13;
  Escape = #27;
  Space = ' ';

var
  key: char;

procedure NovayaIgra;
var
  ud, lr: shortint;
begin
  Ochistka;
  Pole;
  HowPlay;
  ud := 0;
  lr := 0;
  Kursor(x, y, ud, lr, clGreen);
  Soobshenie;
end;

{ Стрелка приходит двумя байтами: сначала #0, потом её код. }
procedure Strelka(code: char);
var
  ud, lr: shortint;
begin
  ud := 0;
  lr := 0;
  case code of
    #72: ud := -1;
    #80: ud := 1;
    #75: lr := -1;
    #77: lr := 1;
    #61: PoslednijHod;   { F3: только для урока, игру не меняет }
  end;
  if Itog = Nikto then
    Kursor(x, y, ud, lr, clGreen);
end;

procedure Hod;
begin
  if (Itog = Nikto) and (a[y, x] = Pusto) then
  begin
    a[y, x] := ChejHod;
    Symbol(x, y);
    i := i + 1;
    Pobeditel;
    Soobshenie;
  end;
end;

procedure Klavisha(key: char);
begin
  case key of
    #0: Strelka(ReadKey);
    Enter: Hod;
    Space: NovayaIgra;
  end;
end;

begin
  StartMenu;
  repeat
    key := ReadKey;
  until key in [Enter, Space, Escape];
  NovayaIgra;
  while key <> Escape do
  begin
    key := ReadKey;
    Klavisha(key);
  end;
  ExitMenu;
end.
