{ Самая длинная цепочка крестиков в строке.
  The longest run of crosses in a line. }
program Longest;
var
  s: string;
  k, run, best: integer;
begin
  ReadLn(s);
  run := 0;
  best := 0;
  for k := 1 to Length(s) do
    if s[k] = 'X' then
      best := best + 1;
  WriteLn(best);
end.
