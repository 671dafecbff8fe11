uses CRT;

var
  x, y: integer;
  key: char;

begin
  x := 8;
  y := 8;
  repeat
    key := ReadKey;
    if key = #0 then
      case ReadKey of
        #77: x := x + 1;
        { … }
      end;
  until key = #13;
  WriteLn(x, ' ', y);
end.
