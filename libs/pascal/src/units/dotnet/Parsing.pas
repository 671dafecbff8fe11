unit Parsing;

{ Numbers out of strings. }
{$lazy}

interface

/// The real number that a string spells.
/// Вещественное число, записанное в строке.
function StrToReal(s: string): real := StrToFloat(s);

/// Tells whether a string spells a real number, and puts it into x.
/// Проверяет, записано ли в строке вещественное число, и кладёт его в x.
function TryStrToReal(s: string; var x: real): boolean := TryStrToFloat(s, x);

/// Tells whether a string spells an int64, and puts it into n.
/// Проверяет, записано ли в строке число int64, и кладёт его в n.
function TryStrToInt64(s: string; var n: int64): boolean := int64.TryParse(s, n);

/// Moves from past the blanks, and tells whether the string ends there.
/// Сдвигает from за пробелы и сообщает, кончилась ли строка.
function StringIsEmpty(s: string; var from: integer): boolean;
begin
  while (from <= s.Length) and char.IsWhiteSpace(s[from]) do
    from += 1;
  Result := from > s.Length;
end;

/// The next word of a string; from moves past it.
/// Очередное слово строки; from сдвигается за него.
function ReadWordFromString(s: string; var from: integer): string := TakenWhile(s, from, c -> not char.IsWhiteSpace(c));

/// The next integer of a string; from moves past it.
/// Очередное целое из строки; from сдвигается за него.
function ReadIntegerFromString(s: string; var from: integer): integer;
begin
  var sign := TakenWhile(s, from, c -> (c = '-') or (c = '+'));
  var digits := TakenWhile(s, from, c -> c.IsDigit);
  Result := StrToInt(sign + (digits = '' ? ReadWordFromString(s, from) : digits));
end;

/// The next real number of a string; from moves past it.
/// Очередное вещественное из строки; from сдвигается за него.
function ReadRealFromString(s: string; var from: integer): real := StrToFloat(ReadWordFromString(s, from));

/// Takes the next word of a string, and tells whether it is an integer.
/// Берёт очередное слово строки и сообщает, целое ли это число.
function TryReadIntegerFromString(s: string; var from, n: integer): boolean := TryStrToInt(ReadWordFromString(s, from), n);

/// Takes the next word of a string, and tells whether it is a number.
/// Берёт очередное слово строки и сообщает, число ли это.
function TryReadRealFromString(s: string; var from: integer; var x: real): boolean := TryStrToFloat(ReadWordFromString(s, from), x);

function ReadWord(Self: string; var from: integer): string; extensionmethod := ReadAtIndex&<string>(Self, from, ReadWordFromString);
function ReadInteger(Self: string; var from: integer): integer; extensionmethod := ReadAtIndex&<integer>(Self, from, ReadIntegerFromString);
function ReadReal(Self: string; var from: integer): real; extensionmethod := ReadAtIndex&<real>(Self, from, ReadRealFromString);
function TryToInteger(Self: string; var n: integer): boolean; extensionmethod := TryStrToInt(Self, n);
function TryToReal(Self: string; var x: real): boolean; extensionmethod := TryStrToFloat(Self, x);
function ToBigInteger(Self: string): BigInteger; extensionmethod := BigInteger.Parse(Self);
function ToIntegers(Self: string): array of integer; extensionmethod := Self.ToWords(new char[0]).ConvertAll(each -> StrToInt(each));
function ToIntegers(Self: string; count: integer): array of integer; extensionmethod := FirstItems(Self.ToWords(new char[0]), count).ConvertAll(each -> StrToInt(each));
function ToReals(Self: string): array of real; extensionmethod := Self.ToWords(new char[0]).ConvertAll(each -> StrToFloat(each));

function ToInteger(Self: string; fallback: integer): integer; extensionmethod;
begin
  if not TryStrToInt(Self, Result) then
    Result := fallback;
end;

function ToReal(Self: string; fallback: real): real; extensionmethod;
begin
  if not TryStrToFloat(Self, Result) then
    Result := fallback;
end;

function IsInteger(Self: string): boolean; extensionmethod;
begin
  var n: integer;
  Result := TryStrToInt(Self, n);
end;

function IsReal(Self: string): boolean; extensionmethod;
begin
  var x: real;
  Result := TryStrToFloat(Self, x);
end;

implementation

{ The methods count from 0, and the routines from 1. }
function ReadAtIndex<T>(s: string; var index: integer; reader: function(s: string; var from: integer): T): T;
begin
  var from := index + 1;
  Result := reader(s, from);
  index := from - 1;
end;

{ The characters that pass the test, after any blanks. }
function TakenWhile(s: string; var from: integer; test: char -> boolean): string;
begin
  StringIsEmpty(s, from);
  var first := from;
  while (from <= s.Length) and test(s[from]) do
    from += 1;
  Result := Copy(s, first, from - first);
end;

end.
