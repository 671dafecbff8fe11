{ Strings: building one, scanning it, replacing parts of it, and numbers as text. }
uses SysUtils;
var
  s, digits: string;
  round, i, run, longest, place, total: integer;
begin
  total := 0;
  for round := 1 to 30000 do
  begin
    s := '';
    for i := 1 to 100 do
      s := s + Chr(Ord('a') + (round + i * i) mod 7);
    run := 1;
    longest := 1;
    for i := 2 to Length(s) do
    begin
      if s[i] <> s[i - 1] then
        Inc(run)
      else
        run := 1;
      if run > longest then
        longest := run;
    end;
    place := Pos('ab', s);
    while place > 0 do
    begin
      Delete(s, place, 2);
      Insert('x', s, place);
      place := Pos('ab', s);
    end;
    for i := 1 to Length(s) do
      if s[i] = 'c' then
        s[i] := 'C';
    for i := 1 to 30 do
    begin
      digits := IntToStr(round * i);
      if Copy(digits, 1, 2) = '12' then
        Inc(total);
    end;
    total := total + longest + Length(s);
  end;
  WriteLn(total);
end.
