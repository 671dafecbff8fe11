unit ABCSprites;

{ Pictures that play their frames by themselves. They start when the main block ends, or at StartSprites. }

interface

uses GraphABC, ABCObjects, Timers, Figures;

type
  SpriteState = record
    Name: string;
    { Its first frame, and how many it has }
    Beg, Count: integer;
  end;

  { Its frames are divided among named states, and those of the present state play in a loop. }
  SpriteABC = class(MultiPictureABC)
  private
    { None until AddState: then all the frames are one state. }
    FStates: array of SpriteState;
    FState, FSpeed, FTicks: integer;
    procedure Enlist;
    procedure ReadInfo(x, y: integer; name: string);
    procedure SetState(value: integer);
    function GetStateName: string;
    procedure SetStateName(value: string);
    function GetStateCount: integer;
    procedure SetSpeed(value: integer);
    function GetFrame: integer;
    procedure SetFrame(value: integer);
    function FramesInStates: integer;
  protected
    procedure CopyFrom(other: ObjectABC); override;
  public
    Active: boolean;
    { From a picture, or from a .spinf file that SaveWithInfo wrote }
    constructor Create(x, y: integer; name: string);
    constructor Create(x, y: integer; source: Picture);
    constructor Create(x, y, frameWidth: integer; source: Picture);
    constructor Create(x, y, frameWidth: integer; name: string);
    procedure AddState(name: string; frames: integer);
    procedure CheckStates;
    procedure SaveWithInfo(name: string);
    function FrameBeg: integer;
    function FrameCount: integer;
    procedure NextFrame;
    procedure NextTick;
    function Clone: SpriteABC;
    property State: integer read FState write SetState;
    property StateName: string read GetStateName write SetStateName;
    property StateCount: integer read GetStateCount;
    property Speed: integer read FSpeed write SetSpeed;
    property Frame: integer read GetFrame write SetFrame;
  end;

/// Sets all sprites playing.
/// Запускает анимацию всех спрайтов.
procedure StartSprites;

/// Stops all sprites.
/// Останавливает анимацию всех спрайтов.
procedure StopSprites;

implementation

const
  InfoExtension = '.spinf';
  TickMs = 50;
  UsualSpeed = 5;
  { By speed }
  TicksInFrame: array[1..10] of integer = (30, 20, 14, 10, 8, 6, 4, 3, 2, 1);
  SpriteTicks = 5;

var
  Sprites: array of SpriteABC;
  Clock: Timer;
  WasStopped: boolean;

{ Cuts the first word off a line. }
function TakeWord(var line: string): string;
begin
  line := TrimLeft(line) + ' ';
  Result := Copy(line, 1, Pos(' ', line) - 1);
  Delete(line, 1, Length(Result));
end;

{ SpriteABC }

procedure SpriteABC.Enlist;
begin
  FState := 1;
  FSpeed := UsualSpeed;
  Active := True;
  SetLength(Sprites, Length(Sprites) + 1);
  Sprites[High(Sprites)] := Self;
end;

procedure SpriteABC.ReadInfo(x, y: integer; name: string);
var
  info: System.text;
  line, pictureName, stateName: string;
  frameWidth, states, i: integer;
begin
  Assign(info, name);
  Reset(info);
  ReadLn(info, line);
  pictureName := ExtractFilePath(name) + TakeWord(line);
  ReadLn(info, frameWidth);
  Create(x, y, frameWidth, pictureName);
  ReadLn(info, i);
  Speed := i;
  ReadLn(info, states);
  Charge(states, SpriteTicks);
  for i := 1 to states do
  begin
    ReadLn(info, line);
    stateName := TakeWord(line);
    AddState(stateName, StrToInt(TakeWord(line)));
  end;
  Close(info);
  CheckStates;
end;

procedure SpriteABC.SetState(value: integer);
begin
  value := Min(Max(value, 1), StateCount);
  if value = FState then
    Exit;
  FState := value;
  Frame := 1;
end;

function SpriteABC.GetStateName: string;
begin
  Result := '';
  if Length(FStates) > 0 then
    Result := FStates[FState - 1].Name;
end;

procedure SpriteABC.SetStateName(value: string);
var
  i: integer;
begin
  Charge(Length(FStates), SpriteTicks);
  for i := 0 to High(FStates) do
    if FStates[i].Name = value then
      State := i + 1;
end;

function SpriteABC.GetStateCount: integer;
begin
  Result := Max(Length(FStates), 1);
end;

