unit LocalDates;

{ The names of months and days in the language of the run: a part of Forms. }

interface

implementation

uses SysUtils;

const
  RussianMonths: array[1..12] of string = ('Январь', 'Февраль', 'Март', 'Апрель', 'Май', 'Июнь', 'Июль', 'Август',
    'Сентябрь', 'Октябрь', 'Ноябрь', 'Декабрь');
  RussianDays: array[1..7] of string = ('воскресенье', 'понедельник', 'вторник', 'среда', 'четверг', 'пятница',
    'суббота');

{ Has FormatDateTime follow the language, and tells whether that is Russian. }
function UseLocalDates: boolean; external;

initialization
  if UseLocalDates then
  begin
    LongMonthNames := RussianMonths;
    LongDayNames := RussianDays;
  end;
end.
