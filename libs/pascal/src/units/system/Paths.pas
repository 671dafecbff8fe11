unit Paths;

{ File names. Delphi has these in SysUtils and PascalABC.NET in System, so both units take them in. }

interface

/// The folder part of a path, with its last backslash.
/// Папка из пути к файлу, с обратной чертой в конце.
function ExtractFilePath(path: string): string; external;

/// The folder part of a path, without its last backslash.
/// Папка из пути к файлу, без обратной черты в конце.
function ExtractFileDir(path: string): string; external;

/// The name part.
/// Имя файла из пути.
function ExtractFileName(path: string): string; external;

/// The extension.
/// Расширение файла.
function ExtractFileExt(path: string): string; external;

/// The program's folder.
/// Папка программы.
function GetCurrentDir: string; external;

/// Succeeds for the program's own folder, the only one that it has.
/// Удаётся только для папки программы: других у неё нет.
function SetCurrentDir(folder: string): boolean; external;

/// Deletes a file.
/// Удаляет файл.
function DeleteFile(name: string): boolean; external;

implementation

end.
