unit Files;

{ Files as values with methods, and whole files at once. }
{$lazy}

interface

type
  { A file's encoding is told from its bytes, and a file is written in UTF-8, so naming one changes nothing. }
  Encoding = class
    static function UTF8: Encoding := new Encoding;
    static function Unicode: Encoding := UTF8;
    static function ASCII: Encoding := UTF8;
    static function &Default: Encoding := UTF8;
    static function GetEncoding(codePage: integer): Encoding := UTF8;
    static function GetEncoding(name: string): Encoding := UTF8;
  end;

/// A text file, open for reading.
/// Текстовый файл, открытый для чтения.
function OpenRead(name: string; coding: Encoding := nil): Text;
begin
  Reset(Result, name);
end;

/// A new text file, open for writing.
/// Новый текстовый файл, открытый для записи.
function OpenWrite(name: string; coding: Encoding := nil): Text;
begin
  Rewrite(Result, name);
end;

/// A text file, open for writing at its end.
/// Текстовый файл, открытый для записи в конец.
function OpenAppend(name: string; coding: Encoding := nil): Text;
begin
  Append(Result, name);
end;

/// Opens a text file for reading; the encoding is told from its bytes anyway.
/// Открывает текстовый файл для чтения; кодировка всё равно узнаётся по его байтам.
procedure Reset(var f: Text; name: string; coding: Encoding) := Reset(f, name);
procedure Reset(var f: Text; coding: Encoding) := Reset(f);

/// Creates a text file; it is written in UTF-8 anyway.
/// Создаёт текстовый файл; он всё равно пишется в UTF-8.
procedure Rewrite(var f: Text; name: string; coding: Encoding) := Rewrite(f, name);
procedure Rewrite(var f: Text; coding: Encoding) := Rewrite(f);

/// Opens a text file for writing at its end, in UTF-8 anyway.
/// Открывает текстовый файл для записи в конец, всё равно в UTF-8.
procedure Append(var f: Text; name: string; coding: Encoding) := Append(f, name);
procedure Append(var f: Text; coding: Encoding) := Append(f);

/// All the text of a file.
/// Весь текст файла.
function ReadAllText(name: string; coding: Encoding := nil): string;
begin
  var f := OpenRead(name);
  Result := f.ReadToEnd;
  f.Close;
end;

/// The lines of a file, as a sequence.
/// Строки файла в виде последовательности.
function ReadLines(name: string; coding: Encoding := nil): sequence of string := LinesOf(ReadAllText(name));

/// The lines of a file, as an array.
/// Строки файла в виде массива.
function ReadAllLines(name: string; coding: Encoding := nil): array of string := ReadLines(name).ToArray;

/// Creates a file with a text.
/// Создаёт файл с данным текстом.
procedure WriteAllText(name, s: string; coding: Encoding := nil);
begin
  var f := OpenWrite(name);
  Write(f, s);
  f.Close;
end;

/// Creates a file with the lines.
/// Создаёт файл из данных строк.
procedure WriteLines(name: string; lines: sequence of string; coding: Encoding := nil) :=
  WriteAllText(name, lines.Select(line -> line + NewLine).JoinToString(''));

/// The same as WriteLines.
/// То же, что WriteLines.
procedure WriteAllLines(name: string; lines: sequence of string; coding: Encoding := nil) := WriteLines(name, lines);

function WriteLines(Self: sequence of string; name: string): sequence of string; extensionmethod;
begin
  WriteLines(name, Self);
  Result := Self;
end;

/// Renames a file, and tells whether that succeeded.
/// Переименовывает файл и сообщает, удалось ли это.
function RenameFile(name, newName: string): boolean;
begin
  Result := FileExists(name) and not FileExists(newName);
  if not Result then
    exit;
  var f: Text;
  Assign(f, name);
  Rename(f, newName);
end;

function ReadInteger(Self: Text): integer; extensionmethod := ReadInteger(Self);
function ReadInt64(Self: Text): int64; extensionmethod := ReadInt64(Self);
function ReadReal(Self: Text): real; extensionmethod := ReadReal(Self);
function ReadChar(Self: Text): char; extensionmethod := ReadChar(Self);
function ReadString(Self: Text): string; extensionmethod := ReadString(Self);
function ReadBoolean(Self: Text): boolean; extensionmethod := ReadBoolean(Self);
function ReadWord(Self: Text): string; extensionmethod := ReadLexem(Self);
function ReadlnInteger(Self: Text): integer; extensionmethod := ReadlnInteger(Self);
function ReadlnInt64(Self: Text): int64; extensionmethod := ReadlnInt64(Self);
function ReadlnReal(Self: Text): real; extensionmethod := ReadlnReal(Self);
function ReadlnChar(Self: Text): char; extensionmethod := ReadlnChar(Self);
function ReadlnString(Self: Text): string; extensionmethod := ReadlnString(Self);
function ReadlnBoolean(Self: Text): boolean; extensionmethod := ReadlnBoolean(Self);
function ReadToEnd(Self: Text): string; extensionmethod := RestOfFile(Self);
procedure Readln(Self: Text); extensionmethod := Readln(Self);
procedure Write(Self: Text; params items: array of object); extensionmethod := Write(Self, items.JoinToString(''));
procedure Writeln(Self: Text; params items: array of object); extensionmethod := Writeln(Self, items.JoinToString(''));
procedure Print(Self: Text; params items: array of object); extensionmethod := items.ForEach(item -> Print(Self, item));
procedure Println(Self: Text; params items: array of object); extensionmethod := Writeln(Self, items.JoinToString(' '));
function Eof(Self: Text): boolean; extensionmethod := Eof(Self);
function Eoln(Self: Text): boolean; extensionmethod := Eoln(Self);
function SeekEof(Self: Text): boolean; extensionmethod := SeekEof(Self);
function SeekEoln(Self: Text): boolean; extensionmethod := SeekEoln(Self);
function Name(Self: Text): string; extensionmethod := ExtractFileName(NameOfFile(Self));
procedure Reset(Self: Text; coding: Encoding := nil); extensionmethod := Reset(Self);
procedure Rewrite(Self: Text; coding: Encoding := nil); extensionmethod := Rewrite(Self);
procedure Append(Self: Text; coding: Encoding := nil); extensionmethod := Append(Self);
procedure Flush(Self: Text); extensionmethod := Flush(Self);
procedure Close(Self: Text); extensionmethod := Close(Self);
procedure Erase(Self: Text); extensionmethod := Erase(Self);
procedure Rename(Self: Text; name: string); extensionmethod := Rename(Self, name);

function Lines(Self: Text): sequence of string; extensionmethod;
begin
  Reset(Self);
  while not Eof(Self) do
    yield ReadlnString(Self);
end;

/// A typed file, open for reading and writing.
/// Типизированный файл, открытый для чтения и записи.
function OpenFile<T>(name: string): file of T;
begin
  Reset(Result, name);
end;

/// A new typed file, open for reading and writing.
/// Новый типизированный файл, открытый для чтения и записи.
function CreateFile<T>(name: string): file of T;
begin
  Rewrite(Result, name);
end;

/// Opens a file of integer.
/// Открывает file of integer.
function OpenFileInteger(name: string): file of integer := OpenFile&<integer>(name);

/// Opens a file of real.
/// Открывает file of real.
function OpenFileReal(name: string): file of real := OpenFile&<real>(name);

/// Creates a file of integer.
/// Создаёт file of integer.
function CreateFileInteger(name: string): file of integer := CreateFile&<integer>(name);

/// Creates a file of real.
/// Создаёт file of real.
function CreateFileReal(name: string): file of real := CreateFile&<real>(name);

/// The elements of a typed file.
/// Элементы типизированного файла.
function ReadElements<T>(name: string): sequence of T;
begin
  var f := OpenFile&<T>(name);
  yield sequence f.ReadElements;
  f.Close;
end;

/// Creates a typed file with the elements.
/// Создаёт типизированный файл из данных элементов.
procedure WriteElements<T>(name: string; items: sequence of T);
begin
  var f := CreateFile&<T>(name);
  f.Write(items.ToArray);
  f.Close;
end;

function Read<T>(Self: file of T): T; extensionmethod;
begin
  Read(Self, Result);
end;

function ReadElements<T>(Self: file of T): sequence of T; extensionmethod;
begin
  while not Eof(Self) do
    yield Self.Read;
end;

function Seek<T>(Self: file of T; place: integer): file of T; extensionmethod;
begin
  Seek(Self, place);
  Result := Self;
end;

function Read2<T>(Self: file of T): (T, T); extensionmethod := (Self.Read, Self.Read);
function Read3<T>(Self: file of T): (T, T, T); extensionmethod := (Self.Read, Self.Read, Self.Read);
function Elements<T>(Self: file of T): sequence of T; extensionmethod := Self.Seek(0).ReadElements;
procedure Write<T>(Self: file of T; params items: array of T); extensionmethod := items.ForEach(item -> Write(Self, item));
function Eof<T>(Self: file of T): boolean; extensionmethod := Eof(Self);
function Size<T>(Self: file of T): integer; extensionmethod := FileSize(Self);
function Position<T>(Self: file of T): integer; extensionmethod := FilePos(Self);
function Name<T>(Self: file of T): string; extensionmethod := ExtractFileName(NameOfFile(Self));
procedure Reset<T>(Self: file of T); extensionmethod := Reset(Self);
procedure Rewrite<T>(Self: file of T); extensionmethod := Rewrite(Self);
procedure Truncate<T>(Self: file of T); extensionmethod := Truncate(Self);
procedure Close<T>(Self: file of T); extensionmethod := Close(Self);
procedure Erase<T>(Self: file of T); extensionmethod := Erase(Self);
procedure Rename<T>(Self: file of T; name: string); extensionmethod := Rename(Self, name);

implementation

function RestOfFile(var f: Text): string; external;
function NameOfFile(var f: AnyFile): string; external;
{ The line that begins at the index from, which moves past its end. }
function TakeLine(s: string; var from: integer): string; external;

function LinesOf(s: string): sequence of string;
begin
  var from := 0;
  while from < s.Length do
    yield TakeLine(s, from);
end;

end.
