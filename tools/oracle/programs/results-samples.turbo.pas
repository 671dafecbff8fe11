//// ctrl z
var f: text; x, s: integer;
begin
  assign(f, 'z.txt'); rewrite(f); write(f, '1'#13#10'2'#13#10#26); close(f);
  reset(f); s := 0; while not eof(f) do begin readln(f, x); s := s + x end; writeln(s)
end.
//// widths
var l: longint;
begin l := $12345678; writeln(MaxInt, ' ', Hi(l), ' ', Lo(l)) end.
