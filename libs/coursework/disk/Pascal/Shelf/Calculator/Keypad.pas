{ Что делает каждая клавиша калькулятора. Об окне здесь ничего не известно.
  What each key of the calculator does. It knows nothing of the window. }
unit Keypad;

interface

uses
  Decimals;

type
  TKey = (k0, k1, k2, k3, k4, k5, k6, k7, k8, k9, kComma, kSign, kBack,
    kAdd, kSubtract, kMultiply, kDivide, kEquals, kRoot, kPercent, kInverse,
    kClearEntry, kClear, kMemoryClear, kMemoryRecall, kMemoryStore, kMemoryAdd, kNone);

  TCalculator = class
  private
    { Число на табло, левая часть начатого действия и правая часть последнего.
      The number on the display, the left side of the operation begun, and the right side of the last one. }
    shown, left, right: TDecimal;
    operation: TKey;
    { Действие выбрано, но ещё не выполнено; его правая часть уже дана.
      An operation is chosen but not yet done; its right side has been given. }
    isPending, hasOperand: boolean;
    { Набираемое число, как его набрали; иначе пусто. The number being typed, as it was typed; or else empty. }
    typed: string;
    memory: TDecimal;
    procedure Enter(const number: TDecimal);
    procedure Retype(newText: string);
    procedure TypeDigit(digit: integer);
    procedure TypeComma;
    procedure TakeBack;
    procedure ChangeSign;
    procedure ChooseOperation(key: TKey);
    procedure Finish;
    procedure Clear;
    procedure Obey(key: TKey);
    procedure ShowError(reason: string);
  public
    { Что написано на табло: число или ошибка. What the display says: a number or an error. }
    display: string;
    hasError: boolean;
    constructor Create;
    procedure Press(key: TKey);
    function Paste(pasted: string): boolean;
    function HasMemory: boolean;
  end;

{ Клавиша, которую нажимает этот знак, или kNone. The key that this character presses, or kNone. }
function KeyOfChar(c: char): TKey;

implementation

uses
  SysUtils, Numerals;

function KeyOfChar(c: char): TKey;
begin
  case c of
    '0'..'9': Result := TKey(Ord(c) - Ord('0'));
    ',', '.': Result := kComma;
    '+': Result := kAdd;
    '-': Result := kSubtract;
    '*': Result := kMultiply;
    '/': Result := kDivide;
    '=': Result := kEquals;
    '@': Result := kRoot;
    '%': Result := kPercent;
  else
    Result := kNone;
  end;
end;

function Calculated(const a: TDecimal; operation: TKey; const b: TDecimal): TDecimal;
begin
  case operation of
    kAdd: Result := Sum(a, b);
    kSubtract: Result := Sum(a, Negated(b));
    kMultiply: Result := Product(a, b);
    kDivide: Result := Quotient(a, b);
  else
    Result := a;
  end;
end;

function CountOfDigits(text: string): integer;
var
  i: integer;
begin
  Result := 0;
  for i := 1 to Length(text) do
    if text[i] in ['0'..'9'] then
      Inc(Result);
end;

constructor TCalculator.Create;
begin
  inherited Create;
  memory := Zero;
  Clear;
end;

procedure TCalculator.Clear;
begin
  Enter(Zero);
  left := Zero;
  operation := kNone;
  isPending := False;
end;

{ Набор числа. Typing a number. }

procedure TCalculator.Enter(const number: TDecimal);
begin
  shown := number;
  typed := '';
  display := NumberToText(shown);
  hasError := False;
  hasOperand := True;
end;

procedure TCalculator.Retype(newText: string);
begin
  TextToNumber(newText, shown);
  typed := newText;
  display := typed;
  hasError := False;
  hasOperand := True;
end;

procedure TCalculator.TypeDigit(digit: integer);
begin
  if (typed = '') or (typed = '0') then
    Retype(IntToStr(digit))
  else if typed = '-0' then
    Retype(IntToStr(-digit))
  else if CountOfDigits(typed) < ShownDigits then
    Retype(typed + IntToStr(digit));
end;

