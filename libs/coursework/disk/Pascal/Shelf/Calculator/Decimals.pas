{ Длинные десятичные числа. Тип real двоичный, и 0,1 в нём записать точно нельзя.
  Поэтому здесь хранятся цифры, а считаем мы в столбик, как в школе.
  Long decimal numbers. The type real is binary, and cannot hold 0.1 exactly.
  So the digits are kept here, and the sums are done in columns, as at school. }
unit Decimals;

interface

uses
  SysUtils;

const
  ShownDigits = 32;
  { Запасные цифры принимают на себя ошибки округления. The spare digits take up the errors of rounding. }
  KeptDigits = ShownDigits + 12;
  MaxExponent = 9999;

type
  { Нулевая цифра - место для переноса. Digit 0 is room for a carry. }
  TDigits = array[0..KeptDigits] of integer;
  { 12,5 = 0,125 * 10^2: digits 1, 2, 5, exponent 2. }
  TDecimal = record
    isNegative: boolean;
    digits: TDigits;
    exponent: integer;
  end;

  ECalculation = class(Exception);

function Zero: TDecimal;
function Whole(value: integer): TDecimal;
function IsZero(const x: TDecimal): boolean;
function Normalized(x: TDecimal): TDecimal;
function Rounded(x: TDecimal; count: integer): TDecimal;
function Negated(const x: TDecimal): TDecimal;
function Sum(const a, b: TDecimal): TDecimal;
function Product(const a, b: TDecimal): TDecimal;
function Quotient(const a, b: TDecimal): TDecimal;
function SquareRoot(const x: TDecimal): TDecimal;

implementation

const
  Base = 10;

{ Ряды цифр. Rows of digits. }

{ Оставляет в каждом разряде одну цифру: лишнее переносит, недостающее занимает.
  Leaves one digit in each place: it carries what is over, and borrows what is lacking. }
procedure Carry(var digits: TDigits);
var
  i, over: integer;
begin
  for i := KeptDigits downto 1 do
  begin
    if digits[i] < 0 then
      over := -1
    else
      over := digits[i] div Base;
    Dec(digits[i], over * Base);
    Inc(digits[i - 1], over);
  end;
end;

{ Сдвиг вправо, а при places < 0 - влево. A shift to the right, or to the left if places < 0. }
function Shifted(const digits: TDigits; places: integer): TDigits;
var
  i: integer;
begin
  for i := 0 to KeptDigits do
    if (i - places >= 0) and (i - places <= KeptDigits) then
      Result[i] := digits[i - places]
    else
      Result[i] := 0;
end;

function IsLess(const a, b: TDigits): boolean;
var
  i: integer;
begin
  i := 0;
  while (i < KeptDigits) and (a[i] = b[i]) do
    Inc(i);
  Result := a[i] < b[i];
end;

procedure AddDigits(var digits: TDigits; const other: TDigits; sign: integer);
var
  i: integer;
begin
  for i := 0 to KeptDigits do
    Inc(digits[i], sign * other[i]);
  Carry(digits);
end;

procedure RoundDigits(var digits: TDigits; count: integer);
var
  i: integer;
begin
  if digits[count + 1] >= Base div 2 then
    Inc(digits[count]);
  for i := count + 1 to KeptDigits do
    digits[i] := 0;
  Carry(digits);
end;

{ 1 / 3 * 3 даёт 0,999...9. Если в запасных цифрах одни девятки или одни нули, хвост - это ошибка округления.
  1 / 3 * 3 gives 0.999...9. If the spare digits are all nines or all zeros, the tail is an error of rounding. }
procedure DropNoise(var digits: TDigits);
const
  First = ShownDigits + 2;
  Last = KeptDigits - 5;
var
  i: integer;
begin
  for i := First to Last do
    if digits[i] <> digits[First] then
      Exit;
  if digits[First] in [0, Base - 1] then
    RoundDigits(digits, First);
end;

{ Числа. Numbers. }

function Zero: TDecimal;
var
  i: integer;
begin
  Result.isNegative := False;
  Result.exponent := 0;
  for i := 0 to KeptDigits do
    Result.digits[i] := 0;
end;

function Whole(value: integer): TDecimal;
begin
  Result := Zero;
  Result.digits[ShownDigits] := value;
  Result.exponent := ShownDigits;
  Result := Normalized(Result);
end;

function IsZero(const x: TDecimal): boolean;
begin
  Result := x.digits[1] = 0;
end;

