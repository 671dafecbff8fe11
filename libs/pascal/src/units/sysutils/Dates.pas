unit Dates;
{ Dates that are put together, read and counted with: a part of SysUtils. }

interface

uses SysUtils;

type
  TDayTable = array[1..12] of word;

const
  HoursPerDay = 24;
  MinsPerDay = HoursPerDay * 60;
  SecsPerDay = MinsPerDay * 60;
  MSecsPerDay = SecsPerDay * 1000;
  LongMonthNames: array[1..12] of string = ('January', 'February', 'March', 'April', 'May', 'June', 'July', 'August',
    'September', 'October', 'November', 'December');
  LongDayNames: array[1..7] of string = ('Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday');
  { For a usual year, and for a leap year. }
  MonthDays: array[boolean] of TDayTable = (
    (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31),
    (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31));

/// Whether February has 29 days.
/// Високосный ли год.
function IsLeapYear(year: word): boolean;
/// Makes a date, and tells whether there is such a day.
/// Собирает дату из частей и сообщает, есть ли такой день.
function TryEncodeDate(year, month, day: word; var moment: TDateTime): boolean; external;
/// A date.
/// Собирает дату из частей.
function EncodeDate(year, month, day: word): TDateTime;
/// From 1 for Sunday to 7 for Saturday.
/// День недели: от 1 для воскресенья до 7 для субботы.
function DayOfWeek(moment: TDateTime): integer; external;
/// The virtual clock's year.
/// Год по виртуальным часам.
function CurrentYear: word;
/// Some months later, on the last day if that month is too short.
/// На несколько месяцев позже; в коротком месяце — последний день.
function IncMonth(moment: TDateTime; months: integer = 1): TDateTime;
/// Converts, and tells whether it could.
/// Переводит строку и сообщает, удалось ли это.
function TryStrToDate(s: string; var moment: TDateTime): boolean; external;
/// Converts, and tells whether it could.
/// Переводит строку и сообщает, удалось ли это.
function TryStrToTime(s: string; var moment: TDateTime): boolean; external;
/// Converts, and tells whether it could.
/// Переводит строку и сообщает, удалось ли это.
function TryStrToDateTime(s: string; var moment: TDateTime): boolean; external;
/// Text as a date, in the order of ShortDateFormat.
/// Переводит строку в дату; порядок частей — как в ShortDateFormat.
function StrToDate(s: string): TDateTime;
/// Text as a time of day.
/// Переводит строку во время суток.
function StrToTime(s: string): TDateTime;
/// Text as a date and a time.
/// Переводит строку в дату и время.
function StrToDateTime(s: string): TDateTime;
/// Text as a date, or the fallback.
/// Переводит строку в дату, а при ошибке даёт fallback.
function StrToDateDef(s: string; fallback: TDateTime): TDateTime;

implementation

function IsLeapYear(year: word): boolean;
begin
  Result := (year mod 4 = 0) and ((year mod 100 <> 0) or (year mod 400 = 0));
end;

function EncodeDate(year, month, day: word): TDateTime;
begin
  if not TryEncodeDate(year, month, day, Result) then
    raise EConvertError.CreateFmt('%d-%d-%d is not a valid date specification', [year, month, day]);
end;

function CurrentYear: word;
var
  month, day: word;
begin
  DecodeDate(Now, Result, month, day);
end;

function IncMonth(moment: TDateTime; months: integer): TDateTime;
var
  year, month, day: word;
  total: int64;
begin
  DecodeDate(moment, year, month, day);
  total := int64(year) * 12 + month - 1 + months;
  if (total < 12) or (total >= 10000 * 12) then
    raise EConvertError.Create('Invalid argument to date encode');
  year := total div 12;
  month := total mod 12 + 1;
  Result := EncodeDate(year, month, Min(day, MonthDays[IsLeapYear(year), month]));
  if Result < 0 then
    Result -= Abs(Frac(moment))
  else
    Result += Abs(Frac(moment));
end;

function StrToDate(s: string): TDateTime;
begin
  if not TryStrToDate(s, Result) then
    raise EConvertError.CreateFmt('"%s" is not a valid date', [s]);
end;

function StrToTime(s: string): TDateTime;
begin
  if not TryStrToTime(s, Result) then
    raise EConvertError.CreateFmt('"%s" is not a valid time', [s]);
end;

function StrToDateTime(s: string): TDateTime;
begin
  if not TryStrToDateTime(s, Result) then
    raise EConvertError.CreateFmt('"%s" is not a valid date and time', [s]);
end;

function StrToDateDef(s: string; fallback: TDateTime): TDateTime;
begin
  if not TryStrToDate(s, Result) then
    Result := fallback;
end;

end.
