{ Окно калькулятора: передаёт ему нажатия и показывает табло.
  The calculator's window: it hands over what is pressed, and shows the display. }
unit MainWindow;

interface

uses
  Windows, SysUtils, Classes, Graphics, Controls, Forms, Dialogs, Menus, StdCtrls, ExtCtrls, Buttons, Keypad;

type
  TMainForm = class(TForm)
    DisplayFrame: TShape;
    DisplayLabel: TLabel;
    MemoryPanel: TPanel;
    BackButton: TSpeedButton;
    ClearEntryButton: TSpeedButton;
    ClearButton: TSpeedButton;
    MemoryClearButton: TSpeedButton;
    SevenButton: TSpeedButton;
    EightButton: TSpeedButton;
    NineButton: TSpeedButton;
    DivideButton: TSpeedButton;
    RootButton: TSpeedButton;
    MemoryRecallButton: TSpeedButton;
    FourButton: TSpeedButton;
    FiveButton: TSpeedButton;
    SixButton: TSpeedButton;
    MultiplyButton: TSpeedButton;
    PercentButton: TSpeedButton;
    MemoryStoreButton: TSpeedButton;
    OneButton: TSpeedButton;
    TwoButton: TSpeedButton;
    ThreeButton: TSpeedButton;
    SubtractButton: TSpeedButton;
    InverseButton: TSpeedButton;
    MemoryAddButton: TSpeedButton;
    ZeroButton: TSpeedButton;
    SignButton: TSpeedButton;
    CommaButton: TSpeedButton;
    AddButton: TSpeedButton;
    EqualsButton: TSpeedButton;
    MainMenu: TMainMenu;
    EditMenu: TMenuItem;
    CopyItem: TMenuItem;
    PasteItem: TMenuItem;
    ViewMenu: TMenuItem;
    GroupingItem: TMenuItem;
    HelpMenu: TMenuItem;
    KeysItem: TMenuItem;
    AboutItem: TMenuItem;
    procedure FormCreate(Sender: TObject);
    procedure FormKeyDown(Sender: TObject; var Key: Word; Shift: TShiftState);
    procedure FormKeyPress(Sender: TObject; var Key: Char);
    procedure ButtonClick(Sender: TObject);
    procedure CopyItemClick(Sender: TObject);
    procedure PasteItemClick(Sender: TObject);
    procedure GroupingItemClick(Sender: TObject);
    procedure KeysItemClick(Sender: TObject);
    procedure AboutItemClick(Sender: TObject);
  private
    procedure ShowDisplay;
    procedure Press(key: TKey);
  end;

var
  MainForm: TMainForm;
  calc: TCalculator;

implementation

uses
  Clipbrd, Numerals;

{$R *.dfm}

const
  { По надписи на кнопке узнаём, какая это клавиша. A button's caption tells which key it is. }
  Captions: array[k0..kMemoryAdd] of string = ('0', '1', '2', '3', '4', '5', '6', '7', '8', '9', ',', '+/-',
    'Backspace', '+', '-', '*', '/', '=', 'sqrt', '%', '1/x', 'CE', 'C', 'MC', 'MR', 'MS', 'M+');

procedure TMainForm.FormCreate(Sender: TObject);
begin
  calc := TCalculator.Create;
  ShowDisplay;
end;

{ Длинное число пишется мельче, чтобы поместиться. A long number is written smaller, so that it fits. }
procedure TMainForm.ShowDisplay;
const
  LargestFont = 12;
var
  line: string;
begin
  line := calc.display;
  if not calc.hasError and (Pos(Comma, line) = 0) and (Pos('e', line) = 0) then
    line := line + Comma;
  if not calc.hasError and GroupingItem.Checked then
    line := Grouped(line);
  Canvas.Font := DisplayLabel.Font;
  Canvas.Font.Size := LargestFont;
  while Canvas.TextWidth(line) > DisplayLabel.Width do
    Canvas.Font.Size := Canvas.Font.Size - 1;
  DisplayLabel.Font := Canvas.Font;
  DisplayLabel.Caption := line;
  if calc.HasMemory then
    MemoryPanel.Caption := 'M'
  else
    MemoryPanel.Caption := '';
end;

procedure TMainForm.Press(key: TKey);
begin
  if key = kNone then
    Exit;
  calc.Press(key);
  ShowDisplay;
end;

procedure TMainForm.ButtonClick(Sender: TObject);
var
  key: TKey;
begin
  for key := Low(Captions) to High(Captions) do
    if Captions[key] = (Sender as TSpeedButton).Caption then
      Press(key);
end;

function PlainKey(code: Word): TKey;
begin
  case code of
    VK_RETURN: Result := kEquals;
    VK_BACK: Result := kBack;
    VK_DELETE: Result := kClearEntry;
    VK_ESCAPE: Result := kClear;
    VK_F9, Ord('N'): Result := kSign;
    Ord('R'): Result := kInverse;
    Ord('Q'): Result := kRoot;
  else
    Result := kNone;
  end;
end;

function KeyWithCtrl(code: Word): TKey;
begin
  case code of
    Ord('L'): Result := kMemoryClear;
    Ord('R'): Result := kMemoryRecall;
    Ord('M'): Result := kMemoryStore;
    Ord('P'): Result := kMemoryAdd;
  else
    Result := kNone;
  end;
end;

{ Буквы узнаём по клавише, чтобы не мешала раскладка, а цифры и знаки - по символу.
  Letters are known by their key, whatever the layout, and digits and signs by their character. }
procedure TMainForm.FormKeyDown(Sender: TObject; var Key: Word; Shift: TShiftState);
begin
  if ssCtrl in Shift then
    Press(KeyWithCtrl(Key))
  else
    Press(PlainKey(Key));
end;

procedure TMainForm.FormKeyPress(Sender: TObject; var Key: Char);
begin
  Press(KeyOfChar(Key));
end;

procedure TMainForm.CopyItemClick(Sender: TObject);
begin
  Clipboard.AsText := calc.display;
end;

procedure TMainForm.PasteItemClick(Sender: TObject);
begin
  if calc.Paste(Clipboard.AsText) then
    ShowDisplay
  else
    ShowMessage('В буфере обмена нет ни числа, ни примера.');
end;

procedure TMainForm.GroupingItemClick(Sender: TObject);
begin
  GroupingItem.Checked := not GroupingItem.Checked;
  ShowDisplay;
end;

procedure TMainForm.KeysItemClick(Sender: TObject);
begin
  ShowMessage('Цифры и знаки набираются как есть.' + sLineBreak +
    'Enter: =     Esc: C     Delete: CE' + sLineBreak +
    'Q или @: sqrt     R: 1/x     N или F9: +/-' + sLineBreak +
    'Ctrl+L: MC     Ctrl+R: MR' + sLineBreak +
    'Ctrl+M: MS     Ctrl+P: M+');
end;

procedure TMainForm.AboutItemClick(Sender: TObject);
begin
  ShowMessage('Калькулятор для PC 2005.' + sLineBreak + 'Написан на Delphi 7. Считает в столбик и показывает 32 цифры.');
end;

end.
