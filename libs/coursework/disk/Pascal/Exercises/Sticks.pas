{ Берут 1, 3 или 4 палочки; кто взял последнюю, выиграл.
  Какие кучки от 1 до n проигрышные?

  Take 1, 3 or 4 sticks; whoever takes the last one wins.
  Which heaps from 1 to n are losing ones? }
program Sticks;

function Wins(heap: integer): boolean;
begin
  Result := heap mod 3 <> 0;
end;

var
  n, k: integer;
begin
  ReadLn(n);
  for k := 1 to n do
    if not Wins(k) then
      Write(k, ' ');
  WriteLn;
end.
