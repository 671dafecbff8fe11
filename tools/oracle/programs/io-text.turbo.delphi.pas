//// every type after the end of the input < "5"
var n: integer; x: real; s: string; c: char;
begin
  Read(n); WriteLn(n, Eof, Eoln, SeekEof, SeekEoln);
  s := 'old'; Read(n, s, c); ReadLn; WriteLn(n, '[', s, ']', Ord(c));
  n := 7; ReadLn(n); WriteLn(n); Read(x); WriteLn(x)
end.
//// every type after the end of a file
var f: text; n: integer; x: real; s: string; c: char;
begin
  Assign(f, 'a.txt'); Rewrite(f); Write(f, '5  '#13#10'  '); Reset(f);
  Read(f, n); WriteLn(n, Eof(f), Eoln(f), SeekEoln(f), SeekEof(f));
  s := 'old'; Read(f, n, s, c); ReadLn(f); WriteLn(n, '[', s, ']', Ord(c)); Read(f, x); WriteLn(x)
end.
//// a real where only blanks are left < "1.5 \n\n"
var x: real;
begin while not Eof do begin Read(x); WriteLn(x:0:1) end end.
//// what a failed Read leaves under I-
var f: text; s: string; c: char; x: real; code: integer;
begin {$I-} Assign(f, 'a.txt'); s := 'old'; c := 'c'; x := 1; Read(f, s, c, x); code := IOResult; WriteLn('[', s, ']', Ord(c), x:4:1) end.
//// the input's characters come as they are < "a\r\nb\nc\rd"
var c: char;
begin while not Eof do begin Write(Eoln, ':'); Read(c); Write(Ord(c), ' ') end end.
//// lines of the input end in CR, LF or both < "one\r\ntwo\nthree\rfour\n\r\nlast"
var s: string;
begin while not Eof do begin ReadLn(s); WriteLn('[', s, ']') end end.
//// lines of a file end in CR, LF or both
var f: text; s: string; a, b: integer;
begin
  Assign(f, 'a.txt'); Rewrite(f); Write(f, '1'#13'2 x'#13#10'two'#10'three'#13#13#10'last'); Reset(f);
  ReadLn(f, a, b); WriteLn(a + b);
  while not Eof(f) do begin ReadLn(f, s); WriteLn('[', s, ']') end
end.
//// Append keeps the line ends that are there
var f: text; c: char;
begin
  Assign(f, 'a.txt'); Rewrite(f); Write(f, 'a'#13#10); Close(f); Append(f); Write(f, 'b'#13); Close(f);
  Reset(f); while not Eof(f) do begin Read(f, c); Write(Ord(c), ' ') end
end.
//// Read of a string stops before the line's end < "abcdef\r\nxyz\r\n"
var short: string[2]; s, t: string;
begin Read(short, s, t); WriteLn(short, '|', s, '|', t, '|'); ReadLn; ReadLn(short); WriteLn(short, Eof) end.
//// numbers before a Ctrl-Z < "1 2\r\n3\u001a"
var n, sum: integer;
begin sum := 0; while not SeekEof do begin Read(n); sum := sum + n end; WriteLn(sum) end.
//// forms of numerals < "+7 -0 007 $1F\t1e2 .5 5. -2.5E-1"
var a, b, c, d: integer; w, x, y, z: real;
begin Read(a, b, c, d, w, x, y, z); WriteLn(a, ' ', b, ' ', c, ' ', d, w:7:2, x:7:2, y:7:2, z:7:2) end.
//// a letter for a number < "12x"
var n: integer;
begin Write('before'); Read(n); Write(n) end.
//// a fraction for an integer < "1.5"
var n: integer;
begin Write('before'); Read(n); Write(n) end.
//// a number too large for its variable < "300 70000 5000000000"
var b: byte; w: word; l: longint;
begin Read(b, w, l); WriteLn(b, ' ', w, ' ', l) end.
//// a bad numeral under I- < "abc 5\n1.x\n7\n"
var n, code: integer; x: real;
begin
  {$I-}
  n := 9; ReadLn(n); code := IOResult; WriteLn(code, ' ', n);
  ReadLn(n); code := IOResult; WriteLn(code, ' ', n);
  x := 9; ReadLn(x); code := IOResult; WriteLn(code, x:4:1);
  ReadLn(n); code := IOResult; WriteLn(code, ' ', n)
end.
//// asking again until a number comes < "abc\n\nx y\n42\n"
var n, tries: integer;
begin
  tries := 0;
  repeat {$I-} ReadLn(n); {$I+} Inc(tries) until IOResult = 0;
  WriteLn(n, ' ', tries)
end.
//// nothing is read or written until IOResult is asked < "5 6"
var f: text; n, code: integer; ended: boolean;
begin
  {$I-}
  Assign(f, 'none.txt'); Reset(f);
  WriteLn('lost'); n := 9; Read(n); ended := Eof; Rewrite(f);
  code := IOResult; WriteLn(code, ' ', n, ' ', ended, ' ', IOResult);
  Reset(f); WriteLn(IOResult); Read(n); WriteLn(n)
end.
//// an error that was not asked for stops the next checked call
var f: text;
begin Write('before'); Assign(f, 'none.txt'); {$I-} Reset(f); {$I+} WriteLn('after') end.
//// IOResult's codes for text files
var f, unnamed: text; s: string; ended: boolean;
procedure Report; var code: integer; begin code := IOResult; Write(code, ' ') end;
begin
  {$I-}
  Reset(unnamed); Report; Rewrite(unnamed); Report; Close(unnamed); Report; ReadLn(unnamed, s); Report;
  Write(unnamed, 1); Report;
  Assign(f, 'a.txt'); Append(f); Report; Erase(f); Report; Rename(f, 'b.txt'); Report;
  Close(f); Report; Write(f, 1); Report; ReadLn(f, s); Report; Flush(f); Report;
  Rewrite(f); Report; ReadLn(f, s); Report; ended := Eof(f); Report; Write(ended, ' ');
  Reset(f); Report; WriteLn(f); Report; Close(f); Report; Close(f); Report
end.
//// a file that is not open has ended
var f: text; g: file of integer; ended: boolean;
procedure Report; var code: integer; begin code := IOResult; WriteLn(ended, ' ', code) end;
begin
  {$I-}
  Assign(f, 'a.txt'); Assign(g, 'b.dat');
  ended := Eof(f); Report; ended := Eoln(f); Report; ended := SeekEof(f); Report; ended := SeekEoln(f); Report;
  ended := Eof(g); Report
end.
//// Eof of a file that is not open
var f: text;
begin Assign(f, 'a.txt'); Write('before'); Write(Eof(f)) end.
//// IOResult's codes for typed files
var f: file of longint; n: longint;
procedure Report; var code: integer; begin code := IOResult; Write(code, ':', n, ' ') end;
begin
  {$I-}
  n := 9; Assign(f, 'a.dat'); Reset(f); Report; Read(f, n); Report; Write(f, n); Report; Seek(f, 1); Report;
  n := FileSize(f); Report; n := FilePos(f); Report;
  n := 4; Rewrite(f); Write(f, n); Report; Read(f, n); Report; Close(f); Report
end.
//// Input and Output go to files and come back < "8"
var n: integer; s: string;
begin
  Assign(Output, 'a.txt'); Rewrite(Output); WriteLn(3); Write('four'); Close(Output);
  Assign(Input, 'a.txt'); Reset(Input); ReadLn(n); ReadLn(s);
  Assign(Output, ''); Rewrite(Output); WriteLn(n, s, Eof, Eof(Input)); Close(Input);
  Assign(Input, ''); Reset(Input); Read(n); WriteLn(Output, n)
end.
//// a redirected Input must be opened
var f: text; n: integer;
begin Assign(f, 'a.txt'); Rewrite(f); Write(f, 1); Close(f); Write('before'); Assign(Input, 'a.txt'); Read(n); Write(n) end.
