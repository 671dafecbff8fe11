unit SysUtils;

{ Numbers as text, strings, dates and times. }

interface

const
  EmptyStr = '';

type
  TDate = TDateTime;
  TTime = TDateTime;
  TFileName = string;
  TSysCharSet = set of char;
  TByteArray = array[0..32767] of byte;
  PByteArray = ^TByteArray;
  TProcedure = procedure;
  TFloatFormat = (ffGeneral, ffExponent, ffFixed, ffNumber, ffCurrency);
  TReplaceFlags = set of (rfReplaceAll, rfIgnoreCase);

EOutOfMemory = class(Exception);
  EStackOverflow = class(Exception);
  EInvalidPointer = class(Exception);
  EUnderflow = class(EMathError);

{ How numbers and dates are written }

function GetSeparator(which: integer): char; external;
procedure SetSeparator(which: integer; value: char); external;
function GetPattern(which: integer): string; external;
procedure SetPattern(which: integer; value: string); external;

property DecimalSeparator: char index 0 read GetSeparator write SetSeparator;
property ThousandSeparator: char index 1 read GetSeparator write SetSeparator;
property DateSeparator: char index 2 read GetSeparator write SetSeparator;
property TimeSeparator: char index 3 read GetSeparator write SetSeparator;
property ShortDateFormat: string index 0 read GetPattern write SetPattern;
property LongDateFormat: string index 1 read GetPattern write SetPattern;
property ShortTimeFormat: string index 2 read GetPattern write SetPattern;
property LongTimeFormat: string index 3 read GetPattern write SetPattern;

{ Numbers as text }

/// Text as an integer, or the fallback.
/// Переводит строку в целое, а при ошибке даёт fallback.
function StrToIntDef(s: string; fallback: integer): integer; external;

/// Text as a real, or the fallback.
/// Переводит строку в вещественное число, а при ошибке даёт fallback.
function StrToFloatDef(s: string; fallback: real): real; external;

/// A real as text in a chosen style.
/// Вещественное число в виде строки, в выбранном стиле.
function FloatToStrF(x: real; style: TFloatFormat; precision, digits: integer): string; external;

/// A real by a pattern such as '#,##0.00' or '0.0E+00'; after ';' come patterns for negatives and for zero.
/// Число по шаблону вроде '#,##0.00' или '0.0E+00'; после ';' идут шаблоны для отрицательных и нуля.
function FormatFloat(pattern: string; x: real): string; external;

/// An integer in hexadecimal.
/// Целое в шестнадцатеричном виде.
function IntToHex(n: integer; digits: integer): string; overload; external;

/// An integer in hexadecimal.
/// Целое в шестнадцатеричном виде.
function IntToHex(n: int64; digits: integer): string; overload; external name 'Int64ToHex';

/// '-1' and '0', or 'True' and 'False'.
/// '-1' и '0' либо 'True' и 'False'.
function BoolToStr(b: boolean; asWords: boolean = False): string; external;

{ Strings }

/// In capitals, Cyrillic included.
/// Строка заглавными буквами, в том числе русскими.
function AnsiUpperCase(s: string): string; external;

/// In small letters, Cyrillic included.
/// Строка строчными буквами, в том числе русскими.
function AnsiLowerCase(s: string): string; external;

/// The order of two strings: below 0, 0 or above 0.
/// Порядок двух строк: меньше 0, 0 или больше 0.
function CompareStr(a, b: string): integer; external;

/// The order of two strings: below 0, 0 or above 0.
/// Порядок двух строк: меньше 0, 0 или больше 0.
function AnsiCompareStr(a, b: string): integer; external name 'CompareStr';

/// The order of two strings, ignoring case as UpperCase does.
/// Порядок двух строк без учёта регистра, как его понимает UpperCase.
function CompareText(a, b: string): integer; external;

/// The order of two strings, ignoring case, Cyrillic included.
/// Порядок двух строк без учёта регистра, в том числе русских букв.
function AnsiCompareText(a, b: string): integer; external;

/// Equality, ignoring case as UpperCase does.
/// Равны ли строки без учёта регистра, как его понимает UpperCase.
function SameText(a, b: string): boolean; external;

/// Replaces text.
/// Заменяет текст в строке.
function StringReplace(s, old, replacement: string; flags: TReplaceFlags): string; external;

/// As a Pascal literal.
/// Строка в апострофах, как в программе.
function QuotedStr(s: string): string; external;

/// Repeats a string.
/// Повторяет строку.
function DupeString(s: string; count: integer): string; external;

{ Dates and times }

/// The virtual clock, which starts at 9:00 on 1 September 2005.
/// Виртуальные часы; они идут с 9:00 1 сентября 2005 года.
function Now: TDateTime; external;

/// The virtual clock's time of day.
/// Время суток по виртуальным часам.
function Time: TDateTime; external;

/// The virtual clock's time of day.
/// Время суток по виртуальным часам.
function GetTime: TDateTime; external name 'Time';

/// The virtual clock's day.
/// Дата по виртуальным часам.
function Date: TDateTime; external;

/// A time of day.
/// Собирает время суток из частей.
function EncodeTime(hour, minute, second, ms: word): TDateTime; external;

/// Splits a moment into its parts.
/// Разбирает момент времени на части.
procedure DecodeTime(moment: TDateTime; var hour, minute, second, ms: word); external;

/// Splits a moment into its parts.
/// Разбирает момент времени на части.
procedure DecodeDate(moment: TDateTime; var year, month, day: word); external;

/// A moment by a pattern of y, m, d, h, n, s, z and am/pm; mmmm and dddd name the month and the day.
/// Момент времени по шаблону из y, m, d, h, n, s, z и am/pm; mmmm и dddd — названия месяца и дня.
function FormatDateTime(pattern: string; moment: TDateTime): string; external;

/// By LongTimeFormat, at first as h:nn:ss.
/// Время по шаблону LongTimeFormat, сначала — ч:мм:сс.
function TimeToStr(moment: TDateTime): string; external;

/// By ShortDateFormat, at first as dd.mm.yyyy.
/// Дата по шаблону ShortDateFormat, сначала — дд.мм.гггг.
function DateToStr(moment: TDateTime): string; external;

/// As dd.mm.yyyy h:nn:ss, or the date alone at midnight.
/// Дата и время в виде дд.мм.гггг ч:мм:сс; в полночь — только дата.
function DateTimeToStr(moment: TDateTime): string; external;

{ Exceptions }

/// Raises EAbort, which a form's handler ends on in silence.
/// Вызывает исключение EAbort; обработчик формы прерывается без сообщения.
procedure Abort;

implementation

procedure Abort;
begin
  raise EAbort.Create('Operation aborted');
end;

end.
