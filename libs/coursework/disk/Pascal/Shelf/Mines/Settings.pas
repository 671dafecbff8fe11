{ Уровень и рекорды. Между играми они лежат в файле Mines.ini рядом с программой.
  The level and the best times. Between games they lie in Mines.ini, beside the program. }
unit Settings;

interface

uses
  MineField;

type
  TLevel = (lvBeginner, lvIntermediate, lvExpert, lvCustom);
  TRankedLevel = lvBeginner..lvExpert;
  TBestTime = record
    seconds: integer;
    player: string;
  end;

const
  { Рекорда ещё нет: любое время лучше этого. There is no best time yet: any time beats this one. }
  NoTime = MaxSeconds + 1;
  LevelNames: array[TRankedLevel] of string = ('Новичок', 'Любитель', 'Профессионал');

var
  level: TLevel;
  customSize: TFieldSize;
  usesDoubts: boolean;
  lastPlayer: string;
  best: array[TRankedLevel] of TBestTime;

function LevelSize: TFieldSize;
function IsBestTime(seconds: integer): boolean;
procedure ForgetBestTimes;
procedure LoadSettings;
procedure SaveSettings;

implementation

uses
  SysUtils, Math, IniFiles;

const
  Sizes: array[TRankedLevel] of TFieldSize = (
    (columns: 9; rows: 9; mines: 10),
    (columns: 16; rows: 16; mines: 40),
    (columns: 30; rows: 16; mines: 99));
  Sections: array[TRankedLevel] of string = ('Beginner', 'Intermediate', 'Expert');

function LevelSize: TFieldSize;
begin
  if level = lvCustom then
    Result := customSize
  else
    Result := Sizes[level];
end;

function IsBestTime(seconds: integer): boolean;
begin
  Result := (level <> lvCustom) and (seconds < best[level].seconds);
end;

procedure ForgetBestTimes;
var
  each: TRankedLevel;
begin
  for each := Low(best) to High(best) do
  begin
    best[each].seconds := NoTime;
    best[each].player := '';
  end;
end;

function OpenSettings: TIniFile;
begin
  Result := TIniFile.Create(ExtractFilePath(ParamStr(0)) + 'Mines.ini');
end;

{ Файл могли исправить руками, поэтому числа проверяются. The file may have been edited, so its numbers are checked. }
procedure LoadSettings;
var
  ini: TIniFile;
  each: TRankedLevel;
begin
  ini := OpenSettings;
  try
    level := TLevel(EnsureRange(ini.ReadInteger('Game', 'Level', 0), 0, Ord(High(TLevel))));
    usesDoubts := ini.ReadBool('Game', 'Doubts', False);
    lastPlayer := ini.ReadString('Game', 'Player', 'Аноним');
    customSize := AllowedSize(ini.ReadInteger('Custom', 'Columns', MinSide),
      ini.ReadInteger('Custom', 'Rows', MinSide), ini.ReadInteger('Custom', 'Mines', MinMines));
    for each := Low(best) to High(best) do
    begin
      best[each].seconds := EnsureRange(ini.ReadInteger(Sections[each], 'Seconds', NoTime), 1, NoTime);
      best[each].player := ini.ReadString(Sections[each], 'Player', '');
    end;
  finally
    ini.Free;
  end;
end;

procedure SaveSettings;
var
  ini: TIniFile;
  each: TRankedLevel;
begin
  ini := OpenSettings;
  try
    ini.WriteInteger('Game', 'Level', Ord(level));
    ini.WriteBool('Game', 'Doubts', usesDoubts);
    ini.WriteString('Game', 'Player', lastPlayer);
    ini.WriteInteger('Custom', 'Columns', customSize.columns);
    ini.WriteInteger('Custom', 'Rows', customSize.rows);
    ini.WriteInteger('Custom', 'Mines', customSize.mines);
    for each := Low(best) to High(best) do
    begin
      ini.WriteInteger(Sections[each], 'Seconds', best[each].seconds);
      ini.WriteString(Sections[each], 'Player', best[each].player);
    end;
  finally
    ini.Free;
  end;
end;

end.
