//// several numbers at once < "1 2 3 4 5 6 7 8 9\n1 2 x\n3 4 5 x\n6 7 8 9 x\n1 2 3 4 5 6 7 8 9\n1 2 x\n3 4 5 x\n6 7 8 9 x\n"
##
Println(ReadInteger2, ReadInteger3('three:'), ReadInteger4); Println(ReadlnInteger2('two:'), ReadlnInteger3, ReadlnInteger4);
Println(ReadReal2, ReadReal3, ReadReal4('four:')); var (a, b) := ReadlnReal2; Println(a / b, ReadlnReal3, ReadlnReal4);
//// several characters and lines at once < "abcdefghi12x\r\n345x\r\n6789x\r\nl 0\r\nl 1\r\nl 2\r\nl 3\r\nl 4\r\nl 5\r\nl 6\r\nl 7\r\nl 8\r\nl 9\r\nl 10\r\nl 11\r\nl 12\r\nl 13\r\nl 14\r\nl 15\r\nl 16\r\nl 17\r\n"
##
Println(ReadChar2, ReadChar3, ReadChar4, ReadlnChar2, ReadlnChar3, ReadlnChar4);
Println(ReadString2, ReadString3, ReadString4, ReadlnString2, ReadlnString3, ReadlnString4);
//// arrays, sequences and matrices < "1 2 3 4 1.5 2.5 5000000000 1 2 3 4 0.5 1.5 1 2 3 4 5 6 0 7 0 1.5 0 2.5 0\r\na\r\nb\r\nc\r\nd\r\ne\r\n\r\nf\r\n\r\n"
##
Println(ReadArrInteger(3), ReadArrInteger('one:', 1), ReadArrReal(1), ReadArrReal('one:', 1), ReadArrInt64(1), ReadMatrInteger(2, 2), ReadMatrReal(1, 2));
Println(ReadSeqInteger(2).Sum, ReadSeqInteger('one:', 1).Sum, ReadSeqReal(1).Sum, ReadSeqReal('one:', 1).Sum);
Println(ReadSeqIntegerWhile(n -> n > 0).Sum, ReadSeqIntegerWhile('more:', n -> n > 0).Sum, ReadSeqRealWhile(x -> x > 0).Sum, ReadSeqRealWhile('more:', x -> x > 0).Sum);
Readln;
Println(ReadArrString(1), ReadArrString('one:', 1), ReadSeqString(1).ToArray, ReadSeqString('one:', 1).ToArray);
Println(ReadSeqStringWhile(s -> s <> '').ToArray, ReadSeqStringWhile('more:', s -> s <> '').ToArray);
//// words, truths and big integers < " one two true FALSE x\n123456789012345678901234567890 -5 x\n7 8 9 x 2.5\n"
##
Println(ReadLexem, ReadLexem, ReadBoolean, ReadlnBoolean('sure?'), ReadBigInteger, ReadlnBigInteger('big:'));
var (big, n, x) := (0bi, 0, 0.0);
Read(big, n); Println(big, n);
Println(TryRead(n), n, TryRead(n), TryRead(x, 'x:'), x);
//// whole files
##
WriteAllText('a.txt', 'раз'#13#10'два'#10#10'три', Encoding.UTF8);
Println(ReadAllText('a.txt', Encoding.UTF8).Length, ReadAllLines('a.txt', Encoding.UTF8), ReadLines('a.txt', Encoding.UTF8).Count);
WriteLines('b.txt', Seq('1 2', '3 4')); WriteAllLines('c.txt', |'xx', 'yy'|, Encoding.ASCII); Seq('zz').WriteLines('d.txt').Println;
Println(ReadLines('b.txt').Select(line -> line.ToIntegers.Sum), ReadAllText('c.txt', Encoding.Default), ReadAllLines('d.txt', Encoding.GetEncoding(1251)));
WriteAllText('e.txt', 'ю', Encoding.Unicode); Println(ReadAllText('e.txt', Encoding.GetEncoding('utf-16')));
Println(RenameFile('d.txt', 'f.txt'), RenameFile('d.txt', 'g.txt'), FileExists('f.txt'));
Println(ReadAllText('none.txt'));
//// the methods of a text file
##
var f := OpenWrite('a.txt');
f.Print(1, 2.5); f.Println('word', True); f.Write(3, ' ', 'x'); f.Writeln; f.Writeln(4.5, ' x'); f.Flush; f.Close;
f := OpenAppend('a.txt'); WritelnFormat(f, '{0}x', 'c'); WriteFormat(f, '{0} x', False); f.Writeln; f.Println('a line'); f.Writeln('rest'); f.Close;
f := OpenRead('a.txt');
Println(f.Name, f.ReadInteger, f.ReadReal, f.ReadWord, f.Eoln, f.ReadBoolean, f.SeekEoln); f.Readln;
Println(f.ReadlnInteger, f.ReadlnReal, f.ReadlnChar, f.ReadlnBoolean, f.ReadChar, f.ReadlnString, f.Eof, f.ReadToEnd, f.SeekEof);
f.Reset; Println(ReadInteger(f), ReadReal(f), ReadLexem(f), ReadlnBoolean(f), f.ReadString); f.Close;
f.Rewrite; f.Writeln('new'); f.Close; f.Append; f.Writeln('end'); f.Close; f.Reset; Println(f.Lines); f.Close;
f.Rename('b.txt'); Println(FileExists('b.txt')); Assign(f, 'b.txt'); f.Erase; Println(FileExists('b.txt'));
//// opening with an encoding
##
var f: Text;
Rewrite(f, 'a.txt', Encoding.UTF8); Close(f); Rewrite(f, Encoding.UTF8); Write(f, 'я'); Close(f);
Append(f, 'a.txt', Encoding.UTF8); Write(f, 'ю'); Close(f); Append(f, Encoding.UTF8); Write(f, 'э'); Close(f);
Reset(f, 'a.txt', Encoding.UTF8); Print(ReadChar(f)); Close(f); Reset(f, Encoding.UTF8); Print(ReadString(f)); Close(f);
//// the methods of a typed file
##
var f := CreateFileInteger('a.dat');
f.Write(1, 2, 3, 4, 5, 6, 7); f.Reset;
Println(f.Name, f.Size, f.Read, f.Read2, f.Read3, f.Position, f.Eof, f.ReadElements.ToArray, f.Elements.Sum);
f.Seek(2); f.Truncate; f.Close;
f := OpenFileInteger('a.dat'); Println(f.Elements); f.Rewrite; Println(f.Size); f.Close; f.Rename('b.dat');
WriteElements('c.dat', Seq(1.5, 2.5)); Println(ReadElements&<real>('c.dat').Sum, FileExists('b.dat'));
var g := OpenFileReal('c.dat'); Println(g.Read); g.Close; g.Erase;
g := CreateFileReal('d.dat'); g.Close;
var h := CreateFile&<byte>('e.dat'); h.Write(byte(9)); h.Close; Println(OpenFile&<byte>('e.dat').Read, FileExists('c.dat'));
