unit DateUtils;
{ Counting with dates and times. }

interface

uses SysUtils;

const
  DaysPerWeek = 7;

/// The virtual clock's day.
/// Сегодняшняя дата по виртуальным часам.
function Today: TDateTime;
/// The day before.
/// Вчерашняя дата.
function Yesterday: TDateTime;
/// The day after.
/// Завтрашняя дата.
function Tomorrow: TDateTime;
/// Without the time of day.
/// Дата без времени суток.
function DateOf(moment: TDateTime): TDateTime;
/// Without the date.
/// Время суток без даты.
function TimeOf(moment: TDateTime): TDateTime;
/// A moment from its parts.
/// Собирает момент времени из частей.
function EncodeDateTime(year, month, day, hour, minute, second, ms: word): TDateTime;
/// Splits a moment into its parts.
/// Разбирает момент времени на части.
procedure DecodeDateTime(moment: TDateTime; var year, month, day, hour, minute, second, ms: word);
/// The year of a moment.
/// Год.
function YearOf(moment: TDateTime): word;
/// The month of a moment.
/// Месяц.
function MonthOf(moment: TDateTime): word;
/// The day of a moment.
/// Число месяца.
function DayOf(moment: TDateTime): word;
/// The hour of a moment.
/// Час.
function HourOf(moment: TDateTime): word;
/// The minute of a moment.
/// Минута.
function MinuteOf(moment: TDateTime): word;
/// The second of a moment.
/// Секунда.
function SecondOf(moment: TDateTime): word;
/// The millisecond of a moment.
/// Миллисекунда.
function MilliSecondOf(moment: TDateTime): word;
/// From 1 for Monday to 7 for Sunday.
/// День недели: от 1 для понедельника до 7 для воскресенья.
function DayOfTheWeek(moment: TDateTime): word;
/// From 1 for 1 January.
/// Номер дня в году, считая с 1.
function DayOfTheYear(moment: TDateTime): word;
/// The length of a month.
/// Число дней в месяце.
function DaysInAMonth(year, month: word): word;
/// The length of a moment's month.
/// Число дней в месяце данной даты.
function DaysInMonth(moment: TDateTime): word;
/// The length of a year.
/// Число дней в году.
function DaysInAYear(year: word): word;
/// The length of a moment's year.
/// Число дней в году данной даты.
function DaysInYear(moment: TDateTime): word;
/// Whether there is such a day.
/// Есть ли такой день.
function IsValidDate(year, month, day: word): boolean;
/// The first moment of the month.
/// Начало месяца.
function StartOfTheMonth(moment: TDateTime): TDateTime;
/// The last millisecond of the month.
/// Последняя миллисекунда месяца.
function EndOfTheMonth(moment: TDateTime): TDateTime;
/// The order of two days: -1, 0 or 1.
/// Порядок двух дат: -1, 0 или 1.
function CompareDate(a, b: TDateTime): integer;
/// The order of two moments: -1, 0 or 1.
/// Порядок двух моментов: -1, 0 или 1.
function CompareDateTime(a, b: TDateTime): integer;
/// Whether they are on one day.
/// Приходятся ли они на один день.
function SameDate(a, b: TDateTime): boolean;
/// Some years later.
/// На несколько лет позже.
function IncYear(moment: TDateTime; count: integer = 1): TDateTime;
/// Some weeks later.
/// На несколько недель позже.
function IncWeek(moment: TDateTime; count: integer = 1): TDateTime;
/// Some days later.
/// На несколько дней позже.
function IncDay(moment: TDateTime; count: integer = 1): TDateTime;
/// Some hours later.
/// На несколько часов позже.
function IncHour(moment: TDateTime; count: integer = 1): TDateTime;
/// Some minutes later.
/// На несколько минут позже.
function IncMinute(moment: TDateTime; count: integer = 1): TDateTime;
/// Some seconds later.
/// На несколько секунд позже.
function IncSecond(moment: TDateTime; count: integer = 1): TDateTime;
/// Some milliseconds later.
/// На несколько миллисекунд позже.
function IncMilliSecond(moment: TDateTime; count: int64 = 1): TDateTime;
/// The whole years between two moments, of 365.25 days each.
/// Число полных лет; в году считается 365,25 дня.
function YearsBetween(a, b: TDateTime): integer;
/// The whole months between two moments, of 30.4375 days each.
/// Число полных месяцев; в месяце считается 30,4375 дня.
function MonthsBetween(a, b: TDateTime): integer;
/// The whole weeks between two moments.
/// Число полных недель.
function WeeksBetween(a, b: TDateTime): integer;
/// The whole days between two moments.
/// Число полных дней.
function DaysBetween(a, b: TDateTime): integer;
/// The whole hours between two moments.
/// Число полных часов.
function HoursBetween(a, b: TDateTime): int64;
/// The whole minutes between two moments.
/// Число полных минут.
function MinutesBetween(a, b: TDateTime): int64;
/// The whole seconds between two moments.
/// Число полных секунд.
function SecondsBetween(a, b: TDateTime): int64;
/// The milliseconds between two moments.
/// Число миллисекунд между двумя моментами.
function MilliSecondsBetween(a, b: TDateTime): int64;
/// Whether its year has 366 days.
/// Високосный ли год у этой даты.
function IsInLeapYear(moment: TDateTime): boolean;
/// The days between two moments, with the fraction.
/// Число дней между двумя моментами, с дробной частью.
function DaySpan(a, b: TDateTime): real;
/// The same in years of 365.25 days.
/// То же в годах по 365,25 дня.
function YearSpan(a, b: TDateTime): real;
/// The same in seconds.
/// То же в секундах.
function SecondSpan(a, b: TDateTime): real;

