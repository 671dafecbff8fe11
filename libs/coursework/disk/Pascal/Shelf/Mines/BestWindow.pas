{ Таблица рекордов. The table of best times. }
unit BestWindow;

interface

uses
  Windows, SysUtils, Classes, Controls, Forms, StdCtrls;

type
  TBestForm = class(TForm)
    LevelsLabel: TLabel;
    TimesLabel: TLabel;
    PlayersLabel: TLabel;
    OkButton: TButton;
    ForgetButton: TButton;
    procedure FormShow(Sender: TObject);
    procedure ForgetButtonClick(Sender: TObject);
  private
    procedure FillTable;
  end;

var
  BestForm: TBestForm;

implementation

uses
  Settings;

{$R *.dfm}

function TimeText(seconds: integer): string;
begin
  if seconds = NoTime then
    Result := 'нет'
  else
    Result := IntToStr(seconds) + ' с';
end;

{ Каждый столбец - одна надпись в несколько строк. Each column is one label of several lines. }
procedure TBestForm.FillTable;
const
  RowEnd = sLineBreak + sLineBreak;
var
  each: TRankedLevel;
  levels, times, players: string;
begin
  levels := '';
  times := '';
  players := '';
  for each := Low(best) to High(best) do
  begin
    levels := levels + LevelNames[each] + RowEnd;
    times := times + TimeText(best[each].seconds) + RowEnd;
    players := players + best[each].player + RowEnd;
  end;
  LevelsLabel.Caption := levels;
  TimesLabel.Caption := times;
  PlayersLabel.Caption := players;
end;

procedure TBestForm.FormShow(Sender: TObject);
begin
  ActiveControl := OkButton;
  FillTable;
end;

procedure TBestForm.ForgetButtonClick(Sender: TObject);
begin
  if Application.MessageBox('Стереть все рекорды?', 'Сапёр', MB_YESNO or MB_ICONQUESTION) <> IDYES then
    Exit;
  ForgetBestTimes;
  SaveSettings;
  FillTable;
end;

end.
