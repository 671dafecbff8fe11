{ Калькулятор. Арифметика - в Decimals.pas, смысл клавиш - в Keypad.pas, окно - в MainWindow.pas.
  A calculator. Its arithmetic is in Decimals.pas, what its keys mean in Keypad.pas, its window in MainWindow.pas. }
program Calculator;

uses
  Forms,
  MainWindow in 'MainWindow.pas' {MainForm},
  Keypad in 'Keypad.pas',
  Decimals in 'Decimals.pas',
  Numerals in 'Numerals.pas';

begin
  Application.Initialize;
  Application.Title := 'Калькулятор';
  Application.CreateForm(TMainForm, MainForm);
  Application.Run;
end.