implementation

const
  MSecsPerSecond = 1000;
  MSecsPerMinute = 60 * MSecsPerSecond;
  MSecsPerHour = 60 * MSecsPerMinute;
  MSecsPerYear = 365 * MSecsPerDay + MSecsPerDay div 4;
  MSecsPerMonth = MSecsPerYear div 12;

type
  TParts = record
    year, month, day, hour, minute, second, ms: word;
  end;

function PartsOf(moment: TDateTime): TParts;
begin
  with Result do
    DecodeDateTime(moment, year, month, day, hour, minute, second, ms);
end;

{ Milliseconds since day 0. Before that day the date counts back, yet the time of day counts forward. }
function Elapsed(moment: TDateTime): int64;
begin
  Result := Trunc(moment) * MSecsPerDay + Round(Abs(Frac(moment)) * MSecsPerDay);
end;

function MomentAfter(ms: int64): TDateTime;
var
  day: int64;
begin
  Result := ms / MSecsPerDay;
  if (ms < 0) and (ms mod MSecsPerDay <> 0) then
  begin
    day := ms div MSecsPerDay - 1;
    Result := day - (Result - day);
  end;
end;

function Today: TDateTime;
begin
  Result := Date;
end;

function Yesterday: TDateTime;
begin
  Result := Date - 1;
end;

function Tomorrow: TDateTime;
begin
  Result := Date + 1;
end;

function DateOf(moment: TDateTime): TDateTime;
begin
  Result := Int(moment);
end;

function TimeOf(moment: TDateTime): TDateTime;
begin
  Result := Frac(moment);
end;

function EncodeDateTime(year, month, day, hour, minute, second, ms: word): TDateTime;
begin
  Result := IncMilliSecond(EncodeDate(year, month, day), Round(EncodeTime(hour, minute, second, ms) * MSecsPerDay));
end;

procedure DecodeDateTime(moment: TDateTime; var year, month, day, hour, minute, second, ms: word);
begin
  DecodeDate(moment, year, month, day);
  DecodeTime(moment, hour, minute, second, ms);
end;

function YearOf(moment: TDateTime): word;
begin
  Result := PartsOf(moment).year;
end;

function MonthOf(moment: TDateTime): word;
begin
  Result := PartsOf(moment).month;
end;

function DayOf(moment: TDateTime): word;
begin
  Result := PartsOf(moment).day;
end;

function HourOf(moment: TDateTime): word;
begin
  Result := PartsOf(moment).hour;
end;

function MinuteOf(moment: TDateTime): word;
begin
  Result := PartsOf(moment).minute;
end;

function SecondOf(moment: TDateTime): word;
begin
  Result := PartsOf(moment).second;
end;

function MilliSecondOf(moment: TDateTime): word;
begin
  Result := PartsOf(moment).ms;
end;

function DayOfTheWeek(moment: TDateTime): word;
begin
  Result := (DayOfWeek(moment) + 5) mod DaysPerWeek + 1;
end;

