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
        #72: y := (y + 13) mod 15 + 1;
        #75: x := (x + 13) mod 15 + 1;
        #77: x := x mod 15 + 1;
        #80: y := y mod 15 + 1;
      end;
  until key = #13;
  WriteLn(x, ' ', y);
end.
