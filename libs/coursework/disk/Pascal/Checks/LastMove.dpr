{ Проверка к уроку 4: игра идёт, и до победы один ход влево.
  A check for lesson 4: a game is on, and one move left wins it. }
program LastMove;

uses
  Forms, Tiles;

begin
  Application.Initialize;
  Application.CreateForm(TTilesForm, TilesForm);
  Pyatnashki[4, 3] := Blank;
  Pyatnashki[4, 4] := 15;
  Idet_Igra := True;
  Application.Run;
end.
