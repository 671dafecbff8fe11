{ Replacing parts of a short string of up to 250 characters, until none is left to replace. }
var
  s: string[255];
  round, count, place, total: integer;
begin
  for round := 1 to 150 do
    for count := 70 to 250 do
    begin
      s := StringOfChar('8', count);
      repeat
        place := Pos('222', s);
        if place = 0 then
          place := Pos('888', s);
        if place > 0 then
        begin
          Insert(Chr(Ord('2') + Ord('8') - Ord(s[place])), s, place + 3);
          Delete(s, place, 3);
        end;
      until place = 0;
      total := total + Length(s);
    end;
  WriteLn(total);
end.
