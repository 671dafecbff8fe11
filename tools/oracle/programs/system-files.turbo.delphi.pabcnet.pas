//// a text file is written, added to and read back
var f: text; line: string; n: integer;
begin
  Assign(f, 'a.txt'); Rewrite(f); WriteLn(f, 'ёжик'); Write(f, 12:4); Flush(f); Close(f);
  Append(f); WriteLn(f, ' -3  '); WriteLn(f); Close(f);
  Reset(f); ReadLn(f, line); WriteLn(line, Eoln(f));
  while not SeekEoln(f) do begin Read(f, n); Write(n, ';') end;
  Write(Eof(f)); Write(SeekEof(f)); WriteLn(Eof(f)); Close(f);
  Rewrite(f); Close(f); Reset(f); WriteLn(Eof(f)); Close(f)
end.
//// Seek, FilePos, FileSize and Truncate
var f: file of integer; i, n: integer;
begin
  Assign(f, 'a.dat'); Rewrite(f); WriteLn(FileSize(f), FilePos(f), Eof(f));
  for i := 1 to 5 do begin n := -i; Write(f, n) end;
  Seek(f, 1); Read(f, n); WriteLn(n, ' ', FilePos(f), FileSize(f));
  n := 9; Write(f, n); Truncate(f); WriteLn(FileSize(f), Eof(f)); Close(f);
  Reset(f); Seek(f, FileSize(f)); Write(f, n); Seek(f, 0);
  while not Eof(f) do begin Read(f, n); Write(n, ' ') end;
  Close(f)
end.
//// reading past the last record
var f: file of integer; n: integer;
begin Assign(f, 'a.dat'); Rewrite(f); Close(f); Reset(f); Write('before'); Read(f, n); Write('after') end.
//// Rename and Erase
var f, g: text; line: string;
begin
  Assign(f, 'old.txt'); Rewrite(f); WriteLn(f, 'kept'); Close(f); Rename(f, 'new.txt');
  Assign(g, 'new.txt'); Reset(g); ReadLn(g, line); Close(g); Write(line);
  Erase(g); Write(' erased'); Reset(g); Write('never')
end.
//// Append to a file that is not there
var f: text; begin Assign(f, 'nothing.txt'); Write('before'); Append(f); Write('after'); Close(f) end.
//// the ends of the input < "1 2 \n\n3\n"
var n: integer;
begin
  Write(Eof, Eoln, ' ');
  while not SeekEof do begin Read(n); Write(n, SeekEoln, ' ') end;
  WriteLn(Eof)
end.
