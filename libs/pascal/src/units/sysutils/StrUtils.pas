unit StrUtils;
{ Looking into strings: a part of SysUtils. }

interface

uses SysUtils;

type
  TStringDynArray = array of string;

/// Where part first stands in s, or 0.
/// Место, где part впервые встречается в s, или 0.
function AnsiPos(part, s: string): integer;
/// Equality.
/// Равны ли строки.
function AnsiSameStr(a, b: string): boolean;
/// Equality, ignoring case, Cyrillic included.
/// Равны ли строки без учёта регистра, в том числе русских букв.
function AnsiSameText(a, b: string): boolean;
/// In quotes, with those inside it doubled.
/// Строка в кавычках; кавычки внутри удвоены.
function AnsiQuotedStr(s: string; quote: char): string;
/// Whether s[i] is one of some characters.
/// Входит ли s[i] в число данных символов.
function IsDelimiter(delimiters, s: string; i: integer): boolean;
/// The last place of any of some characters, or 0.
/// Последнее место любого из данных символов, или 0.
function LastDelimiter(delimiters, s: string): integer;
/// The same as Copy.
/// То же, что Copy.
function MidStr(s: string; from, count: integer): string;
/// With part in the place of some characters.
/// Строка, где несколько символов заменены на part.
function StuffString(s: string; from, count: integer; part: string): string;
/// The characters backwards.
/// Строка задом наперёд.
function AnsiReverseString(s: string): string;
/// Whether s has part in it.
/// Есть ли part в s.
function AnsiContainsStr(s, part: string): boolean;
/// Whether s has part in it, ignoring case.
/// Есть ли part в s без учёта регистра.
function AnsiContainsText(s, part: string): boolean;
/// Whether s starts with part.
/// Начинается ли s с part.
function AnsiStartsStr(part, s: string): boolean;
/// Whether s starts with part, ignoring case.
/// Начинается ли s с part без учёта регистра.
function AnsiStartsText(part, s: string): boolean;
/// Whether s ends with part.
/// Кончается ли s на part.
function AnsiEndsStr(part, s: string): boolean;
/// Whether s ends with part, ignoring case.
/// Кончается ли s на part без учёта регистра.
function AnsiEndsText(part, s: string): boolean;
/// Replaces text everywhere.
/// Заменяет текст повсюду.
function AnsiReplaceStr(s, old, replacement: string): string;
/// Replaces text everywhere, ignoring case.
/// Заменяет текст повсюду без учёта регистра.
function AnsiReplaceText(s, old, replacement: string): string;
/// Which of the choices s is, from 0, or -1.
/// Номер s среди строк, считая с 0, или -1.
function AnsiIndexStr(s: string; const choices: array of string): integer;
/// Which of the choices s is, ignoring case, or -1.
/// Номер s среди строк без учёта регистра, или -1.
function AnsiIndexText(s: string; const choices: array of string): integer;
/// Whether s is one of the choices.
/// Есть ли s среди строк.
function AnsiMatchStr(s: string; const choices: array of string): boolean;
/// Whether s is one of the choices, ignoring case.
/// Есть ли s среди строк без учёта регистра.
function AnsiMatchText(s: string; const choices: array of string): boolean;
/// One of two strings.
/// Одна из двух строк, по условию.
function IfThen(condition: boolean; yes: string; no: string = ''): string; overload;
/// One of the strings.
/// Одна из строк, наугад.
function RandomFrom(const choices: array of string): string; overload;

{ Other names for the same, and what came after Delphi 7 }

