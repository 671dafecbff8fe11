{ Сортировка пузырьком. Bubble sort. }
program Sorting;

const
  N = 8;

var
  a: array [1..N] of integer = (5, 2, 8, 1, 6, 3, 7, 4);
  Comparisons, Swaps: integer;

{ Меняет местами соседей. Swaps two neighbours. }
procedure SwapPair(j: integer);
var
  spare: integer;
begin
  spare := a[j];
  a[j] := a[j + 1];
  a[j + 1] := spare;
  Swaps := Swaps + 1;
end;

{ Один проход: от a[1] до a[last].
  One pass, from a[1] to a[last]. }
procedure Pass(last: integer);
var
  j: integer;
begin
  for j := 1 to last - 1 do
  begin
    Comparisons := Comparisons + 1;
    if a[j] > a[j + 1] then
      SwapPair(j);
  end;
end;

procedure BubbleSort;
var
  last: integer;
begin
  for last := N downto 2 do
    Pass(last);
end;

procedure Show;
var
  k: integer;
begin
  for k := 1 to N do
    Write(a[k], ' ');
  WriteLn;
end;

begin
  Show;
  BubbleSort;
  Show;
  WriteLn('Comparisons = ', Comparisons);
  WriteLn('Swaps = ', Swaps);
end.
