{ Проверка к уроку 4: игра идёт, и до победы один ход влево.
  Её запускает сам урок, вместе с модулем ученика.

  A check for lesson 4: a game is on, and one move left wins it.
  The lesson runs it, with the pupil's unit. }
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
