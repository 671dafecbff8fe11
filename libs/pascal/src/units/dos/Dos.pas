unit Dos;

{ DOS's clock and files, and the interrupts of the BIOS and the mouse. }

interface

const
  { The flags in Registers }
  FCarry = $0001;
  FParity = $0004;
  FAuxiliary = $0010;
  FZero = $0040;
  FSign = $0080;
  FOverflow = $0800;

  { A file's attributes }
  ReadOnly = $01;
  Hidden = $02;
  SysFile = $04;
  VolumeID = $08;
  Directory = $10;
  Archive = $20;
  AnyFile = $3F;

  { A file's modes }
  fmClosed = $D7B0;
  fmInput = $D7B1;
  fmOutput = $D7B2;
  fmInOut = $D7B3;

type
  ComStr = string[127];
  PathStr = string[79];
  DirStr = string[67];
  NameStr = string[8];
  ExtStr = string[4];

  Registers = record
    case integer of
      0: (AX, BX, CX, DX, BP, SI, DI, DS, ES, Flags: word);
      1: (AL, AH, BL, BH, CL, CH, DL, DH: byte);
  end;

  SearchRec = record
    { What FindFirst was asked for }
    SoughtPath: PathStr;
    SoughtAttr: word;
    Attr: byte;
    Time, Size: longint;
    Name: PathStr;
  end;

  DateTime = record
    Year, Month, Day, Hour, Min, Sec: word;
  end;

var
  { How the last routine for files ended: 0 if well, 2 for no such file, 18 for no more files }
  DosError: smallint;

{ The clock }

/// The date; Sunday is 0. A run starts on 1 September 2005.
/// Дата; воскресенье — 0. Запуск начинается 1 сентября 2005 года.
procedure GetDate(var year, month, day, dayOfWeek: word); external;

/// Sets the date for this run.
/// Ставит дату на время работы программы.
procedure SetDate(year, month, day: word); external;

/// The time. A run starts at 9:00.
/// Время. Запуск начинается в 9:00.
procedure GetTime(var hour, minute, second, sec100: word); external;

/// Sets the time for this run.
/// Ставит время на время работы программы.
procedure SetTime(hour, minute, second, sec100: word); external;

/// Packs a date and a time into one number, as files have them.
/// Упаковывает дату и время в одно число, как у файлов.
procedure PackTime(var t: DateTime; var time: longint);

/// Unpacks them.
/// Распаковывает их.
procedure UnpackTime(time: longint; var t: DateTime);

{ Files }

/// Finds the first file that fits a mask such as *.txt, or sets DosError.
/// Ищет первый файл по маске вроде *.txt или задаёт DosError.
procedure FindFirst(path: string; attr: word; var found: SearchRec);

/// Finds the next one.
/// Ищет следующий.
procedure FindNext(var found: SearchRec);

/// Ends the search.
/// Заканчивает поиск.
procedure FindClose(var found: SearchRec);

/// A file's attributes.
/// Атрибуты файла.
procedure GetFAttr(var f; var attr: word);

/// Sets them for this run.
/// Задаёт их на время работы программы.
procedure SetFAttr(var f; attr: word);

/// A file's packed time.
/// Упакованное время файла.
procedure GetFTime(var f; var time: longint);

/// Sets it for this run.
/// Задаёт его на время работы программы.
procedure SetFTime(var f; time: longint);

/// Looks for a file here, then in folders parted by semicolons.
/// Ищет файл здесь, а затем в папках, перечисленных через точку с запятой.
function FSearch(name, folders: string): string; external;

/// The full path, in capitals.
/// Полный путь заглавными буквами.
function FExpand(path: string): string; external;

/// Splits a path into the folder, the name and the extension.
/// Делит путь на папку, имя и расширение.
procedure FSplit(path: string; var dir: DirStr; var name: NameStr; var ext: ExtStr);

/// The bytes that a program may write on drive 0 or 3, which is C:; else -1.
/// Сколько байт программа может записать на диск 0 или 3, то есть C:; иначе -1.
function DiskSize(drive: byte): longint;

/// How many of those are left.
/// Сколько из них осталось.
function DiskFree(drive: byte): longint;

{ Interrupts }

/// Calls an interrupt: $10 for the screen, $16 for the keyboard, $33 for the mouse.
/// Вызывает прерывание: $10 — экран, $16 — клавиатура, $33 — мышь.
procedure Intr(number: byte; var regs: Registers); external;

/// Calls the interrupt $21.
/// Вызывает прерывание $21.
procedure MsDos(var regs: Registers); external;

/// Sets an interrupt's handler. Those of the timer, 8 and $1C, and of the keyboard, 9, are called.
/// Задаёт обработчик прерывания. Вызываются обработчики таймера, 8 и $1C, и клавиатуры, 9.
procedure SetIntVec(number: byte; handler: pointer);

/// An interrupt's handler.
/// Обработчик прерывания.
procedure GetIntVec(number: byte; var handler: pointer);

/// Has no effect, since no other program can run.
/// Ничего не меняет: другие программы не запускаются.
procedure SwapVectors;

{ The system }

/// 6 in the low byte and 22 in the high one.
/// 6 в младшем байте и 22 в старшем.
function DosVersion: word; external;

/// The number of variables in the environment.
/// Число переменных окружения.
function EnvCount: smallint;

/// One of them, as NAME=value.
/// Одна из них в виде ИМЯ=значение.
function EnvStr(index: smallint): string;

/// The value of one of them.
/// Значение одной из них.
function GetEnv(name: string): string;

/// Sets DosError to 2, since there is no other program to run.
/// Задаёт DosError = 2: других программ нет.
procedure Exec(path, commandLine: string);

/// Always 0.
/// Всегда 0.
function DosExitCode: word;

/// Ends the program, as Halt does.
/// Завершает программу, как Halt.
procedure Keep(code: word);

/// What SetCBreak was given.
/// То, что задано в SetCBreak.
procedure GetCBreak(var checks: boolean);

/// Is only remembered.
/// Только запоминается.
procedure SetCBreak(checks: boolean);

/// What SetVerify was given.
/// То, что задано в SetVerify.
procedure GetVerify(var verifies: boolean);

/// Is only remembered.
/// Только запоминается.
procedure SetVerify(verifies: boolean);

implementation

type
  THandler = procedure;
  TRaised = (raNothing, raTimer, raKeyboard);

const
  FileNotFound = 2;
  NoMoreFiles = 18;
  FirstYear = 1980;
  DriveC = 3;
  DiskBytes = 64 * 1024 * 1024;

  TimerInterrupt = $08;
  KeyboardInterrupt = $09;
  UserTimerInterrupt = $1C;

  Environment: array[1..3] of string = ('COMSPEC=C:\COMMAND.COM', 'PATH=C:\', 'PROMPT=$P$G');

var
  ChecksBreak, VerifiesWrites: boolean;
  { nil where the program has set none }
  Handlers: array[byte] of pointer;

function NextMatch(path, previous: string): string; external;
{ -1 if there is no such file }
function SizeOfFile(path: string): integer; external;
function FolderExists(path: string): boolean; external;
function NameOfFile(var f): string; external;
function AttributesOf(path: string): integer; external;
procedure SetAttributesOf(path: string; attr: integer); external;
function TimeOf(path: string): integer; external;
procedure SetTimeOf(path: string; time: integer); external;
function BytesWritten: integer; external;
procedure StartInterrupts(dispatch: THandler; wanted: boolean); external;
function TakeInterrupt: TRaised; external;
procedure EndInterrupts; external;

procedure PackTime(var t: DateTime; var time: longint);
begin
  time := (t.Year - FirstYear) shl 25 + t.Month shl 21 + t.Day shl 16 + t.Hour shl 11 + t.Min shl 5 + t.Sec div 2;
end;

procedure UnpackTime(time: longint; var t: DateTime);
begin
  t.Year := FirstYear + time shr 25 and 127;
  t.Month := time shr 21 and 15;
  t.Day := time shr 16 and 31;
  t.Hour := time shr 11 and 31;
  t.Min := time shr 5 and 63;
  t.Sec := time and 31 * 2;
end;

{ Any path with a drive may stand for the program's folder, but one with an extension is meant for a file. }
function IsFolder(path: string): boolean;
begin
  Result := (Length(ExtractFileExt(path)) <= 1) and FolderExists(path);
end;

procedure FindFirst(path: string; attr: word; var found: SearchRec);
begin
  found.SoughtPath := path;
  found.SoughtAttr := attr;
  found.Name := '';
  FindNext(found);
end;

procedure FindNext(var found: SearchRec);
var
  name, path: string;
begin
  name := NextMatch(found.SoughtPath, found.Name);
  DosError := NoMoreFiles;
  { A name too long for the record would be found again and again. }
  if (name = '') or (Length(name) >= SizeOf(PathStr)) then
    Exit;
  path := ExtractFilePath(found.SoughtPath) + name;
  DosError := 0;
  found.Name := name;
  found.Attr := AttributesOf(path);
  found.Time := TimeOf(path);
  found.Size := SizeOfFile(path);
  if found.Attr and (Hidden or SysFile) and not found.SoughtAttr <> 0 then
    FindNext(found);
end;

procedure FindClose(var found: SearchRec);
begin
  found.SoughtPath := '';
end;

{ Sets DosError too. }
function Exists(var f): boolean;
begin
  Result := SizeOfFile(NameOfFile(f)) >= 0;
  if Result then
    DosError := 0
  else
    DosError := FileNotFound;
end;

procedure GetFAttr(var f; var attr: word);
begin
  attr := 0;
  if Exists(f) then
    attr := AttributesOf(NameOfFile(f))
  else if IsFolder(NameOfFile(f)) then
  begin
    attr := Directory;
    DosError := 0;
  end;
end;

procedure SetFAttr(var f; attr: word);
begin
  if Exists(f) then
    SetAttributesOf(NameOfFile(f), attr);
end;

procedure GetFTime(var f; var time: longint);
begin
  time := 0;
  if Exists(f) then
    time := TimeOf(NameOfFile(f));
end;

procedure SetFTime(var f; time: longint);
begin
  if Exists(f) then
    SetTimeOf(NameOfFile(f), time);
end;

procedure FSplit(path: string; var dir: DirStr; var name: NameStr; var ext: ExtStr);
var
  whole: string;
begin
  whole := ExtractFileName(path);
  dir := ExtractFilePath(path);
  name := Copy(whole, 1, Length(whole) - Length(ExtractFileExt(whole)));
  ext := ExtractFileExt(whole);
end;

function DiskSize(drive: byte): longint;
begin
  if drive in [0, DriveC] then
    Result := DiskBytes
  else
    Result := -1;
end;

function DiskFree(drive: byte): longint;
begin
  Result := Max(DiskSize(drive) - BytesWritten, -1);
end;

{ What an interrupt has until the program sets its own handler }
procedure SystemHandler;
begin
end;

procedure CallHandler(number: byte);
begin
  if Handlers[number] <> nil then
    THandler(Handlers[number])();
end;

procedure DispatchInterrupts;
begin
  repeat
    case TakeInterrupt of
      raTimer:
        begin
          CallHandler(TimerInterrupt);
          CallHandler(UserTimerInterrupt);
        end;
      raKeyboard:
        CallHandler(KeyboardInterrupt);
      raNothing:
        Break;
    end;
  until False;
  EndInterrupts;
end;

procedure SetIntVec(number: byte; handler: pointer);
begin
  if handler = pointer(@SystemHandler) then
    handler := nil;
  Handlers[number] := handler;
  StartInterrupts(DispatchInterrupts,
    (Handlers[TimerInterrupt] <> nil) or (Handlers[UserTimerInterrupt] <> nil) or (Handlers[KeyboardInterrupt] <> nil));
end;

procedure GetIntVec(number: byte; var handler: pointer);
begin
  handler := Handlers[number];
  if handler = nil then
    handler := pointer(@SystemHandler);
end;

procedure SwapVectors;
begin
end;

function EnvCount: smallint;
begin
  Result := Length(Environment);
end;

function EnvStr(index: smallint): string;
begin
  Result := '';
  if (index >= 1) and (index <= EnvCount) then
    Result := Environment[index];
end;

function GetEnv(name: string): string;
var
  index: integer;
begin
  Charge(EnvCount, 5);
  Result := '';
  for index := 1 to EnvCount do
    if Pos(UpperCase(name) + '=', Environment[index]) = 1 then
      Result := Copy(Environment[index], Length(name) + 2, MaxInt);
end;

procedure Exec(path, commandLine: string);
begin
  DosError := FileNotFound;
end;

function DosExitCode: word;
begin
  Result := 0;
end;

procedure Keep(code: word);
begin
  Halt(code);
end;

procedure GetCBreak(var checks: boolean);
begin
  checks := ChecksBreak;
end;

procedure SetCBreak(checks: boolean);
begin
  ChecksBreak := checks;
end;

procedure GetVerify(var verifies: boolean);
begin
  verifies := VerifiesWrites;
end;

procedure SetVerify(verifies: boolean);
begin
  VerifiesWrites := verifies;
end;

end.
