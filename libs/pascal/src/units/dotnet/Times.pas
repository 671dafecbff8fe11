unit Times;

{ Moments and spans of time, to a millisecond. The record DateTime itself is System's. }
{$lazy}

interface

type
  DayOfWeek = Weekday;

  TimeSpan = record
  private
    ms: int64;
  public
    constructor(days, hours, minutes, seconds: integer; milliseconds: integer := 0) :=
      ms := days * DayMs + hours * HourMs + minutes * MinuteMs + seconds * SecondMs + milliseconds;

    constructor(hours, minutes, seconds: integer) := ms := hours * HourMs + minutes * MinuteMs + seconds * SecondMs;
    property Days: integer read ms div DayMs;
    property Hours: integer read ms mod DayMs div HourMs;
    property Minutes: integer read ms mod HourMs div MinuteMs;
    property Seconds: integer read ms mod MinuteMs div SecondMs;
    property Milliseconds: integer read ms mod SecondMs;
    property TotalDays: real read ms / DayMs;
    property TotalHours: real read ms / HourMs;
    property TotalMinutes: real read ms / MinuteMs;
    property TotalSeconds: real read ms / SecondMs;
    property TotalMilliseconds: real read real(ms);

    function ToString: string := ms < 0 ? '-' + SpanOf(-ms).ToString :
      $'{Days:0\.;;""}{Hours:d2}:{Minutes:d2}:{Seconds:d2}{Milliseconds:\.000"0000";;""}';

    static function FromDays(count: real): TimeSpan := SpanOf(count * DayMs);
    static function FromHours(count: real): TimeSpan := SpanOf(count * HourMs);
    static function FromMinutes(count: real): TimeSpan := SpanOf(count * MinuteMs);
    static function FromSeconds(count: real): TimeSpan := SpanOf(count * SecondMs);
    static function FromMilliseconds(count: real): TimeSpan := SpanOf(count);
    static function operator+(a, b: TimeSpan): TimeSpan := SpanOf(a.ms + b.ms);
    static function operator-(a, b: TimeSpan): TimeSpan := SpanOf(a.ms - b.ms);
    static function operator<(a, b: TimeSpan): boolean := a.ms < b.ms;
    static function operator>(a, b: TimeSpan): boolean := a.ms > b.ms;
    static function operator<=(a, b: TimeSpan): boolean := a.ms <= b.ms;
    static function operator>=(a, b: TimeSpan): boolean := a.ms >= b.ms;
  end;

  Stopwatch = class
  private
    { The time that it showed when it last stopped, and when it was started since. }
    counted, startedAt: integer;
    running: boolean;
  public
    property IsRunning: boolean read running;
    property ElapsedMilliseconds: int64 read running ? counted + Milliseconds - startedAt : counted;
    property Elapsed: TimeSpan read SpanOf(ElapsedMilliseconds);
    procedure Start := (counted, startedAt, running) := (integer(ElapsedMilliseconds), Milliseconds, True);
    procedure Stop := (counted, running) := (integer(ElapsedMilliseconds), False);
    procedure Reset := (counted, running) := (0, False);
    procedure Restart := (counted, startedAt, running) := (0, Milliseconds, True);

    static function StartNew: Stopwatch;
    begin
      Result := new Stopwatch;
      Result.Start;
    end;
  end;

function Date(Self: DateTime): DateTime; extensionmethod := NewDateTime(Self.Year, Self.Month, Self.Day);
function TimeOfDay(Self: DateTime): TimeSpan; extensionmethod := Self - Self.Date;
function DayOfWeek(Self: DateTime): Weekday; extensionmethod := Weekday((MsOf(Self) div DayMs + 1) mod 7);
function DayOfYear(Self: DateTime): integer; extensionmethod := (Self - NewDateTime(Self.Year, 1, 1)).Days + 1;
function AddDays(Self: DateTime; count: real): DateTime; extensionmethod := Self + TimeSpan.FromDays(count);
function AddHours(Self: DateTime; count: real): DateTime; extensionmethod := Self + TimeSpan.FromHours(count);
function AddMinutes(Self: DateTime; count: real): DateTime; extensionmethod := Self + TimeSpan.FromMinutes(count);
function AddSeconds(Self: DateTime; count: real): DateTime; extensionmethod := Self + TimeSpan.FromSeconds(count);
function AddYears(Self: DateTime; count: integer): DateTime; extensionmethod := Self.AddMonths(count * 12);
function ToShortDateString(Self: DateTime): string; extensionmethod := FormatValue(Self, 'd');
function ToLongDateString(Self: DateTime): string; extensionmethod := FormatValue(Self, 'D');
function ToShortTimeString(Self: DateTime): string; extensionmethod := FormatValue(Self, 't');
function ToLongTimeString(Self: DateTime): string; extensionmethod := FormatValue(Self, 'T');

function AddMonths(Self: DateTime; count: integer): DateTime; extensionmethod;
begin
  var months := Self.Year * 12 + Self.Month - 1 + count;
  var (year, month) := (months div 12, months mod 12 + 1);
  Result := NewDateTime(year, month, Min(Self.Day, DateTime.DaysInMonth(year, month))) + Self.TimeOfDay;
end;

function operator+(moment: DateTime; span: TimeSpan): DateTime := MomentAt(MsOf(moment) + span.ms);
function operator-(moment: DateTime; span: TimeSpan): DateTime := MomentAt(MsOf(moment) - span.ms);
function operator-(a, b: DateTime): TimeSpan := SpanOf(MsOf(a) - MsOf(b));
function operator<(a, b: DateTime): boolean := MsOf(a) < MsOf(b);
function operator>(a, b: DateTime): boolean := MsOf(a) > MsOf(b);
function operator<=(a, b: DateTime): boolean := MsOf(a) <= MsOf(b);
function operator>=(a, b: DateTime): boolean := MsOf(a) >= MsOf(b);

implementation

const
  SecondMs = int64(1000);
  MinuteMs = 60 * SecondMs;
  HourMs = 60 * MinuteMs;
  DayMs = 24 * HourMs;

type
  Weekday = (Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday);

  DateTimeStatics = class
    static function Today: DateTime := CurrentDateTime.Date;
    static function IsLeapYear(year: integer): boolean := DaysInMonth(year, 2) = 29;
    static function DaysInMonth(year, month: integer): integer := (MsOfDate(year, month + 1, 1) - MsOfDate(year, month, 1)) div DayMs;
  end;

{ Time is counted from the start of the year 1, which was a Monday. }
function MsOfDate(year, month, day: integer): int64; external;
function MomentAt(ms: int64): DateTime; external;
function FormatValue(moment: DateTime; format: string): string; external name 'FormatMoment';

function ShownDateTime(moment: DateTime): string := FormatValue(moment, '');

function SpanOf(ms: real): TimeSpan;
begin
  Result.ms := Convert.ToInt64(ms);
end;

function MsOf(moment: DateTime): int64 := MsOfDate(moment.Year, moment.Month, moment.Day) +
  moment.Hour * HourMs + moment.Minute * MinuteMs + moment.Second * SecondMs + moment.Millisecond;

function NewDateTime(year, month, day: integer; hour: integer := 0; minute: integer := 0; second: integer := 0; ms: integer := 0): DateTime;
begin
  Result := MomentAt(MsOfDate(year, month, day) + hour * HourMs + minute * MinuteMs + second * SecondMs + ms);
  if (Result.Month, Result.Day, Result.Hour, Result.Minute, Result.Second) <> (month, day, hour, minute, second) then
    Refuse&<ArgumentOutOfRangeException>(
      $'нет такой даты или времени: {day}.{month}.{year} {hour}:{minute}:{second}',
      $'there is no such date or time: {year}-{month}-{day} {hour}:{minute}:{second}');
end;

end.
