unit Calendars;

{ A month to choose a day from, alone or under an edit: a part of ComCtrls. }

interface

uses Classes, Forms, SysUtils, Widgets;

type
  TDateTimeKind = (dtkDate, dtkTime);
  TDTDateFormat = (dfShort, dfLong);

  { As in Delphi 7, Date and Time both read the whole moment, and each sets its own part. }
  TCommonCalendar = class(TControl)
  private
    FMoment: TDateTime;
    procedure SetDate(value: TDateTime);
    procedure SetTime(value: TDateTime);
    procedure SetMoment(value: TDateTime); virtual;
    { Takes the user's choice, unless it is out of bounds. }
    procedure Propose(value: TDateTime);
    procedure HandleEvent(event: TEvent); override;
  public
    { 0 is no bound. }
    MinDate, MaxDate: TDateTime;
    OnChange: TNotifyEvent;
    property Date: TDateTime read FMoment write SetDate;
    property Time: TDateTime read FMoment write SetTime;
    property DateTime: TDateTime read FMoment write SetMoment;
  end;

  TMonthCalendar = class(TCommonCalendar)
    constructor Create(AOwner: TComponent); override;
  end;

  TDateTimePicker = class(TCommonCalendar)
  private
    FKind: TDateTimeKind;
    FDateFormat: TDTDateFormat;
    FPattern: string;
    FIsTyping: boolean;
    procedure SetKind(value: TDateTimeKind);
    procedure SetDateFormat(value: TDTDateFormat);
    procedure SetPattern(value: string);
    procedure SetMoment(value: TDateTime); override;
    procedure TakeTyped;
    procedure HandleEvent(event: TEvent); override;
  public
    constructor Create(AOwner: TComponent); override;
    property Kind: TDateTimeKind read FKind write SetKind;
    property DateFormat: TDTDateFormat read FDateFormat write SetDateFormat;
    property Format: string read FPattern write SetPattern;
  end;

implementation

const
  WeekLength = 7;

function NewMonthCalendar: TWidget; external;
function NewDatePicker: TWidget; external;
procedure DropMonth(picker: TWidget); external;

function MonthName(month: integer): string;
const
  Russian: array[1..12] of string = ('Январь', 'Февраль', 'Март', 'Апрель', 'Май', 'Июнь', 'Июль', 'Август',
    'Сентябрь', 'Октябрь', 'Ноябрь', 'Декабрь');
begin
  Result := Say(Russian[month], LongMonthNames[month]);
end;

{ TCommonCalendar }

procedure TCommonCalendar.SetDate(value: TDateTime);
begin
  DateTime := Int(value) + Frac(FMoment);
end;

procedure TCommonCalendar.SetTime(value: TDateTime);
begin
  DateTime := Int(FMoment) + Frac(value);
end;

{ A week starts on Monday. }
procedure TCommonCalendar.SetMoment(value: TDateTime);
var
  year, month, day: word;
begin
  DecodeDate(value, year, month, day);
  SetInteger('page.firstColumn', (DayOfWeek(EncodeDate(year, month, 1)) + 5) mod WeekLength);
  SetInteger('page.dayCount', MonthDays[IsLeapYear(year), month]);
  SetInteger('page.day', day);
  SetString('page.title', MonthName(month) + ' ' + IntToStr(year));
  SetString('page.dayNames', Say('Пн Вт Ср Чт Пт Сб Вс', 'Mo Tu We Th Fr Sa Su'));
  FMoment := value;
end;

procedure TCommonCalendar.Propose(value: TDateTime);
begin
  if (value = FMoment) or ((MinDate <> 0) and (Int(value) < Int(MinDate))) or
    ((MaxDate <> 0) and (Int(value) > Int(MaxDate))) then
    Exit;
  DateTime := value;
  Fire(OnChange);
end;

procedure TCommonCalendar.HandleEvent(event: TEvent);
begin
  case event.Kind of
    ekSelect: Propose(FMoment + event.X - GetInteger('page.day'));
    ekGoto: Propose(FMoment + event.X);
    ekScroll: Propose(IncMonth(FMoment, event.X));
  else
    inherited HandleEvent(event);
  end;
end;

{ TMonthCalendar }

constructor TMonthCalendar.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewMonthCalendar, 191, 154);
  DateTime := Now;
end;

{ TDateTimePicker }

constructor TDateTimePicker.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewDatePicker, 186, 21);
  DateTime := Now;
end;

procedure TDateTimePicker.SetKind(value: TDateTimeKind);
begin
  FKind := value;
  DateTime := FMoment;
end;

procedure TDateTimePicker.SetDateFormat(value: TDTDateFormat);
begin
  FDateFormat := value;
  DateTime := FMoment;
end;

procedure TDateTimePicker.SetPattern(value: string);
begin
  FPattern := value;
  DateTime := FMoment;
end;

procedure TDateTimePicker.SetMoment(value: TDateTime);
begin
  inherited SetMoment(value);
  if FIsTyping then
    FIsTyping := False
  else if FPattern <> '' then
    Caption := FormatDateTime(FPattern, value)
  else if Kind = dtkTime then
    Caption := TimeToStr(value)
  else if DateFormat = dfLong then
    Caption := FormatDateTime(LongDateFormat, value)
  else
    Caption := DateToStr(value);
end;

{ What is typed counts as soon as it makes sense, and is written out anew when the focus leaves. }
procedure TDateTimePicker.TakeTyped;
var
  typed: TDateTime;
begin
  FIsTyping := True;
  if (Kind = dtkTime) and TryStrToTime(Caption, typed) then
    Propose(Int(FMoment) + typed)
  else if (Kind = dtkDate) and TryStrToDate(Caption, typed) then
    Propose(typed + Frac(FMoment));
  FIsTyping := False;
end;

procedure TDateTimePicker.HandleEvent(event: TEvent);
begin
  if event.Kind = ekExit then
    DateTime := FMoment;
  if event.Kind = ekChange then
    TakeTyped
  else if (event.Kind = ekDropDown) and (Kind = dtkDate) then
    DropMonth(FWidget)
  else if (event.Kind = ekGoto) and (Kind = dtkTime) then
    Propose(FMoment + event.X / MinsPerDay)
  else
    inherited HandleEvent(event);
end;

end.
