unit IniFiles;
{ Settings in a text file of [sections] with name=value lines. Names ignore letter case. }

interface

uses SysUtils, Classes;

type
  { Keeps its changes until UpdateFile. }
  TMemIniFile = class
  private
    FFileName: string;
    FLines: TStringList;
    function HeadingOf(section: string): integer;
    function EndOf(heading: integer): integer;
    function LineOf(section, name: string): integer;
    procedure ListSection(section: string; list: TStrings; withValues: boolean);
  protected
    procedure Changed; virtual;
  public
    constructor Create(name: string);
    function SectionExists(section: string): boolean;
    function ValueExists(section, name: string): boolean;
    function ReadString(section, name, fallback: string): string;
    function ReadInteger(section, name: string; fallback: integer): integer;
    function ReadBool(section, name: string; fallback: boolean): boolean;
    function ReadFloat(section, name: string; fallback: real): real;
    function ReadDate(section, name: string; fallback: TDateTime): TDateTime;
    function ReadTime(section, name: string; fallback: TDateTime): TDateTime;
    function ReadDateTime(section, name: string; fallback: TDateTime): TDateTime;
    procedure WriteString(section, name, value: string);
    procedure WriteInteger(section, name: string; value: integer);
    procedure WriteBool(section, name: string; value: boolean);
    procedure WriteFloat(section, name: string; value: real);
    procedure WriteDate(section, name: string; value: TDateTime);
    procedure WriteTime(section, name: string; value: TDateTime);
    procedure WriteDateTime(section, name: string; value: TDateTime);
    procedure ReadSections(list: TStrings);
    procedure ReadSection(section: string; list: TStrings);
    procedure ReadSectionValues(section: string; list: TStrings);
    procedure DeleteKey(section, name: string);
    procedure EraseSection(section: string);
    procedure UpdateFile;
    property FileName: string read FFileName;
  end;

  TCustomIniFile = TMemIniFile;

  { Saves every change at once. }
  TIniFile = class(TMemIniFile)
  protected
    procedure Changed; override;
  end;

implementation

const
  NotFound = -1;
  LineTicks = 5;

function IsHeading(line: string): boolean;
begin
  Result := AnsiStartsStr('[', TrimLeft(line)) and (Pos(']', line) > 0);
end;

function SectionIn(heading: string): string;
begin
  heading := TrimLeft(heading);
  Result := Trim(Copy(heading, 2, Pos(']', heading) - 2));
end;

{ Empty for a comment, and for a line without a value. }
function NameIn(line: string): string;
begin
  Result := Trim(Copy(line, 1, Pos('=', line) - 1));
  if AnsiStartsStr(';', Result) then
    Result := '';
end;

