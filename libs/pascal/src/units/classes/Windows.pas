unit Windows;
{ What programs take from Windows without a window: a part of Classes. }

interface

const
  MAX_PATH = 260;
  INFINITE = $FFFFFFFF;
  WM_USER = $400;

type
  BOOL = LongBool;
  UINT = cardinal;
  THandle = cardinal;
  HWND = THandle;
  HDC = THandle;
  WPARAM = integer;
  LPARAM = integer;
  LRESULT = integer;
  TLargeInteger = int64;

  TMessage = record
    Msg: cardinal;
    WParam, LParam, Result: integer;
  end;

/// a * b / c, rounded, without overflow on the way; -1 if there is no such integer.
/// a * b / c с округлением и без переполнения; -1, если такого целого нет.
function MulDiv(a, b, c: integer): integer;
/// The low 16 bits.
/// Младшие 16 битов.
function LoWord(n: integer): word;
/// The high 16 bits.
/// Старшие 16 битов.
function HiWord(n: integer): word;
/// Clears bytes.
/// Обнуляет байты.
procedure ZeroMemory(target: Pointer; size: integer);
/// Copies bytes.
/// Копирует байты.
procedure CopyMemory(target, source: Pointer; size: integer);
/// Copies a file, and tells whether it could.
/// Копирует файл и сообщает, удалось ли это.
function CopyFile(source, target: string; failIfExists: boolean): boolean; external;
/// Moves a file, unless the new name is taken, and tells whether it could.
/// Переносит файл, если новое имя не занято, и сообщает, удалось ли это.
function MoveFile(source, target: string): boolean; external;
/// Virtual time, in ticks.
/// Виртуальное время в тактах.
function QueryPerformanceCounter(var ticks: int64): boolean; external;
/// The ticks in a second.
/// Число тактов в секунде.
function QueryPerformanceFrequency(var ticks: int64): boolean; external;
/// Copies a text unchanged: the console shows Cyrillic as it is.
/// Копирует текст без изменений: консоль и так показывает русские буквы.
function CharToOem(source, target: PChar): boolean;
/// Copies a text unchanged: the console gives Cyrillic as it is.
/// Копирует текст без изменений: консоль и так даёт русские буквы.
function OemToChar(source, target: PChar): boolean;
/// Succeeds: the console knows every code page's letters.
/// Всегда удаётся: консоль знает буквы всех кодовых страниц.
function SetConsoleCP(page: integer): boolean;
/// Succeeds: the console knows every code page's letters.
/// Всегда удаётся: консоль знает буквы всех кодовых страниц.
function SetConsoleOutputCP(page: integer): boolean;

implementation

function MulDiv(a, b, c: integer): integer;
var
  product, quotient: int64;
begin
  if c = 0 then
    Exit(-1);
  product := int64(a) * b;
  quotient := (Abs(product) + Abs(int64(c)) div 2) div Abs(int64(c));
  if quotient > MaxInt then
    Exit(-1);
  Result := quotient * Sign(product) * Sign(c);
end;

function LoWord(n: integer): word;
begin
  Result := Lo(n);
end;

function HiWord(n: integer): word;
begin
  Result := Hi(n);
end;

procedure ZeroMemory(target: Pointer; size: integer);
begin
  FillChar(target^, size, 0);
end;

procedure CopyMemory(target, source: Pointer; size: integer);
begin
  Move(source^, target^, size);
end;

function CharToOem(source, target: PChar): boolean;
begin
  Move(source^, target^, Length(source) + 1);
  Result := True;
end;

function OemToChar(source, target: PChar): boolean;
begin
  Result := CharToOem(source, target);
end;

function SetConsoleCP(page: integer): boolean;
begin
  Result := True;
end;

function SetConsoleOutputCP(page: integer): boolean;
begin
  Result := True;
end;

end.