procedure SpriteABC.SetSpeed(value: integer);
begin
  FSpeed := Min(Max(value, Low(TicksInFrame)), High(TicksInFrame));
end;

function SpriteABC.GetFrame: integer;
begin
  Result := CurrentPicture - FrameBeg + 1;
end;

procedure SpriteABC.SetFrame(value: integer);
begin
  CurrentPicture := FrameBeg + Min(Max(value, 1), FrameCount) - 1;
end;

procedure SpriteABC.CopyFrom(other: ObjectABC);
begin
  inherited CopyFrom(other);
  Enlist;
  FStates := Copy(SpriteABC(other).FStates, 0, MaxInt);
  FState := SpriteABC(other).FState;
  FSpeed := SpriteABC(other).FSpeed;
end;

constructor SpriteABC.Create(x, y: integer; name: string);
begin
  if LowerCase(ExtractFileExt(name)) = InfoExtension then
    ReadInfo(x, y, name)
  else
    Create(x, y, Picture.Create(name));
end;

constructor SpriteABC.Create(x, y: integer; source: Picture);
begin
  Create(x, y, source.Width, source);
end;

constructor SpriteABC.Create(x, y, frameWidth: integer; source: Picture);
begin
  inherited Create(x, y, frameWidth, source);
  Enlist;
end;

constructor SpriteABC.Create(x, y, frameWidth: integer; name: string);
begin
  Create(x, y, frameWidth, Picture.Create(name));
  Transparent := True;
end;

procedure SpriteABC.AddState(name: string; frames: integer);
var
  added: SpriteState;
begin
  added.Name := name;
  added.Beg := FramesInStates + 1;
  added.Count := frames;
  SetLength(FStates, Length(FStates) + 1);
  FStates[High(FStates)] := added;
end;

function SpriteABC.FramesInStates: integer;
begin
  Result := 0;
  if Length(FStates) > 0 then
    Result := FStates[High(FStates)].Beg + FStates[High(FStates)].Count - 1;
end;

procedure SpriteABC.CheckStates;
begin
  if (Length(FStates) > 0) and (FramesInStates <> Count) then
    Refuse('кадров в состояниях ' + IntToStr(FramesInStates) + ', а в картинке ' + IntToStr(Count),
      'the states have ' + IntToStr(FramesInStates) + ' frames, but the picture has ' + IntToStr(Count));
end;

procedure SpriteABC.SaveWithInfo(name: string);
var
  info: System.text;
  i: integer;
begin
  CheckStates;
  Save(name);
  Assign(info, Copy(name, 1, Length(name) - Length(ExtractFileExt(name))) + InfoExtension);
  Rewrite(info);
  WriteLn(info, ExtractFileName(name));
  WriteLn(info, FPartWidth);
  WriteLn(info, FSpeed);
  WriteLn(info, Length(FStates));
  Charge(Length(FStates), SpriteTicks);
  for i := 0 to High(FStates) do
    WriteLn(info, FStates[i].Name, ' ', FStates[i].Count);
  Close(info);
end;

function SpriteABC.FrameBeg: integer;
begin
  Result := 1;
  if Length(FStates) > 0 then
    Result := FStates[FState - 1].Beg;
end;

function SpriteABC.FrameCount: integer;
begin
  Result := Count;
  if Length(FStates) > 0 then
    Result := FStates[FState - 1].Count;
end;

procedure SpriteABC.NextFrame;
begin
  Frame := Frame mod FrameCount + 1;
end;

procedure SpriteABC.NextTick;
begin
  if not Active then
    Exit;
  FTicks := (FTicks + 1) mod TicksInFrame[FSpeed];
  if FTicks = 0 then
    NextFrame;
end;

function SpriteABC.Clone: SpriteABC;
begin
  Result := SpriteABC(Clone0);
end;

procedure StartSprites;
begin
  Clock.Start;
end;

procedure StopSprites;
begin
  Clock.Stop;
  WasStopped := True;
end;

{ It also forgets the sprites that were destroyed. }
procedure Tick;
var
  kept, i: integer;
begin
  kept := 0;
  Charge(Length(Sprites), SpriteTicks);
  for i := 0 to High(Sprites) do
    if Sprites[i].FFigure <> 0 then
    begin
      Sprites[kept] := Sprites[i];
      Sprites[kept].NextTick;
      Inc(kept);
    end;
  SetLength(Sprites, kept);
  RedrawObjects;
end;

initialization
  Clock := Timer.Create(TickMs, Tick);

finalization
  if not WasStopped then
    StartSprites;
end.
