//// eof unopened
var f: text; n: integer;
begin {$I-} assign(f, 'nope.txt'); reset(f); n := 0; while not eof(f) do inc(n); writeln(IOResult) end.
//// input ends < "21"
var m: integer;
begin read(m); readln; readln; writeln(m * 2) end.
//// io result
var f: text; s: string;
begin
  {$I-}
  assign(f, 'nope.txt'); reset(f); close(f); writeln(IOResult);
  reset(f); readln(f, s); writeln(IOResult)
end.
//// line ends
var f: text; c: char; n: integer;
begin
  assign(f, 'eol.txt'); rewrite(f); write(f, 'ab'#13#10'cd'#13#10); close(f);
  reset(f); n := 0;
  while not eof(f) do begin read(f, c); write(ord(c), ' '); if c = #13 then inc(n) end;
  writeln; writeln('lines: ', n); close(f)
end.
//// list index
uses Classes;
var l: TList; x, y: integer;
begin l := TList.Create; l.Add(@x); l.Add(@y); l.Add(@x); writeln(l.IndexOf(@x)) end.
//// sysutils
uses SysUtils;
begin
  writeln(FormatFloat('0.00E+00', 1236.0));
  writeln(FormatDateTime('mmmm dddd', 38596));
  writeln(ExtractFileDir('C:\a\b.txt'))
end.
