{ Два способа найти число. Введите его; 0 - выход.
  Two ways to find a number. Type it, or 0 to stop. }
program Searching;

const
  N = 15;

var
  a: array [1..N] of integer =
    (3, 8, 12, 17, 23, 29, 34, 41, 48, 55, 62, 70, 77, 85, 93);
  Wanted, Place: integer;
  Looks: integer;   { открытые клетки / cells looked at }

{ Номер клетки с числом x или 0.
  The index of x, or 0. }
function Linear(x: integer): integer;
var
  k: integer;
begin
  Result := 0;
  for k := 1 to N do
  begin
    Looks := Looks + 1;
    if a[k] = x then
    begin
      Result := k;
      exit;
    end;
  end;
end;

{ То же, если числа идут по возрастанию.
  The same, if the numbers are in rising order. }
function Binary(x: integer): integer;
var
  lo, hi, mid: integer;
begin
  Result := 0;
  lo := 1;
  hi := N;
  while (lo <= hi) and (Result = 0) do
  begin
    mid := (lo + hi) div 2;
    Looks := Looks + 1;
    if a[mid] = x then
      Result := mid
    else if a[mid] < x then
      lo := mid + 1
    else
      hi := mid - 1;
  end;
end;

begin
  ReadLn(Wanted);
  while Wanted <> 0 do
  begin
    Looks := 0;
    Place := Linear(Wanted);
    WriteLn('Linear: Place = ', Place, ', Looks = ', Looks);
    Looks := 0;
    Place := Binary(Wanted);
    WriteLn('Binary: Place = ', Place, ', Looks = ', Looks);
    ReadLn(Wanted);
  end;
end.
