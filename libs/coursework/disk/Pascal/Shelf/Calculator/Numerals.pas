{ Число в запись и обратно. From a number to its writing, and back. }
unit Numerals;

interface

uses
  Decimals;

const
  Comma = ',';

function NumberToText(const number: TDecimal): string;
{ Понимает -12,5 и 1.25e+3. It understands -12,5 and 1.25e+3. }
function TextToNumber(text: string; var number: TDecimal): boolean;
{ 1234567,891 -> 1 234 567,891 }
function Grouped(text: string): string;

implementation

uses
  SysUtils;

function SignificantDigits(const x: TDecimal): string;
var
  i, last: integer;
begin
  last := ShownDigits;
  while (last > 1) and (x.digits[last] = 0) do
    Dec(last);
  Result := '';
  for i := 1 to last do
    Result := Result + IntToStr(x.digits[i]);
end;

{ Ставит запятую после стольких цифр. Puts the comma after so many digits. }
function WithComma(digits: string; place: integer): string;
begin
  if place <= 0 then
    Result := '0' + Comma + StringOfChar('0', -place) + digits
  else if place >= Length(digits) then
    Result := digits + StringOfChar('0', place - Length(digits))
  else
    Result := Copy(digits, 1, place) + Comma + Copy(digits, place + 1, Length(digits));
end;

function NumberToText(const number: TDecimal): string;
const
  { Столько нулей после запятой ещё легко сосчитать. So many zeros after the comma are still easy to count. }
  FewZeros = 2;
var
  x: TDecimal;
  digits: string;
begin
  x := Rounded(number, ShownDigits);
  digits := SignificantDigits(x);
  if IsZero(x) then
    Result := '0'
  else if x.exponent > ShownDigits then
    Result := WithComma(digits, 1) + 'e+' + IntToStr(x.exponent - 1)
  else if (x.exponent < -FewZeros) and (Length(digits) - x.exponent > ShownDigits) then
    Result := WithComma(digits, 1) + 'e' + IntToStr(x.exponent - 1)
  else
    Result := WithComma(digits, x.exponent);
  if x.isNegative then
    Result := '-' + Result;
end;

{ Отрезает от записи порядок, если он есть. Cuts the power of ten off a writing, if it has one. }
function TakePower(var text: string; var power: integer): boolean;
const
  LongestPower = Length('e+99999');
var
  place: integer;
begin
  power := 0;
  place := Pos('e', LowerCase(text));
  Result := (place = 0) or
    ((Length(text) - place < LongestPower) and TryStrToInt(Copy(text, place + 1, LongestPower), power));
  if place > 0 then
    SetLength(text, place - 1);
end;

function AreDigits(text: string): boolean;
var
  i: integer;
begin
  Result := text <> '';
  for i := 1 to Length(text) do
    if not (text[i] in ['0'..'9']) then
      Result := False;
end;

function TextToNumber(text: string; var number: TDecimal): boolean;
var
  x: TDecimal;
  i, power, place: integer;
begin
  x := Zero;
  text := StringReplace(text, '.', Comma, []);
  x.isNegative := Copy(text, 1, 1) = '-';
  if x.isNegative then
    Delete(text, 1, 1);
  Result := TakePower(text, power);
  place := Pos(Comma, text + Comma);
  Delete(text, place, 1);
  if not Result or not AreDigits(text) then
  begin
    Result := False;
    Exit;
  end;
  x.exponent := place - 1 + power;
  while Copy(text, 1, 1) = '0' do
  begin
    Delete(text, 1, 1);
    Dec(x.exponent);
  end;
  text := Copy(text, 1, KeptDigits);
  for i := 1 to Length(text) do
    x.digits[i] := StrToInt(text[i]);
  number := Rounded(x, ShownDigits);
end;

function Grouped(text: string): string;
const
  GroupLength = 3;
var
  place: integer;
begin
  place := 1;
  while (place <= Length(text)) and (text[place] in ['-', '0'..'9']) do
    Inc(place);
  Dec(place, GroupLength);
  while (place > 1) and (text[place - 1] <> '-') do
  begin
    Insert(' ', text, place);
    Dec(place, GroupLength);
  end;
  Result := text;
end;

end.