procedure TCalculator.TypeComma;
begin
  if typed = '' then
    Retype('0' + Comma)
  else if Pos(Comma, typed) = 0 then
    Retype(typed + Comma);
end;

{ Стереть можно только набранное, но не результат. Only what was typed can be rubbed out, never a result. }
procedure TCalculator.TakeBack;
var
  rest: string;
begin
  rest := Copy(typed, 1, Length(typed) - 1);
  if CountOfDigits(rest) > 0 then
    Retype(rest)
  else if typed <> '' then
    Retype('0');
end;

procedure TCalculator.ChangeSign;
begin
  if (typed = '') or (typed = '0') then
    Enter(Negated(shown))
  else if typed[1] = '-' then
    Retype(Copy(typed, 2, Length(typed)))
  else
    Retype('-' + typed);
end;

{ Действия. Operations. }

{ Действия идут по порядку: 2 + 3 * 4 даёт 20. Из двух знаков подряд остаётся второй.
  Operations go in turn: 2 + 3 * 4 gives 20. Of two signs in a row, the second stays. }
procedure TCalculator.ChooseOperation(key: TKey);
begin
  if isPending and hasOperand then
    Finish;
  Enter(shown);
  left := shown;
  operation := key;
  isPending := True;
  hasOperand := False;
end;

{ Ещё одно «=» повторяет последнее действие. One more "=" repeats the last operation. }
procedure TCalculator.Finish;
begin
  if isPending then
    right := shown
  else
    left := shown;
  isPending := False;
  Enter(Calculated(left, operation, right));
  left := shown;
end;

procedure TCalculator.Obey(key: TKey);
begin
  case key of
    k0..k9: TypeDigit(Ord(key));
    kComma: TypeComma;
    kSign: ChangeSign;
    kBack: TakeBack;
    kAdd..kDivide: ChooseOperation(key);
    kEquals: Finish;
    kRoot: Enter(SquareRoot(shown));
    { Проценты берутся от левой части: 200 + 10 % даёт 220. A percentage is of the left side: 200 + 10 % gives 220. }
    kPercent: Enter(Product(left, Quotient(shown, Whole(100))));
    kInverse: Enter(Quotient(Whole(1), shown));
    kClearEntry: Enter(Zero);
    kClear: Clear;
    kMemoryClear: memory := Zero;
    kMemoryRecall: Enter(memory);
    kMemoryStore: memory := shown;
    kMemoryAdd: memory := Sum(memory, shown);
  end;
  if key in [kMemoryStore, kMemoryAdd] then
    typed := '';
end;

procedure TCalculator.ShowError(reason: string);
begin
  Clear;
  display := reason;
  hasError := True;
end;

{ После ошибки можно только начать заново. After an error one can only start afresh. }
procedure TCalculator.Press(key: TKey);
begin
  if hasError and not (key in [k0..k9, kComma, kClearEntry, kClear, kMemoryRecall]) then
    Exit;
  try
    Obey(key);
  except
    on problem: ECalculation do ShowError(problem.Message);
  end;
end;

function WithoutSpaces(text: string): string;
var
  i: integer;
begin
  Result := '';
  for i := 1 to Length(text) do
    if text[i] > ' ' then
      Result := Result + text[i];
end;

function AreKeys(text: string): boolean;
var
  i: integer;
begin
  Result := text <> '';
  for i := 1 to Length(text) do
    if KeyOfChar(text[i]) = kNone then
      Result := False;
end;

{ Вставить можно число или целый пример, вроде 12*3=. One can paste a number, or a whole sum such as 12*3=. }
function TCalculator.Paste(pasted: string): boolean;
var
  number: TDecimal;
  i: integer;
begin
  pasted := WithoutSpaces(pasted);
  Result := True;
  try
    if TextToNumber(pasted, number) then
      Enter(number)
    else if AreKeys(pasted) then
    begin
      typed := '';
      for i := 1 to Length(pasted) do
        Obey(KeyOfChar(pasted[i]));
    end
    else
      Result := False;
  except
    on problem: ECalculation do ShowError(problem.Message);
  end;
end;

function TCalculator.HasMemory: boolean;
begin
  Result := not IsZero(memory);
end;

end.
