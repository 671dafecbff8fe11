unit Strings;

{ Texts that end in #0. }

interface

/// The number of characters before the #0.
/// Число знаков до #0.
function StrLen(s: PChar): word;

/// Points to that #0.
/// Указывает на этот #0.
function StrEnd(s: PChar): PChar;

/// The same text as a string.
/// Тот же текст в виде строки.
function StrPas(s: PChar): string;

/// Copies a string into dest.
/// Копирует строку в dest.
function StrPCopy(dest: PChar; source: string): PChar;

/// Copies exactly so many characters.
/// Копирует ровно столько знаков.
function StrMove(dest, source: PChar; count: word): PChar;

/// Copies a text into dest.
/// Копирует текст в dest.
function StrCopy(dest, source: PChar): PChar;

/// The same, and points to the copy's end.
/// То же, и указывает на конец копии.
function StrECopy(dest, source: PChar): PChar;

/// Copies at most so many characters.
/// Копирует не больше стольких знаков.
function StrLCopy(dest, source: PChar; maxLength: word): PChar;

/// Adds a text to the end of dest.
/// Дописывает текст в конец dest.
function StrCat(dest, source: PChar): PChar;

/// The same, up to a whole length.
/// То же, пока общая длина не достигнет предела.
function StrLCat(dest, source: PChar; maxLength: word): PChar;

/// Below zero if a comes first, 0 if they are equal, else above.
/// Меньше нуля, если a идёт раньше, 0 при равенстве, иначе больше нуля.
function StrComp(a, b: PChar): smallint;

/// The same, whatever the case of Latin letters.
/// То же без учёта регистра латинских букв.
function StrIComp(a, b: PChar): smallint;

/// Compares the first characters.
/// Сравнивает первые знаки.
function StrLComp(a, b: PChar; maxLength: word): smallint;

/// The same, whatever the case of Latin letters.
/// То же без учёта регистра латинских букв.
function StrLIComp(a, b: PChar; maxLength: word): smallint;

/// Points to the first such character, or is nil.
/// Указывает на первый такой знак или равна nil.
function StrScan(s: PChar; c: char): PChar;

/// Points to the last such character, or is nil.
/// Указывает на последний такой знак или равна nil.
function StrRScan(s: PChar; c: char): PChar;

/// Points to where a part first occurs, or is nil.
/// Указывает на первое вхождение части или равна nil.
function StrPos(s, part: PChar): PChar;

/// Turns its Latin letters into capitals.
/// Делает латинские буквы заглавными.
function StrUpper(s: PChar): PChar;

/// Turns them into small letters.
/// Делает их строчными.
function StrLower(s: PChar): PChar;

/// A copy on the heap; nil for an empty text.
/// Копия в куче; для пустого текста nil.
function StrNew(s: PChar): PChar;

/// Gives up such a copy.
/// Освобождает такую копию.
procedure StrDispose(s: PChar);

implementation

{ nil for the position 0 }
function CharacterAt(s: PChar; position: integer): PChar;
begin
  Result := nil;
  if position > 0 then
    Result := s + position - 1;
end;

function StrLen(s: PChar): word;
begin
  Result := Length(StrPas(s));
end;

function StrEnd(s: PChar): PChar;
begin
  Result := s + StrLen(s);
end;

function StrPas(s: PChar): string;
begin
  Result := s;
end;

function StrPCopy(dest: PChar; source: string): PChar;
begin
  Result := StrMove(dest, PChar(source), Length(source) + 1);
end;

function StrMove(dest, source: PChar; count: word): PChar;
begin
  Move(source^, dest^, count);
  Result := dest;
end;

function StrCopy(dest, source: PChar): PChar;
begin
  Result := StrPCopy(dest, StrPas(source));
end;

function StrECopy(dest, source: PChar): PChar;
begin
  Result := StrEnd(StrCopy(dest, source));
end;

function StrLCopy(dest, source: PChar; maxLength: word): PChar;
begin
  Result := StrPCopy(dest, Copy(StrPas(source), 1, maxLength));
end;

function StrCat(dest, source: PChar): PChar;
begin
  StrCopy(StrEnd(dest), source);
  Result := dest;
end;

function StrLCat(dest, source: PChar; maxLength: word): PChar;
begin
  StrLCopy(StrEnd(dest), source, Max(maxLength - StrLen(dest), 0));
  Result := dest;
end;

function StrComp(a, b: PChar): smallint;
begin
  Result := StrLComp(a, b, High(word));
end;

function StrIComp(a, b: PChar): smallint;
begin
  Result := StrLIComp(a, b, High(word));
end;

function StrLComp(a, b: PChar; maxLength: word): smallint;
begin
  Result := CompareStr(Copy(StrPas(a), 1, maxLength), Copy(StrPas(b), 1, maxLength));
end;

function StrLIComp(a, b: PChar; maxLength: word): smallint;
begin
  Result := StrLComp(PChar(UpperCase(StrPas(a))), PChar(UpperCase(StrPas(b))), maxLength);
end;

function StrScan(s: PChar; c: char): PChar;
begin
  Result := CharacterAt(s, Pos(c, StrPas(s) + #0));
end;

function StrRScan(s: PChar; c: char): PChar;
begin
  Result := nil;
  if StrScan(s, c) <> nil then
    Result := StrEnd(s) + 1 - Pos(c, #0 + ReverseString(StrPas(s)));
end;

function StrPos(s, part: PChar): PChar;
begin
  Result := CharacterAt(s, Pos(StrPas(part), StrPas(s)));
end;

function StrUpper(s: PChar): PChar;
begin
  Result := StrPCopy(s, UpperCase(StrPas(s)));
end;

function StrLower(s: PChar): PChar;
begin
  Result := StrPCopy(s, LowerCase(StrPas(s)));
end;

function StrNew(s: PChar): PChar;
begin
  Result := nil;
  if StrLen(s) > 0 then
  begin
    GetMem(Result, StrLen(s) + 1);
    StrCopy(Result, s);
  end;
end;

procedure StrDispose(s: PChar);
begin
  if s <> nil then
    FreeMem(s);
end;

end.
