//// text after the end of the input < "5"
var n: integer; s: string; c: char;
begin Read(n); ReadLn; ReadLn; s := ReadlnString; Read(c); WriteLn(n, '[', s, ']', Ord(c)) end.
//// an integer after the end of the input < "5 \n"
begin Print(ReadInteger); Print(ReadInteger) end.
//// a real after the end of the input
begin Print('before'); Print(ReadReal) end.
//// after the end of a file
var f: text; n: integer; x: real; s: string; c: char;
begin
  Assign(f, 'a.txt'); Rewrite(f); Write(f, '5  '#13#10'  '); Close(f); Reset(f);
  Read(f, n); Println(n, Eof(f), Eoln(f), SeekEoln(f), SeekEof(f));
  s := 'old'; Read(f, s); ReadLn(f); WriteLn('[', s, ']');
  try Read(f, c); Println(Ord(c)) except Println('no character') end;
  try Read(f, n) except Println('no integer', n) end;
  try Read(f, x) except Println('no real') end
end.
//// the input's characters come as they are < "a\r\nb\nc"
begin loop 6 do Print(Ord(ReadChar)) end.
//// lines end in CR LF or LF < "one\r\n2\r\nthree\nlast"
begin Println(ReadlnString, ReadlnInteger, ReadString, ReadString) end.
//// Ctrl-Z is a character like any other
var f: text; c: char;
begin
  Assign(f, 'a.txt'); Rewrite(f); Write(f, 'a'#13#10#26'b'); Close(f); Reset(f);
  while not Eof(f) do begin Read(f, c); Print(Ord(c)) end
end.
//// numbers that do not fit < "300 -1 70000 $10 1.5 x 7"
var b: byte; w: word; n: int64; x: real;
begin
  try Read(b); Print(b) except Print('no') end;
  loop 2 do try Read(w); Print(w) except Print('no') end;
  loop 2 do try Read(n); Print(n) except Print('no') end;
  try Read(x); Print(x) except Print('no') end;
  Read(b); Print(b)
end.
//// an integer beyond 32 bits < "5000000000"
begin Print('before'); Print(ReadInteger) end.
//// a boolean is read as a word < "true FALSE 1"
var a, b: boolean;
begin Read(a, b); Print(a, b); Read(a); Print(a) end.
//// Assign opens Output
var f: text; s: string;
begin
  Assign(Output, 'a.txt'); Write('written'); Close(Output);
  Assign(f, 'a.txt'); Reset(f); ReadLn(f, s); Halt(Length(s))
end.
//// Reset starts Input again
var f: text;
begin
  Assign(f, 'a.txt'); Rewrite(f); WriteLn(f, '1 2'); Close(f);
  Assign(Input, 'a.txt'); Print(ReadInteger); Reset(Input); Print(ReadInteger, ReadInteger)
end.
//// files that are not open
var f: text; g: file of integer; n: integer;
begin
  try Reset(f) except Print('unnamed') end;
  Assign(f, 'a.txt');
  try Print(Eof(f)) except Print('closed') end;
  try Close(f) except Print('closed') end;
  Rewrite(f);
  try Print(Eof(f)) except Print('written') end;
  Close(f); Assign(g, 'b.dat'); Rewrite(g);
  try Read(g, n) except Print('ended') end
end.
//// after Output is closed, Write goes to the console
begin Assign(Output, 'a.txt'); Write('file'); Close(Output); Write('console') end.
//// Rewrite opens Output again
var f: text; s: string;
begin
  Assign(Output, 'a.txt'); Rewrite(Output); Write('one'); Close(Output); Rewrite(Output); Write('three'); Close(Output);
  Assign(f, 'a.txt'); Reset(f); ReadLn(f, s); Halt(Length(s))
end.
