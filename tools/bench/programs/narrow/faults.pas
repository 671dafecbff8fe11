{ A run-time error, caught in each round. }
uses SysUtils;

var
  i, sum, refused: integer;
begin
  for i := 1 to 200000 do
    try
      sum := sum + StrToInt(IntToStr(i) + 'a');
    except
      on EConvertError do
        Inc(refused);
    end;
  WriteLn(refused);
end.
