unit Reading;

{ Functions that read several values at once, and those of the types that System cannot read. }
{$lazy}

interface

/// Reads the next word.
/// Читает очередное слово.
function ReadLexem: string := NextWordOf(Input);
function ReadLexem(f: Text): string := NextWordOf(f);

/// Reads True or False.
/// Читает True или False.
function ReadBoolean(prompt: string := ''): boolean := Asked&<boolean>(prompt);
function ReadBoolean(f: Text): boolean := boolean.Parse(ReadLexem(f));

/// Reads True or False, and the rest of the line.
/// Читает True или False и остаток строки.
function ReadlnBoolean(prompt: string := ''): boolean := EndingLine(ReadBoolean(prompt));

function ReadlnBoolean(f: Text): boolean;
begin
  Readln(f, Result);
end;

/// Reads an integer of any size.
/// Читает целое любой величины.
function ReadBigInteger(prompt: string := ''): BigInteger := Asked&<BigInteger>(prompt);

/// Reads an integer of any size, and the rest of the line.
/// Читает целое любой величины и остаток строки.
function ReadlnBigInteger(prompt: string := ''): BigInteger := EndingLine(ReadBigInteger(prompt));

/// Reads a value, and tells whether that succeeded.
/// Читает значение и сообщает, удалось ли это.
function TryRead<T>(var value: T; prompt: string := ''): boolean;
begin
  try
    value := Asked&<T>(prompt);
    Result := True;
  except
    Result := False;
  end;
end;

/// Reads two integers.
/// Читает 2 целых числа.
function ReadInteger2(prompt: string := ''): (integer, integer) := Asked2&<integer>(prompt);

/// Reads two integers, and the rest of the line.
/// Читает 2 целых числа и остаток строки.
function ReadlnInteger2(prompt: string := ''): (integer, integer) := EndingLine(ReadInteger2(prompt));

/// Reads three integers.
/// Читает 3 целых числа.
function ReadInteger3(prompt: string := ''): (integer, integer, integer) := Asked3&<integer>(prompt);

/// Reads three integers, and the rest of the line.
/// Читает 3 целых числа и остаток строки.
function ReadlnInteger3(prompt: string := ''): (integer, integer, integer) := EndingLine(ReadInteger3(prompt));

/// Reads four integers.
/// Читает 4 целых числа.
function ReadInteger4(prompt: string := ''): (integer, integer, integer, integer) := Asked4&<integer>(prompt);

/// Reads four integers, and the rest of the line.
/// Читает 4 целых числа и остаток строки.
function ReadlnInteger4(prompt: string := ''): (integer, integer, integer, integer) := EndingLine(ReadInteger4(prompt));

/// Reads two real numbers.
/// Читает 2 вещественных числа.
function ReadReal2(prompt: string := ''): (real, real) := Asked2&<real>(prompt);

/// Reads two real numbers, and the rest of the line.
/// Читает 2 вещественных числа и остаток строки.
function ReadlnReal2(prompt: string := ''): (real, real) := EndingLine(ReadReal2(prompt));

/// Reads three real numbers.
/// Читает 3 вещественных числа.
function ReadReal3(prompt: string := ''): (real, real, real) := Asked3&<real>(prompt);

/// Reads three real numbers, and the rest of the line.
/// Читает 3 вещественных числа и остаток строки.
function ReadlnReal3(prompt: string := ''): (real, real, real) := EndingLine(ReadReal3(prompt));

/// Reads four real numbers.
/// Читает 4 вещественных числа.
function ReadReal4(prompt: string := ''): (real, real, real, real) := Asked4&<real>(prompt);

/// Reads four real numbers, and the rest of the line.
/// Читает 4 вещественных числа и остаток строки.
function ReadlnReal4(prompt: string := ''): (real, real, real, real) := EndingLine(ReadReal4(prompt));

/// Reads two characters.
/// Читает 2 символа.
function ReadChar2(prompt: string := ''): (char, char) := Asked2&<char>(prompt);

/// Reads two characters, and the rest of the line.
/// Читает 2 символа и остаток строки.
function ReadlnChar2(prompt: string := ''): (char, char) := EndingLine(ReadChar2(prompt));

/// Reads three characters.
/// Читает 3 символа.
function ReadChar3(prompt: string := ''): (char, char, char) := Asked3&<char>(prompt);

/// Reads three characters, and the rest of the line.
/// Читает 3 символа и остаток строки.
function ReadlnChar3(prompt: string := ''): (char, char, char) := EndingLine(ReadChar3(prompt));

/// Reads four characters.
/// Читает 4 символа.
function ReadChar4(prompt: string := ''): (char, char, char, char) := Asked4&<char>(prompt);

/// Reads four characters, and the rest of the line.
/// Читает 4 символа и остаток строки.
function ReadlnChar4(prompt: string := ''): (char, char, char, char) := EndingLine(ReadChar4(prompt));

/// Reads two lines.
/// Читает 2 строки.
function ReadString2(prompt: string := ''): (string, string) := Asked2&<string>(prompt);

/// The same as ReadString2.
/// То же, что ReadString2.
function ReadlnString2(prompt: string := ''): (string, string) := ReadString2(prompt);

/// Reads three lines.
/// Читает 3 строки.
function ReadString3(prompt: string := ''): (string, string, string) := Asked3&<string>(prompt);

