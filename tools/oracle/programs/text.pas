//// quotes and character codes
begin WriteLn('it''s'#65#$42'', Length(''''), '' = '', Ord(#10)) end.
//// Copy at the edges
var s: string; begin s := 'abcdef'; WriteLn(Copy(s, 2, 3), '|', Copy(s, 5, 9), '|', Copy(s, 9, 1), '|', Copy(s, 0, 2), '|', Copy(s, 2, -1), '|', Copy(s, 3)) end.
//// Delete at the edges
var s: string; i: integer; begin for i := 0 to 5 do begin s := 'abcd'; Delete(s, i, 2); Write(s, ' ') end end.
//// Insert at the edges
var s: string; i: integer; begin for i := 0 to 5 do begin s := 'abc'; Insert('X', s, i); Write(s, ' ') end end.
//// Pos
begin WriteLn(Pos('b', 'abcb'), Pos('cb', 'abcb'), Pos('x', 'abc'), Pos('', 'abc')) end.
//// strings are values
var a, b: string; begin a := 'cat'; b := a; b[1] := 'b'; WriteLn(a, b) end.
//// order of strings
begin WriteLn('abc' < 'abd', 'ab' < 'abc', 'B' < 'a', 'a' >= 'a', 'b' > 'abc') end.
//// short strings cut
var s: string[5]; begin s := 'abcdefgh'; WriteLn(s); s := s + 'x'; Insert('12', s, 2); WriteLn(s, Length(s), High(s)) end.
//// the length byte
var s: string[20]; begin s := 'hello'; WriteLn(Ord(s[0])); s[0] := #3; WriteLn(s) end.
//// short strings under H-minus
{$H-} var s: string; i: integer; begin s := ''; for i := 1 to 300 do s := s + 'x'; WriteLn(Length(s)) end.
//// SetLength of a string
var s: string; i: integer; begin SetLength(s, 3); for i := 1 to 3 do s[i] := Chr(96 + i); SetLength(s, 2); WriteLn(s) end.
//// Str
var s: string; r: real; begin Str(42:5, s); Write(s, '|'); r := 3.14159; Str(r:0:2, s); Write(s, '|'); Str(r, s); WriteLn(s) end.
//// Val of integers
procedure Show(s: string); var n, code: integer; begin Val(s, n, code); WriteLn(n, ' ', code) end;
begin Show('123'); Show('-7'); Show('12x'); Show(''); Show(' 5'); Show('$1F'); Show('1.5') end.
//// Val of reals
procedure Show(s: string); var r: real; code: integer; begin Val(s, r, code); WriteLn(r:0:2, ' ', code) end;
begin Show('1.5'); Show('-2e2'); Show('1,5'); Show('abc') end.
//// letter case
uses SysUtils; begin WriteLn(UpCase('a'), UpCase('1'), UpperCase('aBc'), LowerCase('AbC'), CompareText('a', 'A'), SameText('x', 'X')) end.
//// Trim and Concat
uses SysUtils; begin WriteLn('[', Trim('  a b '), TrimLeft(' c '), TrimRight(' d '), ']', Concat('a', 'b', 'c'), StringOfChar('-', 3)) end.
//// conversions of SysUtils
uses SysUtils; begin WriteLn(IntToStr(-5) + '!', StrToInt('12') + 1, StrToIntDef('x', 9), IntToHex(255, 4), StrToFloat('2.5'):4:1, BoolToStr(True, True)) end.
//// FloatToStr
uses SysUtils; const v: array[1..8] of double = (0, 0.1, 100, -2.5, 1e15, 123456789012345, 0.0001, 1e-7);
var i: integer; begin for i := 1 to 8 do WriteLn(FloatToStr(v[i])); WriteLn(FloatToStr(v[2] + 0.2), ' ', FloatToStr(v[3] / 3)) end.
//// Format
uses SysUtils; begin WriteLn(Format('%d|%5d|%-5d|%.3d|%s|%6.2f|%x|%%|%n|%3s|%0:d', [1, 2, 3, 4, 'ab', 3.14159, 255, 1234567.5, 'c'])) end.
//// FormatFloat and FloatToStrF
uses SysUtils; begin WriteLn(FormatFloat('0.00', 2.345), ' ', FormatFloat('#.##', 0.5), ' ', FormatFloat('00', 7), ' ', FormatFloat('#,##0.0', 12345.67), ' ', FloatToStrF(2.5, ffFixed, 8, 3)) end.
//// StringReplace
uses SysUtils; begin WriteLn(StringReplace('a.A.a', 'a', '$1', []), StringReplace('a.A.a', 'a.', 'x', [rfReplaceAll, rfIgnoreCase]), QuotedStr('i''m')) end.
//// dates
uses SysUtils; begin WriteLn(FormatDateTime('dd.mm.yyyy hh:nn:ss.zzz', 38596 + EncodeTime(7, 5, 3, 20)), FormatDateTime(' yy m d', 36585)) end.
//// a Caesar cipher
var s: string; i: integer;
begin s := 'Hello, World'; for i := 1 to Length(s) do if s[i] in ['a'..'z'] then s[i] := Chr((Ord(s[i]) - 97 + 3) mod 26 + 97); WriteLn(s) end.
//// counting letters
var count: array[char] of integer; c: char;
begin for c in 'mississippi' do Inc(count[c]); for c := #0 to #255 do if count[c] > 0 then Write(c, count[c]) end.
//// an array of characters from a string
const Hex: array[0..3] of char = 'ABCD'; var c: char; begin c := Hex[2]; Inc(c); WriteLn(c, Pred(c), Hex[0]) end.
//// strings in a grid
var g: array[1..2] of string; begin g[1] := 'abc'; g[2] := g[1]; g[2, 2] := 'X'; g[1][3] := 'Y'; WriteLn(g[1], g[2]) end.
//// reading numbers across lines < "1 2\n\n  3\n4.5 rest\n6\n"
var a, b, c, d: integer; r: real; begin Read(a, b, c); ReadLn(r); ReadLn(d); WriteLn(a + b + c + d, r:4:1) end.
//// reading strings and characters < "ab cd\nxyz\n12 tail\n"
var s: string; c: char; t: string[2]; n: integer; begin ReadLn(s); Read(c, t); ReadLn; Write(s, '|', c, '|', t); ReadLn(n, s); WriteLn(n, s) end.
//// reading to the end < "one\n\nthree"
var s: string; begin while not Eof do begin ReadLn(s); WriteLn('[', s, ']') end end.
//// reading to the end of a line < "1 2 3\n4 5 \n"
var n, sum: integer; begin while not SeekEof do begin sum := 0; while not SeekEoln do begin Read(n); sum := sum + n end; WriteLn(sum) end end.
//// a text file
var f: text; s: string; n: integer;
begin Assign(f, 't.txt'); Rewrite(f); WriteLn(f, 12, ' x'); Close(f); Append(f); Write(f, 'more':6); Close(f);
  Reset(f); ReadLn(f, n); ReadLn(f, s); WriteLn(n, s, Eof(f)); Close(f) end.
//// a text file by characters
var f: text; c: char;
begin Assign(f, 't.txt'); Rewrite(f); WriteLn(f, 'ab'); WriteLn(f, 'c'); Close(f); Reset(f);
  while not Eof(f) do if Eoln(f) then begin ReadLn(f); Write('/') end else begin Read(f, c); Write(c) end end.
//// a file of integers
var f: file of integer; i, n: integer;
begin Assign(f, 'n.dat'); Rewrite(f); for i := 1 to 5 do begin n := -i * i; Write(f, n) end;
  Seek(f, 2); Read(f, n); WriteLn(n, FilePos(f), FileSize(f)); Truncate(f); WriteLn(FileSize(f), Eof(f)); Close(f) end.
//// a file of records
type Pupil = record name: string[8]; marks: array[1..2] of byte; mean: real; tags: set of char end;
var f: file of Pupil; p: Pupil;
begin Assign(f, 'p.dat'); Rewrite(f); p.name := 'first'; p.marks[2] := 5; p.mean := 4.5; p.tags := ['z']; Write(f, p, p); Close(f);
  FillChar(p, SizeOf(p), 0); Reset(f); Read(f, p); WriteLn(p.name, p.marks[2], p.mean:4:1, 'z' in p.tags, FileSize(f)) end.
//// a typed file read as bytes
var w: file of word; b: file of byte; x: word; y: byte;
begin Assign(w, 'w.dat'); Rewrite(w); x := $0102; Write(w, x); Close(w); Assign(b, 'w.dat'); Reset(b); while not Eof(b) do begin Read(b, y); Write(y) end end.
//// IOResult
var f: text; begin Assign(f, 'absent.txt'); {$I-} Reset(f); {$I+} WriteLn(IOResult, IOResult) end.
//// Rename and Erase
uses SysUtils; var f: text;
begin Assign(f, 'a.txt'); Rewrite(f); Close(f); Rename(f, 'b.txt'); Write(FileExists('a.txt'), FileExists('b.txt')); Erase(f); WriteLn(FileExists('b.txt')) end.
//// Input and Output by name < "7\n"
var n: integer; procedure Put(var f: text); begin WriteLn(f, n) end; begin ReadLn(Input, n); Put(Output) end.
//// comments and conditionals
{$define A} begin (* { *) { (* } // }
{$ifdef A} Write(1); {$ifndef A} nonsense " {$else} Write(2); {$endif} {$else} Write(3); {$endif} end. trailing text
//// arrays of characters as text
var a, b: packed array[1..5] of char; s: string;
begin a := 'hello'; b := a; b[1] := 'j'; s := b; WriteLn(a, ' ', s, a < b, a = 'hello', a:7, Length(a)) end.
//// characters of a string as var parameters
function Exchange(var a, b: char): boolean; var t: char; begin t := a; a := b; b := t; Exchange := a > b end;
var s: string; begin s := 'abc'; WriteLn(Exchange(s[1], s[3])); WriteLn(s, 7 / 2) end.
