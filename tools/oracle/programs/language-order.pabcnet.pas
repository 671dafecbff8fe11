//// every argument of Write is computed before any is written < "4 5\n"
var n: integer;
function Loud(k: integer): integer; begin Write('<', k, '>'); n += 1; Result := k end;
begin
  WriteLn('a', n, Loud(1), 'b', n, Loud(2));
  Println('sum', ReadInteger('first?') + ReadInteger('second?'))
end.
