unit FileRoutines;
{ Files by name and by handle: a part of SysUtils. }

interface

uses SysUtils, StrUtils, Paths;

const
  PathDelim = '\';
  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;
  fmShareCompat = $00;
  fmShareExclusive = $10;
  fmShareDenyWrite = $20;
  fmShareDenyRead = $30;
  fmShareDenyNone = $40;
  faReadOnly = $01;
  faHidden = $02;
  faSysFile = $04;
  faVolumeID = $08;
  faDirectory = $10;
  faArchive = $20;
  faAnyFile = $3F;

type
  TSearchRec = record
    Name: TFileName;
    Size, Attr, Time: integer;
    { What FindFirst was asked for }
    SoughtPath: string;
  end;

/// Finds the first file for a path with * and ?, and gives 0 if there is one. Folders are not listed.
/// Находит первый файл по пути со знаками * и ? и даёт 0, если он есть. Папки не перечисляются.
function FindFirst(path: string; attributes: integer; var found: TSearchRec): integer;
/// Finds the next file, and gives 0 if there is one.
/// Находит следующий файл и даёт 0, если он есть.
function FindNext(var found: TSearchRec): integer;
/// Ends a search.
/// Заканчивает поиск.
procedure FindClose(var found: TSearchRec);
/// Whether there is such a folder.
/// Есть ли такая папка.
function DirectoryExists(name: string): boolean; external;
/// Makes a folder, and tells whether it could.
/// Создаёт папку и сообщает, удалось ли это.
function CreateDir(name: string): boolean; external;
/// Makes a folder unless it is there.
/// Создаёт папку, если её ещё нет.
function ForceDirectories(name: string): boolean;
/// Removes an empty folder, and tells whether it could.
/// Удаляет пустую папку и сообщает, удалось ли это.
function RemoveDir(name: string): boolean; external;

/// With another extension.
/// Имя файла с другим расширением.
function ChangeFileExt(path, extension: string): string;
/// The drive, such as 'C:'.
/// Диск из пути, например 'C:'.
function ExtractFileDrive(path: string): string;
/// With the drive and the folder.
/// Полный путь к файлу.
function ExpandFileName(path: string): string;
/// With a backslash at the end.
/// Путь с обратной чертой в конце.
function IncludeTrailingPathDelimiter(path: string): string;
/// With a backslash at the end.
/// Путь с обратной чертой в конце.
function IncludeTrailingBackslash(path: string): string;
/// Without a backslash at the end.
/// Путь без обратной черты в конце.
function ExcludeTrailingPathDelimiter(path: string): string;
/// Renames a file, unless the new name is taken.
/// Переименовывает файл, если новое имя не занято.
function RenameFile(old, name: string): boolean;
/// Opens a file and gives its handle, or -1.
/// Открывает файл и даёт его номер, или -1.
function FileOpen(name: string; mode: integer): integer;
/// Creates a file and gives its handle, or -1.
/// Создаёт файл и даёт его номер, или -1.
function FileCreate(name: string): integer;
/// Reads bytes, and tells how many, or -1.
/// Читает байты и даёт их число, или -1.
function FileRead(handle: integer; var buffer; count: integer): integer;
/// Writes bytes, and tells how many, or -1.
/// Пишет байты и даёт их число, или -1.
function FileWrite(handle: integer; const buffer; count: integer): integer;
/// Goes to a byte, counted from the start (0), from here (1) or from the end (2).
/// Переходит к байту, считая от начала (0), от текущего места (1) или от конца (2).
function FileSeek(handle, offset, origin: integer): integer;
/// Closes a file by its handle.
/// Закрывает файл по его номеру.
procedure FileClose(handle: integer);

implementation

const
  Slashes = '\/';
  Failed = -1;
  MostHandles = 64;

var
  Handles: array[1..MostHandles] of record
    f: file;
    isOpen: boolean;
  end;

function NextMatch(path, previous: string): string; external;
function SizeOfFile(path: string): integer; external;

