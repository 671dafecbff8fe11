unit Streams;
{ Bytes in a file, in memory or in a string: a part of Classes. }

interface

const
  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;
  fmCreate = $FFFF;
  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;
  soBeginning = soFromBeginning;
  soCurrent = soFromCurrent;
  soEnd = soFromEnd;

type
  EStreamError = class(Exception);
  EFOpenError = class(EStreamError);
  EFCreateError = class(EStreamError);
  EReadError = class(EStreamError);
  EWriteError = class(EStreamError);

  TStream = class
  private
    function GetPosition: integer;
    procedure SetPosition(value: integer);
  protected
    function GetSize: integer; virtual;
    procedure SetSize(value: integer); virtual;
  public
    function Read(var buffer; count: integer): integer; virtual; abstract;
    function Write(const buffer; count: integer): integer; virtual; abstract;
    function Seek(offset: integer; origin: word): integer; virtual; abstract;
    procedure ReadBuffer(var buffer; count: integer);
    procedure WriteBuffer(const buffer; count: integer);
    { A count of 0 copies the whole source. }
    function CopyFrom(source: TStream; count: integer): integer;
    property Position: integer read GetPosition write SetPosition;
    property Size: integer read GetSize write SetSize;
  end;

  TFileStream = class(TStream)
  private
    FFile: file;
    FMayRead, FMayWrite: boolean;
  protected
    procedure SetSize(value: integer); override;
  public
    constructor Create(name: string; mode: word);
    destructor Destroy; override;
    function Read(var buffer; count: integer): integer; override;
    function Write(const buffer; count: integer): integer; override;
    function Seek(offset: integer; origin: word): integer; override;
  end;

  TMemoryStream = class(TStream)
  private
    FBytes: array of byte;
    FPosition: integer;
    function GetMemory: Pointer;
  public
    procedure SetSize(value: integer); override;
    function Read(var buffer; count: integer): integer; override;
    function Write(const buffer; count: integer): integer; override;
    function Seek(offset: integer; origin: word): integer; override;
    procedure Clear;
    procedure LoadFromStream(source: TStream);
    procedure SaveToStream(target: TStream);
    procedure LoadFromFile(name: string);
    procedure SaveToFile(name: string);
    property Memory: Pointer read GetMemory;
  end;

  TStringStream = class(TMemoryStream)
  private
    function GetDataString: string;
  public
    constructor Create(s: string);
    function ReadString(count: integer): string;
    procedure WriteString(s: string);
    property DataString: string read GetDataString;
  end;

implementation

const
  { The other bits of a mode tell how the file is shared. }
  AccessBits = 3;

{ These raise EFOpenError and EFCreateError. }
procedure CannotOpen(name: string); external;
procedure CannotCreate(name: string); external;

function Sought(offset, origin, position, size: integer): integer;
begin
  case origin of
    soFromCurrent: Result := position + offset;
    soFromEnd: Result := size + offset;
  else
    Result := offset;
  end;
  Result := Max(Result, 0);
end;

{ Up to `count` bytes, as text. }
function TextFrom(stream: TStream; count: integer): string;
begin
  SetLength(Result, Min(count, stream.Size - stream.Position));
  if Result <> '' then
    stream.ReadBuffer(Result[1], Length(Result));
end;

procedure TextTo(stream: TStream; s: string);
begin
  if s <> '' then
    stream.WriteBuffer(s[1], Length(s));
end;

{ TStream }

function TStream.GetPosition: integer;
begin
  Result := Seek(0, soFromCurrent);
end;

procedure TStream.SetPosition(value: integer);
begin
  Seek(value, soFromBeginning);
end;

function TStream.GetSize: integer;
var
  kept: integer;
begin
  kept := Position;
  Result := Seek(0, soFromEnd);
  Position := kept;
end;

procedure TStream.SetSize(value: integer);
begin
  raise EStreamError.CreateFmt('A %s cannot change its size', [ClassName]);
end;

procedure TStream.ReadBuffer(var buffer; count: integer);
begin
  if (count <> 0) and (Read(buffer, count) <> count) then
    raise EReadError.Create('Stream read error');
end;

procedure TStream.WriteBuffer(const buffer; count: integer);
begin
  if (count <> 0) and (Write(buffer, count) <> count) then
    raise EWriteError.Create('Stream write error');