{ Ставит первую значащую цифру на первое место. Puts the first digit that is not 0 in the first place. }
function Normalized(x: TDecimal): TDecimal;
var
  first: integer;
begin
  Carry(x.digits);
  DropNoise(x.digits);
  first := 0;
  while (first < KeptDigits) and (x.digits[first] = 0) do
    Inc(first);
  x.digits := Shifted(x.digits, 1 - first);
  Inc(x.exponent, 1 - first);
  if IsZero(x) or (x.exponent - 1 < -MaxExponent) then
    Result := Zero
  else if x.exponent - 1 > MaxExponent then
    raise ECalculation.Create('Переполнение: слишком большое число')
  else
    Result := x;
end;

function Rounded(x: TDecimal; count: integer): TDecimal;
begin
  RoundDigits(x.digits, count);
  Result := Normalized(x);
end;

function Negated(const x: TDecimal): TDecimal;
begin
  Result := x;
  Result.isNegative := not x.isNegative and not IsZero(x);
end;

function IsNearerToZero(const a, b: TDecimal): boolean;
begin
  if IsZero(a) or IsZero(b) then
    Result := not IsZero(b)
  else if a.exponent <> b.exponent then
    Result := a.exponent < b.exponent
  else
    Result := IsLess(a.digits, b.digits);
end;

{ Меньшее число пишем под большим, запятая под запятой. The smaller number goes under the larger, point under point. }
function Sum(const a, b: TDecimal): TDecimal;
const
  Signs: array[boolean] of integer = (1, -1);
var
  total: TDecimal;
begin
  if IsNearerToZero(a, b) then
    Result := Sum(b, a)
  else
  begin
    total := a;
    AddDigits(total.digits, Shifted(b.digits, a.exponent - b.exponent), Signs[a.isNegative <> b.isNegative]);
    Result := Normalized(total);
  end;
end;

function Product(const a, b: TDecimal): TDecimal;
var
  total: TDecimal;
  i, j: integer;
begin
  total := Zero;
  total.isNegative := a.isNegative <> b.isNegative;
  total.exponent := a.exponent + b.exponent;
  for i := 1 to KeptDigits do
    for j := 1 to KeptDigits - i do
      Inc(total.digits[i + j], a.digits[i] * b.digits[j]);
  Result := Normalized(total);
end;

{ Деление уголком: цифра частного - сколько раз делитель вычитается из остатка.
  Long division: a digit of the quotient is how many times the divisor can be taken from the rest. }
function Quotient(const a, b: TDecimal): TDecimal;
var
  total: TDecimal;
  rest: TDigits;
  i: integer;
begin
  if IsZero(a) and IsZero(b) then
    raise ECalculation.Create('Результат не определён');
  if IsZero(b) then
    raise ECalculation.Create('На нуль делить нельзя');
  total := Zero;
  total.isNegative := a.isNegative <> b.isNegative;
  total.exponent := a.exponent - b.exponent;
  rest := a.digits;
  for i := 0 to KeptDigits do
  begin
    while not IsLess(rest, b.digits) do
    begin
      AddDigits(rest, b.digits, -1);
      Inc(total.digits[i]);
    end;
    rest := Shifted(rest, -1);
  end;
  Result := Normalized(total);
end;

{ Корень из первых цифр числа, найденный обычным Sqrt. The root of a number's first digits, found by the usual Sqrt. }
function RoughRoot(const x: TDecimal): TDecimal;
const
  Count = 8;
  Scale = 1E8;
var
  start: real;
  i: integer;
begin
  start := 0;
  for i := Count downto 1 do
    start := (start + x.digits[i]) / Base;
  if Odd(x.exponent) then
    start := start / Base;
  Result := Zero;
  Result.digits[Count] := Round(Sqrt(start) * Scale);
  Result.exponent := (x.exponent + Ord(Odd(x.exponent))) div 2;
  Result := Normalized(Result);
end;

{ Способ Герона: среднее между r и x / r вдвое точнее, чем r, по числу верных цифр.
  Heron's method: the mean of r and x / r has twice as many right digits as r has. }
function SquareRoot(const x: TDecimal): TDecimal;
const
  Steps = 3;
var
  root: TDecimal;
  i: integer;
begin
  if x.isNegative then
    raise ECalculation.Create('Корня из отрицательного числа нет');
  root := RoughRoot(x);
  if not IsZero(x) then
    for i := 1 to Steps do
      root := Quotient(Sum(root, Quotient(x, root)), Whole(2));
  Result := root;
end;

end.
