{ A million strings, looked through again and again. }
uses SysUtils;
var
  words: array[1..1000000] of string;
  i, round, total: integer;
begin
  for i := 1 to 1000000 do
    words[i] := 'w' + IntToStr(i * 7);
  for round := 1 to 20 do
    for i := 1 to 1000000 do
      if words[i][2] = '1' then total := total + Length(words[i]);
  WriteLn(total);
end.
