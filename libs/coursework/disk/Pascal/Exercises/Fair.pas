{ Честно ли перемешаны три фишки? Программа считает,
  сколько раз выпал каждый из шести порядков.

  Are three tiles shuffled fairly? The program counts
  how often each of the six orders comes up. }
program Fair;

const
  N = 3;
  Rounds = 12000;

var
  a: array [1..N] of integer;
  Seen: array [111..333] of integer;

procedure Shuffle;
var
  k, j, spare: integer;
begin
  for k := N downto 1 do
  begin
    j := 1 + Random(N);
    spare := a[k];
    a[k] := a[j];
    a[j] := spare;
  end;
end;

{ Это опыт: его менять не нужно.
  This is the experiment: leave it as it is. }
var
  trial, place, order: integer;
begin
  Randomize;
  for trial := 1 to Rounds do
  begin
    for place := 1 to N do
      a[place] := place;
    Shuffle;
    order := 100 * a[1] + 10 * a[2] + a[3];
    Seen[order] := Seen[order] + 1;
  end;
  for order := 111 to 333 do
    if Seen[order] > 0 then
      WriteLn(order, ': ', Seen[order]);
end.
