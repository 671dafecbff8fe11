{ Paint. Рисунок и отмена - в Drawings.pas, инструменты - в Tools.pas, окно - в MainWindow.pas.
  Paint. The picture and its undoing are in Drawings.pas, the tools in Tools.pas, the window in MainWindow.pas. }
program Paint;

uses
  Forms,
  MainWindow in 'MainWindow.pas' {MainForm},
  SizeWindow in 'SizeWindow.pas' {SizeForm},
  Drawings in 'Drawings.pas',
  Tools in 'Tools.pas',
  ToolIcons in 'ToolIcons.pas';

begin
  Application.Initialize;
  Application.Title := 'Paint';
  Application.CreateForm(TMainForm, MainForm);
  Application.CreateForm(TSizeForm, SizeForm);
  Application.Run;
end.
