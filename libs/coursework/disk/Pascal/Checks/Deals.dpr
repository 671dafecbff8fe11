{ Проверка к урокам 2 и 3: раздаёт много раз и сама считает, что вышло.
  Её запускает сам урок, вместе с модулем ученика.

  A check for lessons 2 and 3: it deals many times, and does its own counting.
  The lesson runs it, with the pupil's unit. }
program Deals;

uses
  Forms, SysUtils,
  Tiles;

const
  Rounds = 20;
  { У перемешанного поля около 52 инверсий. A shuffled board has about 52 inversions. }
  FewInversions = 15;

var
  Broken, Unshuffled, Unsolvable, BlankElsewhere: Integer;
  Cells: array [0..15] of Integer;
  Previous: string;

function CountInversions: Integer;
var
  p, q: Integer;
begin
  Result := 0;
  for p := 0 to 15 do
    for q := p + 1 to 15 do
      if (Cells[p] <> Blank) and (Cells[p] > Cells[q]) then
        Inc(Result);
end;

procedure Examine;
var
  p, blankRow: Integer;
  present: set of Byte;
  board: string;
begin
  present := [];
  board := '';
  blankRow := 0;
  for p := 0 to 15 do
  begin
    Cells[p] := Pyatnashki[p div 4 + 1, p mod 4 + 1];
    Include(present, Cells[p]);
    board := board + IntToStr(Cells[p]) + ' ';
    if Cells[p] = Blank then
      blankRow := p div 4 + 1;
  end;
  if present <> [1..16] then
    Inc(Broken);
  if (CountInversions < FewInversions) or (board = Previous) then
    Inc(Unshuffled);
  if Odd(CountInversions + blankRow) then
    Inc(Unsolvable);
  if Cells[15] <> Blank then
    Inc(BlankElsewhere);
  Previous := board;
end;

var
  deal: Integer;
begin
  Application.Initialize;
  Application.CreateForm(TTilesForm, TilesForm);
  for deal := 1 to Rounds do
  begin
    TilesForm.Button1Click(TilesForm.Button1);
    Examine;
  end;
end.