function DayOfTheYear(moment: TDateTime): word;
begin
  Result := Trunc(moment) - Trunc(EncodeDate(YearOf(moment), 1, 1)) + 1;
end;

function DaysInAMonth(year, month: word): word;
begin
  Result := MonthDays[IsLeapYear(year), month];
end;

function DaysInMonth(moment: TDateTime): word;
begin
  Result := DaysInAMonth(YearOf(moment), MonthOf(moment));
end;

function DaysInAYear(year: word): word;
begin
  Result := 365 + Ord(IsLeapYear(year));
end;

function DaysInYear(moment: TDateTime): word;
begin
  Result := DaysInAYear(YearOf(moment));
end;

function IsValidDate(year, month, day: word): boolean;
var
  moment: TDateTime;
begin
  Result := TryEncodeDate(year, month, day, moment);
end;

function StartOfTheMonth(moment: TDateTime): TDateTime;
begin
  Result := EncodeDate(YearOf(moment), MonthOf(moment), 1);
end;

function EndOfTheMonth(moment: TDateTime): TDateTime;
begin
  Result := IncMilliSecond(IncMonth(StartOfTheMonth(moment)), -1);
end;

function CompareDate(a, b: TDateTime): integer;
begin
  Result := Sign(Int(a) - Int(b));
end;

function CompareDateTime(a, b: TDateTime): integer;
begin
  Result := Sign(Elapsed(a) - Elapsed(b));
end;

function SameDate(a, b: TDateTime): boolean;
begin
  Result := CompareDate(a, b) = 0;
end;

function IncYear(moment: TDateTime; count: integer): TDateTime;
begin
  Result := IncMonth(moment, count * 12);
end;

function IncWeek(moment: TDateTime; count: integer): TDateTime;
begin
  Result := IncMilliSecond(moment, count * DaysPerWeek * MSecsPerDay);
end;

function IncDay(moment: TDateTime; count: integer): TDateTime;
begin
  Result := IncMilliSecond(moment, count * MSecsPerDay);
end;

function IncHour(moment: TDateTime; count: integer): TDateTime;
begin
  Result := IncMilliSecond(moment, count * MSecsPerHour);
end;

function IncMinute(moment: TDateTime; count: integer): TDateTime;
begin
  Result := IncMilliSecond(moment, count * MSecsPerMinute);
end;

function IncSecond(moment: TDateTime; count: integer): TDateTime;
begin
  Result := IncMilliSecond(moment, count * MSecsPerSecond);
end;

function IncMilliSecond(moment: TDateTime; count: int64): TDateTime;
begin
  Result := MomentAfter(Elapsed(moment) + count);
end;

function YearsBetween(a, b: TDateTime): integer;
begin
  Result := MilliSecondsBetween(a, b) div MSecsPerYear;
end;

function MonthsBetween(a, b: TDateTime): integer;
begin
  Result := MilliSecondsBetween(a, b) div MSecsPerMonth;
end;

function WeeksBetween(a, b: TDateTime): integer;
begin
  Result := MilliSecondsBetween(a, b) div (DaysPerWeek * MSecsPerDay);
end;

function DaysBetween(a, b: TDateTime): integer;
begin
  Result := MilliSecondsBetween(a, b) div MSecsPerDay;
end;

function HoursBetween(a, b: TDateTime): int64;
begin
  Result := MilliSecondsBetween(a, b) div MSecsPerHour;
end;

function MinutesBetween(a, b: TDateTime): int64;
begin
  Result := MilliSecondsBetween(a, b) div MSecsPerMinute;
end;

function SecondsBetween(a, b: TDateTime): int64;
begin
  Result := MilliSecondsBetween(a, b) div MSecsPerSecond;
end;

function MilliSecondsBetween(a, b: TDateTime): int64;
begin
  Result := Abs(Elapsed(a) - Elapsed(b));
end;

function IsInLeapYear(moment: TDateTime): boolean;
begin
  Result := IsLeapYear(YearOf(moment));
end;

function DaySpan(a, b: TDateTime): real;
begin
  Result := MilliSecondsBetween(a, b) / MSecsPerDay;
end;

function YearSpan(a, b: TDateTime): real;
begin
  Result := MilliSecondsBetween(a, b) / MSecsPerYear;
end;

function SecondSpan(a, b: TDateTime): real;
begin
  Result := MilliSecondsBetween(a, b) / MSecsPerSecond;
end;

end.
