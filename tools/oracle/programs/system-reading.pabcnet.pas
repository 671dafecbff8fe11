//// AssignFile, CloseFile and FileExists
var f: text;
begin
  AssignFile(f, 'a.txt'); Print(FileExists('a.txt')); Rewrite(f); CloseFile(f);
  Print(FileExists('a.txt'), FileExists(''), DeleteFile('a.txt'), FileExists('a.txt'))
end.
//// functions that read a value < "-7 5000000000 2.5 яё остаток \n"
begin Println(ReadInteger, ReadInt64, ReadReal); Println(ReadChar, ReadChar); WriteLn('[', ReadString, ']') end.
//// functions that read a line < "-7 1\n5000000000 2\n-2.5e1 3\nяё\n два слова\n\n"
begin Println(ReadlnInteger, ReadlnInt64, ReadlnReal, ReadlnChar); Println(ReadlnString, Length(ReadlnString)) end.
//// prompts < "1\n2\n3\n4\nx\n"
begin
  var a := ReadInteger('a ='); var b := ReadlnInt64('b ='); var c := ReadlnReal('c ='); var d := ReadlnInteger('d =');
  var s := ReadlnString('имя:'); Println(a, b, c, d, s)
end.