/// The same as LeftStr.
/// То же, что LeftStr.
function AnsiLeftStr(s: string; count: integer): string;
/// The same as RightStr.
/// То же, что RightStr.
function AnsiRightStr(s: string; count: integer): string;
/// The same as Copy.
/// То же, что Copy.
function AnsiMidStr(s: string; from, count: integer): string;
/// The same as AnsiSameStr.
/// То же, что AnsiSameStr.
function SameStr(a, b: string): boolean;
/// The same as AnsiReplaceStr.
/// То же, что AnsiReplaceStr.
function ReplaceStr(s, old, replacement: string): string;
/// The same as AnsiContainsStr.
/// То же, что AnsiContainsStr.
function ContainsStr(s, part: string): boolean;
/// The same as AnsiStartsStr.
/// То же, что AnsiStartsStr.
function StartsStr(part, s: string): boolean;
/// The same as AnsiEndsStr.
/// То же, что AnsiEndsStr.
function EndsStr(part, s: string): boolean;
/// The same as AnsiIndexStr.
/// То же, что AnsiIndexStr.
function IndexStr(s: string; const choices: array of string): integer;
/// The same as AnsiMatchStr.
/// То же, что AnsiMatchStr.
function MatchStr(s: string; const choices: array of string): boolean;
/// The same as AnsiReplaceText.
/// То же, что AnsiReplaceText.
function ReplaceText(s, old, replacement: string): string;
/// The same as AnsiContainsText.
/// То же, что AnsiContainsText.
function ContainsText(s, part: string): boolean;
/// The same as AnsiStartsText.
/// То же, что AnsiStartsText.
function StartsText(part, s: string): boolean;
/// The same as AnsiEndsText.
/// То же, что AnsiEndsText.
function EndsText(part, s: string): boolean;
/// The same as AnsiIndexText.
/// То же, что AnsiIndexText.
function IndexText(s: string; const choices: array of string): integer;
/// The same as AnsiMatchText.
/// То же, что AnsiMatchText.
function MatchText(s: string; const choices: array of string): boolean;
/// The parts between any of some characters; empty ones too.
/// Части строки между любыми из данных символов, в том числе пустые.
function SplitString(s, delimiters: string): TStringDynArray;
/// The same as c in characters.
/// То же, что c in characters.
function CharInSet(c: char; characters: TSysCharSet): boolean;

implementation

const
  ChoiceTicks = 1;

function AnsiPos(part, s: string): integer;
begin
  Result := Pos(part, s);
end;

function AnsiSameStr(a, b: string): boolean;
begin
  Result := a = b;
end;

function AnsiSameText(a, b: string): boolean;
begin
  Result := AnsiUpperCase(a) = AnsiUpperCase(b);
end;

function AnsiQuotedStr(s: string; quote: char): string;
begin
  Result := quote + AnsiReplaceStr(s, quote, quote + quote) + quote;
end;

function IsDelimiter(delimiters, s: string; i: integer): boolean;
begin
  Result := (i >= 1) and (i <= Length(s)) and (Pos(s[i], delimiters) > 0);
end;

function LastDelimiter(delimiters, s: string): integer;
begin
  Result := Length(s);
  Charge(Length(s), ChoiceTicks);
  while (Result > 0) and not IsDelimiter(delimiters, s, Result) do
    Dec(Result);
end;

function MidStr(s: string; from, count: integer): string;
begin
  Result := Copy(s, from, count);
end;

function StuffString(s: string; from, count: integer; part: string): string;
begin
  Result := s;
  Delete(Result, from, count);
  Insert(part, Result, from);
end;

function AnsiReverseString(s: string): string;
begin
  Result := ReverseString(s);
end;

function AnsiContainsStr(s, part: string): boolean;
begin
  Result := Pos(part, s) > 0;
end;

function AnsiContainsText(s, part: string): boolean;
begin
  Result := Pos(AnsiUpperCase(part), AnsiUpperCase(s)) > 0;
end;

function AnsiStartsStr(part, s: string): boolean;
begin
  Result := LeftStr(s, Length(part)) = part;
end;

function AnsiStartsText(part, s: string): boolean;
begin
  Result := AnsiSameText(LeftStr(s, Length(part)), part);
end;

function AnsiEndsStr(part, s: string): boolean;
begin
  Result := RightStr(s, Length(part)) = part;
end;

