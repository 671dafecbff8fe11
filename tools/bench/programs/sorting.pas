{ Bubble sort of an array that is passed by reference, with a procedure for the swap. }
const
  Count = 20000;
type
  TNumbers = array[1..Count] of integer;

procedure Swap(var x, y: integer);
var
  kept: integer;
begin
  kept := x;
  x := y;
  y := kept;
end;

procedure Sort(var a: TNumbers);
var
  i, j: integer;
begin
  for i := 1 to Count - 1 do
    for j := 1 to Count - i do
      if a[j] > a[j + 1] then
        Swap(a[j], a[j + 1]);
end;

var
  numbers: TNumbers;
  i: integer;
begin
  for i := 1 to Count do
    numbers[i] := i * 7919 mod 10007;
  Sort(numbers);
  WriteLn(numbers[Count div 2]);
end.
