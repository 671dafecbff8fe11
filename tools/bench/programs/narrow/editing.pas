{ Editing a long string: turning it over and shifting its letters, again and again. }
var
  s: string;
  round, i: integer;
  kept: char;
begin
  s := StringOfChar('a', 200);
  for round := 1 to 400000 do
    for i := 1 to 100 do
    begin
      kept := s[i];
      s[i] := Chr(Ord('a') + (Ord(s[201 - i]) + i) mod 26);
      s[201 - i] := kept;
    end;
  WriteLn(Copy(s, 1, 20));
end.