/// The same as ReadString3.
/// То же, что ReadString3.
function ReadlnString3(prompt: string := ''): (string, string, string) := ReadString3(prompt);

/// Reads four lines.
/// Читает 4 строки.
function ReadString4(prompt: string := ''): (string, string, string, string) := Asked4&<string>(prompt);

/// The same as ReadString4.
/// То же, что ReadString4.
function ReadlnString4(prompt: string := ''): (string, string, string, string) := ReadString4(prompt);

/// Reads an array of n integers.
/// Читает массив из n целых чисел.
function ReadArrInteger(prompt: string; n: integer): array of integer := ReadSeqInteger(prompt, n).ToArray;
function ReadArrInteger(n: integer): array of integer := ReadArrInteger('', n);

/// n integers, each read when it is needed.
/// n целых чисел; чтение идёт по мере надобности.
function ReadSeqInteger(prompt: string; n: integer): sequence of integer := AskedMany&<integer>(prompt).Take(n);
function ReadSeqInteger(n: integer): sequence of integer := ReadSeqInteger('', n);

/// Reads integers for as long as they pass the test.
/// Последовательность целых чисел, которые читаются, пока подходят под условие.
function ReadSeqIntegerWhile(prompt: string; test: integer -> boolean): sequence of integer := AskedMany&<integer>(prompt).TakeWhile(test);
function ReadSeqIntegerWhile(test: integer -> boolean): sequence of integer := ReadSeqIntegerWhile('', test);

/// Reads an array of n real numbers.
/// Читает массив из n вещественных чисел.
function ReadArrReal(prompt: string; n: integer): array of real := ReadSeqReal(prompt, n).ToArray;
function ReadArrReal(n: integer): array of real := ReadArrReal('', n);

/// n real numbers, each read when it is needed.
/// n вещественных чисел; чтение идёт по мере надобности.
function ReadSeqReal(prompt: string; n: integer): sequence of real := AskedMany&<real>(prompt).Take(n);
function ReadSeqReal(n: integer): sequence of real := ReadSeqReal('', n);

/// Reads real numbers for as long as they pass the test.
/// Последовательность вещественных чисел, которые читаются, пока подходят под условие.
function ReadSeqRealWhile(prompt: string; test: real -> boolean): sequence of real := AskedMany&<real>(prompt).TakeWhile(test);
function ReadSeqRealWhile(test: real -> boolean): sequence of real := ReadSeqRealWhile('', test);

/// Reads an array of n lines.
/// Читает массив из n строк.
function ReadArrString(prompt: string; n: integer): array of string := ReadSeqString(prompt, n).ToArray;
function ReadArrString(n: integer): array of string := ReadArrString('', n);

/// n lines, each read when it is needed.
/// n строк; чтение идёт по мере надобности.
function ReadSeqString(prompt: string; n: integer): sequence of string := AskedMany&<string>(prompt).Take(n);
function ReadSeqString(n: integer): sequence of string := ReadSeqString('', n);

/// Reads lines for as long as they pass the test.
/// Последовательность строк, которые читаются, пока подходят под условие.
function ReadSeqStringWhile(prompt: string; test: string -> boolean): sequence of string := AskedMany&<string>(prompt).TakeWhile(test);
function ReadSeqStringWhile(test: string -> boolean): sequence of string := ReadSeqStringWhile('', test);

/// Reads an array of n values of int64.
/// Читает массив из n чисел int64.
function ReadArrInt64(n: integer): array of int64 := ArrGen(n, i -> ReadInt64);

/// Reads a matrix of integers, row by row.
/// Читает матрицу целых по строкам.
function ReadMatrInteger(rows, columns: integer): array [,] of integer := MatrGen(rows, columns, (i, j) -> ReadInteger);

/// Reads a matrix of real numbers, row by row.
/// Читает матрицу вещественных по строкам.
function ReadMatrReal(rows, columns: integer): array [,] of real := MatrGen(rows, columns, (i, j) -> ReadReal);

implementation

function NextWordOf(var f: Text): string; external;
function NextWordAt(fileAddress: integer): string; external;

{ Read and Readln call this for a BigInteger. }
function NextBigInteger(fileAddress: integer): BigInteger := BigInteger.Parse(NextWordAt(fileAddress));

procedure ReadOne(var line: string) := Readln(line);
procedure ReadOne<T>(var value: T) := Read(value);

procedure Ask(prompt: string);
begin
  if prompt <> '' then
    Print(prompt);
end;

function Asked<T>(prompt: string): T;
begin
  Ask(prompt);
  ReadOne(Result);
end;

function Asked2<T>(prompt: string): (T, T) := (Asked&<T>(prompt), Asked&<T>(''));
function Asked3<T>(prompt: string): (T, T, T) := (Asked&<T>(prompt), Asked&<T>(''), Asked&<T>(''));
function Asked4<T>(prompt: string): (T, T, T, T) := (Asked&<T>(prompt), Asked&<T>(''), Asked&<T>(''), Asked&<T>(''));

{ The prompt comes at once, and the values when they are needed. }
function AskedMany<T>(prompt: string): sequence of T;
begin
  Ask(prompt);
  Result := SeqGen(MaxInt, i -> Asked&<T>(''));
end;

function EndingLine<T>(value: T): T;
begin
  Readln;
  Result := value;
end;

end.
