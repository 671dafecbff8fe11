var
  n, enough, tooMany, middle: int64;

begin
  ReadLn(n);
  enough := 0;
  tooMany := 2000000000;
  while tooMany - enough > 1 do
  begin
    middle := (enough + tooMany) div 2;
    if middle * (middle + 1) div 2 <= n then
      enough := middle
    else
      tooMany := middle;
  end;
  WriteLn(enough);
end.