function AnsiEndsText(part, s: string): boolean;
begin
  Result := AnsiSameText(RightStr(s, Length(part)), part);
end;

function AnsiReplaceStr(s, old, replacement: string): string;
begin
  Result := StringReplace(s, old, replacement, [rfReplaceAll]);
end;

function AnsiReplaceText(s, old, replacement: string): string;
begin
  Result := StringReplace(s, old, replacement, [rfReplaceAll, rfIgnoreCase]);
end;

function AnsiIndexStr(s: string; const choices: array of string): integer;
var
  i: integer;
begin
  Charge(Length(choices), ChoiceTicks);
  for i := 0 to High(choices) do
    if choices[i] = s then
      Exit(i);
  Result := -1;
end;

function AnsiIndexText(s: string; const choices: array of string): integer;
var
  i: integer;
begin
  Charge(Length(choices), ChoiceTicks);
  for i := 0 to High(choices) do
    if AnsiSameText(choices[i], s) then
      Exit(i);
  Result := -1;
end;

function AnsiMatchStr(s: string; const choices: array of string): boolean;
begin
  Result := AnsiIndexStr(s, choices) >= 0;
end;

function AnsiMatchText(s: string; const choices: array of string): boolean;
begin
  Result := AnsiIndexText(s, choices) >= 0;
end;

function IfThen(condition: boolean; yes: string; no: string): string;
begin
  if condition then
    Result := yes
  else
    Result := no;
end;

function RandomFrom(const choices: array of string): string;
begin
  Result := choices[Random(Length(choices))];
end;

function AnsiLeftStr(s: string; count: integer): string;
begin
  Result := LeftStr(s, count);
end;

function AnsiRightStr(s: string; count: integer): string;
begin
  Result := RightStr(s, count);
end;

function AnsiMidStr(s: string; from, count: integer): string;
begin
  Result := Copy(s, from, count);
end;

function SameStr(a, b: string): boolean;
begin
  Result := AnsiSameStr(a, b);
end;

function ReplaceStr(s, old, replacement: string): string;
begin
  Result := AnsiReplaceStr(s, old, replacement);
end;

function ContainsStr(s, part: string): boolean;
begin
  Result := AnsiContainsStr(s, part);
end;

function StartsStr(part, s: string): boolean;
begin
  Result := AnsiStartsStr(part, s);
end;

function EndsStr(part, s: string): boolean;
begin
  Result := AnsiEndsStr(part, s);
end;

function IndexStr(s: string; const choices: array of string): integer;
begin
  Result := AnsiIndexStr(s, choices);
end;

function MatchStr(s: string; const choices: array of string): boolean;
begin
  Result := AnsiMatchStr(s, choices);
end;

function ReplaceText(s, old, replacement: string): string;
begin
  Result := AnsiReplaceText(s, old, replacement);
end;

function ContainsText(s, part: string): boolean;
begin
  Result := AnsiContainsText(s, part);
end;

function StartsText(part, s: string): boolean;
begin
  Result := AnsiStartsText(part, s);
end;

function EndsText(part, s: string): boolean;
begin
  Result := AnsiEndsText(part, s);
end;

function IndexText(s: string; const choices: array of string): integer;
begin
  Result := AnsiIndexText(s, choices);
end;

function MatchText(s: string; const choices: array of string): boolean;
begin
  Result := AnsiMatchText(s, choices);
end;

function SplitString(s, delimiters: string): TStringDynArray;
var
  i, start: integer;
begin
  Result := nil;
  if s = '' then
    Exit;
  Charge(Length(s) + 1, ChoiceTicks);
  start := 1;
  for i := 1 to Length(s) + 1 do
    if (i > Length(s)) or IsDelimiter(delimiters, s, i) then
    begin
      SetLength(Result, Length(Result) + 1);
      Result[High(Result)] := Copy(s, start, i - start);
      start := i + 1;
    end;
end;

function CharInSet(c: char; characters: TSysCharSet): boolean;
begin
  Result := c in characters;
end;

end.
