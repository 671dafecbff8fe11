{ Стрелки рисуют в консоли, Esc - выход. The arrows draw on the console; Esc quits. }
program Walker;
uses CRT;
var
  x, y: integer;
  key: char;
begin
  TextBackground(Blue);
  ClrScr;
  x := 40;
  y := 12;
  repeat
    TextColor(9 + (x + y) mod 7);
    GotoXY(x, y);
    Write('*');
    key := ReadKey;
    if key = #0 then
      case ReadKey of
        #72: y := Max(y - 1, 1);
        #80: y := Min(y + 1, 24);
        #75: x := Max(x - 1, 1);
        #77: x := Min(x + 1, 79);
      end;
  until key = #27;
end.
