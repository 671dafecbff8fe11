unit Registry;
{ Windows' registry, which starts empty. It is the file Registry.ini beside the program, with a section for each key. }

interface

uses SysUtils, Classes, IniFiles;

type
  HKEY = cardinal;
  ERegistryException = class(Exception);

const
  HKEY_CLASSES_ROOT = $80000000;
  HKEY_CURRENT_USER = $80000001;
  HKEY_LOCAL_MACHINE = $80000002;
  HKEY_USERS = $80000003;
  { Everybody may do everything, whichever of these is asked for. }
  KEY_READ = $20019;
  KEY_WRITE = $20006;
  KEY_ALL_ACCESS = $F003F;

type
  TRegistry = class
  private
    FPath: string;
    function PathOf(key: string): string;
    function SectionOf(path: string): string;
    function Stored: TIniFile;
    function Required(name: string): string;
  public
    RootKey: HKEY;
    Access: cardinal;
    constructor Create(rights: cardinal = KEY_ALL_ACCESS);
    { A key is counted from the open one, unless it starts with a backslash. }
    function OpenKey(key: string; canCreate: boolean): boolean;
    function OpenKeyReadOnly(key: string): boolean;
    function CreateKey(key: string): boolean;
    function KeyExists(key: string): boolean;
    function DeleteKey(key: string): boolean;
    procedure CloseKey;
    function ValueExists(name: string): boolean;
    function DeleteValue(name: string): boolean;
    procedure GetValueNames(list: TStrings);
    { Empty if there is none; the other kinds raise ERegistryException then. }
    function ReadString(name: string): string;
    function ReadInteger(name: string): integer;
    function ReadBool(name: string): boolean;
    function ReadFloat(name: string): real;
    procedure WriteString(name, value: string);
    procedure WriteInteger(name: string; value: integer);
    procedure WriteBool(name: string; value: boolean);
    procedure WriteFloat(name: string; value: real);
    property CurrentPath: string read FPath;
  end;

implementation

const
  StoreName = 'Registry.ini';
  { Stands for the name of a key's own value, which is empty. }
  OwnValue = '@';

function NameInFile(name: string): string;
begin
  Result := IfThen(name = '', OwnValue, name);
end;

constructor TRegistry.Create(rights: cardinal);
begin
  RootKey := HKEY_CURRENT_USER;
  Access := rights;
end;

{ It is read anew each time, since several objects may be open at once. }
function TRegistry.Stored: TIniFile;
begin
  Result := TIniFile.Create(StoreName);
end;

function TRegistry.PathOf(key: string): string;
begin
  if AnsiStartsStr('\', key) then
    Result := Copy(key, 2, MaxInt)
  else if FPath = '' then
    Result := key
  else
    Result := FPath + '\' + key;
  if AnsiEndsStr('\', Result) then
    SetLength(Result, Length(Result) - 1);
end;

function TRegistry.SectionOf(path: string): string;
begin
  Result := IntToHex(int64(RootKey), 8) + '\' + path;
end;

{ A key exists if it has a section, or a key under it has. }
function TRegistry.KeyExists(key: string): boolean;
var
  sections: TStringList;
  section: string;
begin
  sections := TStringList.Create;
  Stored.ReadSections(sections);
  Charge(sections.Count, 1);
  for section in sections do
    if AnsiStartsText(SectionOf(PathOf(key)) + '\', section + '\') then
      Exit(True);
  Result := False;
end;

function TRegistry.CreateKey(key: string): boolean;
begin
  if not KeyExists(key) then
  begin
    Stored.WriteString(SectionOf(PathOf(key)), OwnValue, '');
    Stored.DeleteKey(SectionOf(PathOf(key)), OwnValue);
  end;
  Result := True;
end;

function TRegistry.DeleteKey(key: string): boolean;
var
  sections: TStringList;
  section: string;
begin
  Result := KeyExists(key);
  sections := TStringList.Create;
  Stored.ReadSections(sections);
  Charge(sections.Count, 1);
  for section in sections do
    if AnsiStartsText(SectionOf(PathOf(key)) + '\', section + '\') then
      Stored.EraseSection(section);
end;

function TRegistry.OpenKey(key: string; canCreate: boolean): boolean;
begin
  Result := KeyExists(key) or (canCreate and CreateKey(key));
  if Result then
    FPath := PathOf(key);
end;

function TRegistry.OpenKeyReadOnly(key: string): boolean;
begin
  Result := OpenKey(key, False);
end;

procedure TRegistry.CloseKey;
begin
  FPath := '';
end;

function TRegistry.ValueExists(name: string): boolean;
begin
  Result := Stored.ValueExists(SectionOf(FPath), NameInFile(name));
end;

function TRegistry.DeleteValue(name: string): boolean;
begin
  Result := ValueExists(name);
  Stored.DeleteKey(SectionOf(FPath), NameInFile(name));
end;

procedure TRegistry.GetValueNames(list: TStrings);
begin
  Stored.ReadSection(SectionOf(FPath), list);
end;

function TRegistry.ReadString(name: string): string;
begin
  Result := Stored.ReadString(SectionOf(FPath), NameInFile(name), '');
end;

function TRegistry.Required(name: string): string;
begin
  if not ValueExists(name) then
    raise ERegistryException.CreateFmt('Failed to get data for ''%s''', [name]);
  Result := ReadString(name);
end;

function TRegistry.ReadInteger(name: string): integer;
begin
  Result := StrToInt(Required(name));
end;

function TRegistry.ReadBool(name: string): boolean;
begin
  Result := ReadInteger(name) <> 0;
end;

function TRegistry.ReadFloat(name: string): real;
begin
  Result := StrToFloat(Required(name));
end;

{ The quotes keep the blanks at its ends. }
procedure TRegistry.WriteString(name, value: string);
begin
  Stored.WriteString(SectionOf(FPath), NameInFile(name), '"' + value + '"');
end;

procedure TRegistry.WriteInteger(name: string; value: integer);
begin
  WriteString(name, IntToStr(value));
end;

procedure TRegistry.WriteBool(name: string; value: boolean);
begin
  WriteInteger(name, Ord(value));
end;

procedure TRegistry.WriteFloat(name: string; value: real);
begin
  WriteString(name, FloatToStr(value));
end;

end.