function FindFirst(path: string; attributes: integer; var found: TSearchRec): integer;
begin
  { Unlike DOS, Windows lets a last star stand for the extension too. }
  if (ExtractFileExt(path) = '') and (RightStr(path, 1) = '*') then
    path += '.*';
  found.SoughtPath := path;
  found.Name := '';
  Result := FindNext(found);
end;

function FindNext(var found: TSearchRec): integer;
const
  NoMoreFiles = 18;
var
  name: string;
begin
  name := NextMatch(found.SoughtPath, found.Name);
  if name = '' then
    Exit(NoMoreFiles);
  found.Name := name;
  found.Size := SizeOfFile(ExtractFilePath(found.SoughtPath) + name);
  found.Attr := faArchive;
  found.Time := 0;
  Result := 0;
end;

procedure FindClose(var found: TSearchRec);
begin
  found.SoughtPath := '';
end;

function ForceDirectories(name: string): boolean;
begin
  Result := DirectoryExists(name) or CreateDir(name);
end;

function IsOpen(handle: integer): boolean;
begin
  Result := (handle >= 1) and (handle <= MostHandles) and Handles[handle].isOpen;
end;

function Opened(name: string; isNew: boolean): integer;
begin
  Result := 1;
  Charge(MostHandles, 1);
  while IsOpen(Result) do
    Inc(Result);
  if (Result > MostHandles) or (name = '') then
    Exit(Failed);
  AssignFile(Handles[Result].f, name);
  {$I-}
  if isNew then
    Rewrite(Handles[Result].f, 1)
  else
    Reset(Handles[Result].f, 1);
  {$I+}
  if IOResult <> 0 then
    Exit(Failed);
  Handles[Result].isOpen := True;
end;

function ChangeFileExt(path, extension: string): string;
begin
  Result := Copy(path, 1, Length(path) - Length(ExtractFileExt(path))) + extension;
end;

function ExtractFileDrive(path: string): string;
begin
  Result := '';
  if Copy(path, 2, 1) = ':' then
    Result := Copy(path, 1, 2);
end;

function ExpandFileName(path: string): string;
begin
  Result := path;
  if IsDelimiter(Slashes, path, 1) then
    Result := GetCurrentDir + path
  else if ExtractFileDrive(path) = '' then
    Result := IncludeTrailingPathDelimiter(GetCurrentDir) + path;
end;

function IncludeTrailingPathDelimiter(path: string): string;
begin
  Result := ExcludeTrailingPathDelimiter(path) + PathDelim;
end;

function IncludeTrailingBackslash(path: string): string;
begin
  Result := IncludeTrailingPathDelimiter(path);
end;

function ExcludeTrailingPathDelimiter(path: string): string;
begin
  Result := Copy(path, 1, Length(path) - Ord(IsDelimiter(Slashes, path, Length(path))));
end;

function RenameFile(old, name: string): boolean;
var
  f: file;
begin
  if FileExists(name) then
    Exit(False);
  AssignFile(f, old);
  {$I-} Rename(f, name); {$I+}
  Result := IOResult = 0;
end;

function FileOpen(name: string; mode: integer): integer;
begin
  Result := Opened(name, False);
end;

function FileCreate(name: string): integer;
begin
  Result := Opened(name, True);
end;

function FileRead(handle: integer; var buffer; count: integer): integer;
begin
  Result := Failed;
  if IsOpen(handle) then
    BlockRead(Handles[handle].f, buffer, count, Result);
end;

function FileWrite(handle: integer; const buffer; count: integer): integer;
begin
  Result := Failed;
  if IsOpen(handle) then
    BlockWrite(Handles[handle].f, buffer, count, Result);
end;

function FileSeek(handle, offset, origin: integer): integer;
begin
  if not IsOpen(handle) then
    Exit(Failed);
  case origin of
    1: Inc(offset, FilePos(Handles[handle].f));
    2: Inc(offset, FileSize(Handles[handle].f));
  end;
  if offset < 0 then
    Exit(Failed);
  Seek(Handles[handle].f, offset);
  Result := offset;
end;

procedure FileClose(handle: integer);
begin
  if not IsOpen(handle) then
    Exit;
  CloseFile(Handles[handle].f);
  Handles[handle].isOpen := False;
end;

end.
