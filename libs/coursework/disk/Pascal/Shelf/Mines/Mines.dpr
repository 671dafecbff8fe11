{ Сапёр. Откройте все клетки, где нет мин. Правила - в MineField.pas, окно - в MainWindow.pas.
  Minesweeper. Open every cell without a mine. The rules are in MineField.pas, the window in MainWindow.pas. }
program Mines;

uses
  Forms,
  MainWindow in 'MainWindow.pas' {MainForm},
  CustomWindow in 'CustomWindow.pas' {CustomFieldForm},
  BestWindow in 'BestWindow.pas' {BestForm},
  RulesWindow in 'RulesWindow.pas' {RulesForm},
  AboutWindow in 'AboutWindow.pas' {AboutForm},
  MineField in 'MineField.pas',
  MineArt in 'MineArt.pas',
  Settings in 'Settings.pas';

begin
  Application.Initialize;
  Application.Title := 'Сапёр';
  Application.CreateForm(TMainForm, MainForm);
  Application.CreateForm(TCustomFieldForm, CustomFieldForm);
  Application.CreateForm(TBestForm, BestForm);
  Application.CreateForm(TRulesForm, RulesForm);
  Application.CreateForm(TAboutForm, AboutForm);
  Application.Run;
end.