end;

function TStream.CopyFrom(source: TStream; count: integer): integer;
var
  bytes: array of byte;
begin
  if count = 0 then
  begin
    source.Position := 0;
    count := source.Size;
  end;
  Result := Max(count, 0);
  if Result = 0 then
    Exit;
  { One byte more than there are is enough for the error. }
  SetLength(bytes, Min(count, source.Size + 1));
  source.ReadBuffer(bytes[0], Length(bytes));
  WriteBuffer(bytes[0], Length(bytes));
end;

{ TFileStream }

constructor TFileStream.Create(name: string; mode: word);
begin
  AssignFile(FFile, name);
  try
    if mode = fmCreate then
      Rewrite(FFile, 1)
    else
      Reset(FFile, 1);
  except
    if mode = fmCreate then
      CannotCreate(name)
    else
      CannotOpen(name);
  end;
  FMayRead := mode and AccessBits <> fmOpenWrite;
  FMayWrite := mode and AccessBits <> fmOpenRead;
end;

destructor TFileStream.Destroy;
begin
  CloseFile(FFile);
end;

procedure TFileStream.SetSize(value: integer);
var
  zero: byte;
begin
  if not FMayWrite then
    inherited;
  zero := 0;
  if value > Size then
  begin
    Position := value - 1;
    WriteBuffer(zero, 1);
  end;
  Position := value;
  Truncate(FFile);
end;

function TFileStream.Read(var buffer; count: integer): integer;
begin
  Result := 0;
  if FMayRead then
    BlockRead(FFile, buffer, count, Result);
end;

function TFileStream.Write(const buffer; count: integer): integer;
begin
  Result := 0;
  if FMayWrite then
    BlockWrite(FFile, buffer, count, Result);
end;

function TFileStream.Seek(offset: integer; origin: word): integer;
begin
  Result := Sought(offset, origin, FilePos(FFile), FileSize(FFile));
  System.Seek(FFile, Result);
end;

{ TMemoryStream }

function TMemoryStream.GetMemory: Pointer;
begin
  Result := Pointer(FBytes);
end;

procedure TMemoryStream.SetSize(value: integer);
begin
  SetLength(FBytes, value);
  FPosition := Min(FPosition, value);
end;

function TMemoryStream.Read(var buffer; count: integer): integer;
begin
  Result := Max(Min(count, Length(FBytes) - FPosition), 0);
  if Result > 0 then
    Move(FBytes[FPosition], buffer, Result);
  Inc(FPosition, Result);
end;

function TMemoryStream.Write(const buffer; count: integer): integer;
begin
  Result := Max(count, 0);
  if Result = 0 then
    Exit;
  if count > Length(FBytes) - FPosition then
    SetLength(FBytes, FPosition + count);
  Move(buffer, FBytes[FPosition], count);
  Inc(FPosition, count);
end;

function TMemoryStream.Seek(offset: integer; origin: word): integer;
begin
  FPosition := Sought(offset, origin, FPosition, Length(FBytes));
  Result := FPosition;
end;

procedure TMemoryStream.Clear;
begin
  SetSize(0);
end;

procedure TMemoryStream.LoadFromStream(source: TStream);
begin
  Clear;
  CopyFrom(source, 0);
  FPosition := 0;
end;

procedure TMemoryStream.SaveToStream(target: TStream);
begin
  if FBytes <> nil then
    target.WriteBuffer(FBytes[0], Length(FBytes));
end;

procedure TMemoryStream.LoadFromFile(name: string);
var
  source: TStream;
begin
  source := TFileStream.Create(name, fmOpenRead);
  LoadFromStream(source);
  source.Free;
end;

procedure TMemoryStream.SaveToFile(name: string);
var
  target: TStream;
begin
  target := TFileStream.Create(name, fmCreate);
  SaveToStream(target);
  target.Free;
end;

{ TStringStream }

constructor TStringStream.Create(s: string);
begin
  WriteString(s);
  FPosition := 0;
end;

function TStringStream.GetDataString: string;
begin
  SetString(Result, Memory, Size);
end;

function TStringStream.ReadString(count: integer): string;
begin
  Result := TextFrom(Self, count);
end;

procedure TStringStream.WriteString(s: string);
begin
  TextTo(Self, s);
end;

end.
