unit Formats;

// .NET's formats: Format('{0,8:f2}', x), $'{x,8:f2}' and x.ToString('f2').
{$lazy}

interface

function ToString<T>(Self: T; format: string): string; extensionmethod := FormatValue(Self, format);
function ToString(Self: real; decimals: integer): string; extensionmethod := FormatValue(Self, 'f' + decimals);

/// Writes values in a format such as '{0,8:f2}'.
/// Выводит значения по формату вида '{0,8:f2}'.
procedure WriteFormat(pattern: string; params items: array of object) := Write(FormattedObjects(pattern, items));
procedure WriteFormat(f: Text; pattern: string; params items: array of object) := Write(f, FormattedObjects(pattern, items));

/// Writes values in a format, and ends the line.
/// Выводит значения по формату и переходит на новую строку.
procedure WritelnFormat(pattern: string; params items: array of object) := Writeln(FormattedObjects(pattern, items));
procedure WritelnFormat(f: Text; pattern: string; params items: array of object) := Writeln(f, FormattedObjects(pattern, items));

implementation

type
  { It gives a value's text in a format. }
  Formatter = string -> string;

  { A piece of a pattern: plain text, and then a hole unless item is -1. }
  FormatPiece = record
    plain: string;
    item, width: integer;
    format: string;
    next: integer;
  end;

function FormatPieceAt(pattern: string; from, itemCount: integer): FormatPiece; external;
{ size is in bits, and 0 for a BigInteger. }
function FormatWhole(n: Unbounded; size: integer; format: string): string; external;
function FormatReal(x: real; isSingle: boolean; format: string): string; external;

function FormatValue(n: integer; format: string): string := FormatWhole(BigOfWhole(n), 32, format);
function FormatValue(n: int64; format: string): string := FormatWhole(BigOfWhole(n), 64, format);
function FormatValue(n: uint64; format: string): string := FormatWhole(BigOfWhole(n), 64, format);
function FormatValue(n: BigInteger; format: string): string := FormatWhole(n.bits, 0, format);
function FormatValue(x: real; format: string): string := FormatReal(x, False, format);
function FormatValue(x: single; format: string): string := FormatReal(x, True, format);
function FormatValue(z: Complex; format: string): string := $'({FormatValue(z.re, format)}, {FormatValue(z.im, format)})';
function FormatValue<T>(value: T; format: string): string := Shown(value);

function FormatValue(value: object; format: string): string;
begin
  if format = '' then
    exit(Shown(value));
  match value with
    integer(n): Result := FormatValue(n, format);
    int64(n): Result := FormatValue(n, format);
    byte(n): Result := FormatValue(n, format);
    word(n): Result := FormatValue(n, format);
    longword(n): Result := FormatValue(n, format);
    BigInteger(n): Result := FormatValue(n, format);
    real(x): Result := FormatValue(x, format);
    single(x): Result := FormatValue(x, format);
    else Result := Shown(value);
  end;
end;

function FormatterOf<T>(value: T): Formatter := format -> FormatValue(value, format);

function Formatted(pattern: string; params items: array of Formatter): string;
begin
  Result := '';
  var from := 0;
  while from < pattern.Length do
  begin
    var piece := FormatPieceAt(pattern, from, items.Length);
    from := piece.next;
    Result += piece.plain;
    if piece.item < 0 then
      continue;
    var filling := items[piece.item](piece.format);
    Result += piece.width < 0 ? filling.PadRight(-piece.width) : filling.PadLeft(piece.width);
  end;
end;

function FormattedObjects(pattern: string; items: array of object): string := Formatted(pattern, items.ConvertAll(item -> FormatterOf(item)));

end.
