{ A flood fill, whose recursion goes through every cell. }
const
  Size = 200;

var
  colours: array[1..Size, 1..Size] of integer;
  colour, painted: integer;

procedure Fill(x, y: integer);
begin
  if (x < 1) or (y < 1) or (x > Size) or (y > Size) or (colours[x, y] = colour) then
    Exit;
  colours[x, y] := colour;
  Inc(painted);
  Fill(x + 1, y);
  Fill(x - 1, y);
  Fill(x, y + 1);
  Fill(x, y - 1);
end;

begin
  for colour := 1 to 700 do
    Fill(Size div 2, Size div 2);
  WriteLn(painted);
end.