{ Quotes around a value keep the blanks at its ends. }
function ValueIn(line: string): string;
begin
  Result := Trim(Copy(line, Pos('=', line) + 1, MaxInt));
  if (Length(Result) >= 2) and (Result[1] in ['"', '''']) and (Result[Length(Result)] = Result[1]) then
    Result := Copy(Result, 2, Length(Result) - 2);
end;

constructor TMemIniFile.Create(name: string);
begin
  FFileName := name;
  FLines := TStringList.Create;
  if FileExists(name) then
    FLines.LoadFromFile(name);
end;

procedure TMemIniFile.Changed;
begin
end;

procedure TIniFile.Changed;
begin
  UpdateFile;
end;

procedure TMemIniFile.UpdateFile;
begin
  FLines.SaveToFile(FFileName);
end;

function TMemIniFile.HeadingOf(section: string): integer;
var
  i: integer;
begin
  Charge(FLines.Count, LineTicks);
  for i := 0 to FLines.Count - 1 do
    if IsHeading(FLines[i]) and AnsiSameText(SectionIn(FLines[i]), Trim(section)) then
      Exit(i);
  Result := NotFound;
end;

{ The line after a section's last. }
function TMemIniFile.EndOf(heading: integer): integer;
begin
  Result := heading + 1;
  while (heading <> NotFound) and (Result < FLines.Count) and not IsHeading(FLines[Result]) do
  begin
    Charge(1, LineTicks);
    Inc(Result);
  end;
end;

function TMemIniFile.LineOf(section, name: string): integer;
var
  heading, i: integer;
begin
  heading := HeadingOf(section);
  for i := heading + 1 to EndOf(heading) - 1 do
  begin
    Charge(1, LineTicks);
    if (name <> '') and AnsiSameText(NameIn(FLines[i]), Trim(name)) then
      Exit(i);
  end;
  Result := NotFound;
end;

function TMemIniFile.SectionExists(section: string): boolean;
begin
  Result := HeadingOf(section) <> NotFound;
end;

function TMemIniFile.ValueExists(section, name: string): boolean;
begin
  Result := LineOf(section, name) <> NotFound;
end;

function TMemIniFile.ReadString(section, name, fallback: string): string;
var
  line: integer;
begin
  line := LineOf(section, name);
  Result := fallback;
  if line <> NotFound then
    Result := ValueIn(FLines[line]);
end;

function TMemIniFile.ReadInteger(section, name: string; fallback: integer): integer;
begin
  Result := StrToIntDef(ReadString(section, name, ''), fallback);
end;

function TMemIniFile.ReadBool(section, name: string; fallback: boolean): boolean;
begin
  Result := ReadInteger(section, name, Ord(fallback)) <> 0;
end;

function TMemIniFile.ReadFloat(section, name: string; fallback: real): real;
begin
  Result := StrToFloatDef(ReadString(section, name, ''), fallback);
end;

function TMemIniFile.ReadDate(section, name: string; fallback: TDateTime): TDateTime;
begin
  Result := StrToDateDef(ReadString(section, name, ''), fallback);
end;

function TMemIniFile.ReadTime(section, name: string; fallback: TDateTime): TDateTime;
begin
  if not TryStrToTime(ReadString(section, name, ''), Result) then
    Result := fallback;
end;

function TMemIniFile.ReadDateTime(section, name: string; fallback: TDateTime): TDateTime;
begin
  if not TryStrToDateTime(ReadString(section, name, ''), Result) then
    Result := fallback;
end;

procedure TMemIniFile.WriteString(section, name, value: string);
var
  heading, line: integer;
begin
  heading := HeadingOf(section);
  if heading = NotFound then
    heading := FLines.Add('[' + section + ']');
  line := LineOf(section, name);
  if line = NotFound then
  begin
    line := EndOf(heading);
    Charge(line - heading, LineTicks);
    while Trim(FLines[line - 1]) = '' do
      Dec(line);
    FLines.Insert(line, '');
  end;
  FLines[line] := name + '=' + value;
  Changed;
end;

procedure TMemIniFile.WriteInteger(section, name: string; value: integer);
begin
  WriteString(section, name, IntToStr(value));
end;

procedure TMemIniFile.WriteBool(section, name: string; value: boolean);
begin
  WriteInteger(section, name, Ord(value));
end;

procedure TMemIniFile.WriteFloat(section, name: string; value: real);
begin
  WriteString(section, name, FloatToStr(value));
end;

procedure TMemIniFile.WriteDate(section, name: string; value: TDateTime);
begin
  WriteString(section, name, DateToStr(value));
end;

procedure TMemIniFile.WriteTime(section, name: string; value: TDateTime);
begin
  WriteString(section, name, TimeToStr(value));
end;

procedure TMemIniFile.WriteDateTime(section, name: string; value: TDateTime);
begin
  WriteString(section, name, DateTimeToStr(value));
end;

procedure TMemIniFile.ReadSections(list: TStrings);
var
  line: string;
begin
  list.Clear;
  Charge(FLines.Count, LineTicks);
  for line in FLines do
    if IsHeading(line) then
      list.Add(SectionIn(line));
end;

procedure TMemIniFile.ListSection(section: string; list: TStrings; withValues: boolean);
var
  heading, i: integer;
begin
  list.Clear;
  heading := HeadingOf(section);
  for i := heading + 1 to EndOf(heading) - 1 do
  begin
    Charge(1, LineTicks);
    if NameIn(FLines[i]) <> '' then
      list.Add(NameIn(FLines[i]) + IfThen(withValues, '=' + ValueIn(FLines[i])));
  end;
end;

procedure TMemIniFile.ReadSection(section: string; list: TStrings);
begin
  ListSection(section, list, False);
end;

procedure TMemIniFile.ReadSectionValues(section: string; list: TStrings);
begin
  ListSection(section, list, True);
end;

procedure TMemIniFile.DeleteKey(section, name: string);
begin
  if not ValueExists(section, name) then
    Exit;
  FLines.Delete(LineOf(section, name));
  Changed;
end;

procedure TMemIniFile.EraseSection(section: string);
var
  heading, i: integer;
begin
  heading := HeadingOf(section);
  if heading = NotFound then
    Exit;
  for i := EndOf(heading) - 1 downto heading do
  begin
    Charge(1, LineTicks);
    FLines.Delete(i);
  end;
  Changed;
end;

end.
