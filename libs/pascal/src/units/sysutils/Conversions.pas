unit Conversions;
{ Money, truth and wide integers as text, and back: a part of SysUtils. }

interface

uses SysUtils;

/// Converts, and tells whether it could.
/// Переводит строку и сообщает, удалось ли это.
function TryStrToInt64(s: string; var n: int64): boolean; external;
/// Text as a wide integer, or the fallback.
/// Переводит строку в длинное целое, а при ошибке даёт fallback.
function StrToInt64Def(s: string; fallback: int64): int64;
/// 'True', 'False' or a number, as a boolean.
/// Переводит 'True', 'False' или число в логическое значение.
function StrToBool(s: string): boolean;
/// Money as text.
/// Денежная сумма в виде строки.
function CurrToStr(sum: currency): string;
/// Money as text in a chosen style.
/// Денежная сумма в виде строки, в выбранном стиле.
function CurrToStrF(sum: currency; style: TFloatFormat; digits: integer): string;
/// Money by a pattern, as in FormatFloat.
/// Денежная сумма по шаблону, как в FormatFloat.
function FormatCurr(pattern: string; sum: currency): string;
/// Text as money.
/// Переводит строку в денежную сумму.
function StrToCurr(s: string): currency;

implementation

const
  CurrencyDigits = 15;

function StrToInt64Def(s: string; fallback: int64): int64;
begin
  if not TryStrToInt64(s, Result) then
    Result := fallback;
end;

function StrToBool(s: string): boolean;
var
  number: real;
begin
  if TryStrToFloat(s, number) then
    Exit(number <> 0);
  Result := SameText(s, 'True');
  if not Result and not SameText(s, 'False') then
    raise EConvertError.CreateFmt('"%s" is not a valid boolean', [s]);
end;

function CurrToStr(sum: currency): string;
begin
  Result := FloatToStr(sum);
end;

function CurrToStrF(sum: currency; style: TFloatFormat; digits: integer): string;
begin
  Result := FloatToStrF(sum, style, CurrencyDigits, digits);
end;

function FormatCurr(pattern: string; sum: currency): string;
begin
  Result := FormatFloat(pattern, sum);
end;

function StrToCurr(s: string): currency;
begin
  Result := StrToFloat(s);
end;

end.
