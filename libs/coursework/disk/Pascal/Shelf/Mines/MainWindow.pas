{ Главное окно: показывает поле и переводит мышь и клавиши в ходы.
  The main window: it shows the field, and turns the mouse and the keys into moves. }
unit MainWindow;

interface

uses
  Windows, SysUtils, Classes, Graphics, Controls, Forms, Dialogs, Menus, ExtCtrls, Buttons,
  MineField, MineArt, Settings;

type
  TMainForm = class(TForm)
    MinesBox: TPaintBox;
    FaceButton: TSpeedButton;
    TimeBox: TPaintBox;
    FieldBox: TPaintBox;
    DigButton: TSpeedButton;
    FlagButton: TSpeedButton;
    Clock: TTimer;
    MainMenu: TMainMenu;
    GameMenu: TMenuItem;
    NewItem: TMenuItem;
    LevelsLine: TMenuItem;
    BeginnerItem: TMenuItem;
    IntermediateItem: TMenuItem;
    ExpertItem: TMenuItem;
    CustomItem: TMenuItem;
    DoubtsLine: TMenuItem;
    DoubtsItem: TMenuItem;
    BestItem: TMenuItem;
    ExitLine: TMenuItem;
    ExitItem: TMenuItem;
    HelpMenu: TMenuItem;
    RulesItem: TMenuItem;
    AboutItem: TMenuItem;
    procedure FormCreate(Sender: TObject);
    procedure FormPaint(Sender: TObject);
    procedure FormKeyDown(Sender: TObject; var Key: Word; Shift: TShiftState);
    procedure MinesBoxPaint(Sender: TObject);
    procedure TimeBoxPaint(Sender: TObject);
    procedure FieldBoxPaint(Sender: TObject);
    procedure FieldBoxMouseDown(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
    procedure FieldBoxMouseMove(Sender: TObject; Shift: TShiftState; X, Y: Integer);
    procedure FieldBoxMouseUp(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
    procedure ClockTimer(Sender: TObject);
    procedure NewItemClick(Sender: TObject);
    procedure LevelItemClick(Sender: TObject);
    procedure CustomItemClick(Sender: TObject);
    procedure DoubtsItemClick(Sender: TObject);
    procedure BestItemClick(Sender: TObject);
    procedure ExitItemClick(Sender: TObject);
    procedure RulesItemClick(Sender: TObject);
    procedure AboutItemClick(Sender: TObject);
  private
    { Клетка под мышью или под рамкой, которую водят стрелки. The cell under the mouse, or under the frame that the arrows move. }
    aim: TPoint;
    isPressing, showsAim: boolean;
    { Что уже нарисовано: перерисовывается только то, что изменилось. What is drawn already: only changes are drawn again. }
    shown: array of array of TTile;
    procedure ArrangeControls;
    procedure CheckMenuItems;
    procedure NewGame;
    procedure ChooseLevel(newLevel: TLevel);
    function IsPressed(x, y: integer): boolean;
    function TileAt(x, y: integer): TTile;
    function Face: TFace;
    procedure DrawCell(x, y: integer);
    procedure DrawAround(cell: TPoint);
    procedure DrawChanges;
    procedure MoveAim(cell: TPoint; byKeys: boolean);
    procedure StepAim(dx, dy: integer);
    procedure SetPressing(value: boolean);
    procedure MarkAim;
    procedure PlayAim;
    procedure NoteBestTime;
  end;

var
  MainForm: TMainForm;
  field: TMineField;

implementation

uses
  Math, CustomWindow, BestWindow, RulesWindow, AboutWindow;

{$R *.dfm}

const
  Margin = 12;
  FrameDepth = 3;
  { От счётчика до рамки вокруг него и рожицы. From a counter to the frame around it and the face. }
  BoardPadding = 6;
  MaxNameLength = 16;

procedure TMainForm.FormCreate(Sender: TObject);
begin
  Randomize;
  LoadSettings;
  field := TMineField.Create;
  DigButton.Glyph := spadeIcon;
  FlagButton.Glyph := flagIcon;
  NewGame;
end;

{ Окно подстраивается под поле. The window takes its size from the field. }
procedure TMainForm.ArrangeControls;
begin
  FieldBox.Width := field.size.columns * CellSide;
  FieldBox.Height := field.size.rows * CellSide;
  ClientWidth := FieldBox.Width + 2 * Margin;
  FaceButton.Left := (ClientWidth - FaceButton.Width) div 2;
  TimeBox.Left := ClientWidth - MinesBox.Left - TimeBox.Width;
  DigButton.Top := FieldBox.Top + FieldBox.Height + Margin;
  DigButton.Left := ClientWidth div 2 - DigButton.Width - FrameDepth;
  FlagButton.Top := DigButton.Top;
  FlagButton.Left := ClientWidth div 2 + FrameDepth;
  ClientHeight := DigButton.Top + DigButton.Height + Margin - FrameDepth;
end;

procedure TMainForm.CheckMenuItems;
begin
  case level of
    lvBeginner: BeginnerItem.Checked := True;
    lvIntermediate: IntermediateItem.Checked := True;
    lvExpert: ExpertItem.Checked := True;
    lvCustom: CustomItem.Checked := True;
  end;
  DoubtsItem.Checked := usesDoubts;
end;

procedure TMainForm.NewGame;
begin
  Clock.Enabled := False;
  field.Start(LevelSize);
  SetLength(shown, field.size.columns, field.size.rows);
  aim := Point(field.size.columns div 2, field.size.rows div 2);
  DigButton.Down := True;
  SetPressing(False);
  ArrangeControls;
  CheckMenuItems;
  Invalidate;
end;

procedure TMainForm.ChooseLevel(newLevel: TLevel);
begin
  level := newLevel;
  NewGame;
  SaveSettings;
end;

{ Рисование. Drawing. }

{ Нажатое число вдавливает всех своих соседей. A pressed number pushes in all of its neighbours. }
function TMainForm.IsPressed(x, y: integer): boolean;
var
  reach: integer;
begin
  Result := False;
  if not isPressing or not field.Has(aim.X, aim.Y) then
    Exit;
  if field.cells[aim.X, aim.Y].cover = cvOpen then
    reach := 1
  else
    reach := 0;
  Result := (Abs(x - aim.X) <= reach) and (Abs(y - aim.Y) <= reach);
end;

function TMainForm.TileAt(x, y: integer): TTile;
var
  cell: TCell;
begin
  cell := field.cells[x, y];
  if (cell.cover = cvOpen) and cell.hasMine then
    Result := tlBlast
  else if cell.cover = cvOpen then
    Result := TTile(cell.minesAround)
  else if (cell.cover = cvFlag) and (field.stage = stLost) and not cell.hasMine then
    Result := tlWrongFlag
  else if cell.cover = cvFlag then
    Result := tlFlag
  else if (field.stage = stLost) and cell.hasMine then
    Result := tlMine
  else if IsPressed(x, y) then
    Result := tlEmpty
  else if cell.cover = cvDoubt then
    Result := tlDoubt
  else
    Result := tlClosed;
end;

function TMainForm.Face: TFace;
begin
  if field.stage = stWon then
    Result := fcWinner
  else if field.stage = stLost then
    Result := fcDead
  else if isPressing then
    Result := fcScared
  else
    Result := fcCalm;
end;

procedure TMainForm.DrawCell(x, y: integer);
begin
  shown[x, y] := TileAt(x, y);
  FieldBox.Canvas.Draw(x * CellSide, y * CellSide, tiles[shown[x, y]]);
  if showsAim and (x = aim.X) and (y = aim.Y) then
    DrawBevel(FieldBox.Canvas, Bounds(x * CellSide, y * CellSide, CellSide, CellSide), 2, clBlue, clBlue);
end;

procedure TMainForm.DrawAround(cell: TPoint);
var
  x, y: integer;
begin
  for x := cell.X - 1 to cell.X + 1 do
    for y := cell.Y - 1 to cell.Y + 1 do
      if field.Has(x, y) then
        DrawCell(x, y);
end;

procedure TMainForm.DrawChanges;
var
  x, y: integer;
begin
  for x := 0 to field.size.columns - 1 do
    for y := 0 to field.size.rows - 1 do
      if shown[x, y] <> TileAt(x, y) then
        DrawCell(x, y);
  FaceButton.Glyph := faces[Face];
  MinesBox.Invalidate;
  TimeBox.Invalidate;
end;

procedure TMainForm.FormPaint(Sender: TObject);
var
  box: TRect;
begin
  DrawBevel(Canvas, ClientRect, FrameDepth, clWhite, clGray);
  box := FieldBox.BoundsRect;
  InflateRect(box, FrameDepth, FrameDepth);
  DrawBevel(Canvas, box, FrameDepth, clGray, clWhite);
  box.Top := FaceButton.Top - BoardPadding;
  box.Bottom := FaceButton.Top + FaceButton.Height + BoardPadding;
  DrawBevel(Canvas, box, FrameDepth - 1, clGray, clWhite);
end;

procedure TMainForm.FieldBoxPaint(Sender: TObject);
var
  x, y: integer;
begin
  for x := 0 to field.size.columns - 1 do
    for y := 0 to field.size.rows - 1 do
      DrawCell(x, y);
end;

procedure TMainForm.MinesBoxPaint(Sender: TObject);
begin
  DrawCounter(MinesBox.Canvas, field.size.mines - field.flags);
end;

procedure TMainForm.TimeBoxPaint(Sender: TObject);
begin
  DrawCounter(TimeBox.Canvas, field.seconds);
end;

{ Ходы. Moves. }

procedure TMainForm.MoveAim(cell: TPoint; byKeys: boolean);
var
  former: TPoint;
begin
  former := aim;
  aim := cell;
  showsAim := byKeys;
  DrawAround(former);
  DrawAround(aim);
end;

procedure TMainForm.StepAim(dx, dy: integer);
begin
  MoveAim(Point(EnsureRange(aim.X + dx, 0, field.size.columns - 1),
    EnsureRange(aim.Y + dy, 0, field.size.rows - 1)), True);
end;

procedure TMainForm.SetPressing(value: boolean);
begin
  isPressing := value and not field.IsOver;
  FaceButton.Glyph := faces[Face];
end;

procedure TMainForm.MarkAim;
begin
  field.Mark(aim.X, aim.Y, usesDoubts);
  DrawChanges;
end;

{ У пальца нет правой кнопки, поэтому флажки ставит и левая, пока внизу выбран «Флажок».
  A finger has no right button, so the left one flags too, while the flag is chosen below. }
procedure TMainForm.PlayAim;
begin
  if field.IsOver or not field.Has(aim.X, aim.Y) then
    Exit;
  if FlagButton.Down and (field.cells[aim.X, aim.Y].cover <> cvOpen) then
    field.Mark(aim.X, aim.Y, usesDoubts)
  else
    field.Dig(aim.X, aim.Y);
  Clock.Enabled := field.stage = stPlaying;
  DrawChanges;
  if (field.stage = stWon) and IsBestTime(field.seconds) then
    NoteBestTime;
end;

procedure TMainForm.NoteBestTime;
var
  question: string;
begin
  question := Format('Лучшее время: %d с. Как вас зовут?', [field.seconds]);
  lastPlayer := Copy(Trim(InputBox('Новый рекорд', question, lastPlayer)), 1, MaxNameLength);
  best[level].seconds := field.seconds;
  best[level].player := lastPlayer;
  SaveSettings;
  BestForm.ShowModal;
end;

function CellAt(x, y: integer): TPoint;
begin
  Result := Point(Floor(x / CellSide), Floor(y / CellSide));
end;

procedure TMainForm.FieldBoxMouseDown(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
begin
  SetPressing(ssLeft in Shift);
  MoveAim(CellAt(X, Y), False);
  if (Button = mbRight) and not isPressing then
    MarkAim;
end;

procedure TMainForm.FieldBoxMouseMove(Sender: TObject; Shift: TShiftState; X, Y: Integer);
var
  cell: TPoint;
begin
  cell := CellAt(X, Y);
  if isPressing and ((cell.X <> aim.X) or (cell.Y <> aim.Y)) then
    MoveAim(cell, False);
end;

{ Ход делается, когда кнопку отпускают: до этого мышь можно увести.
  The move is made when the button comes up: until then the mouse can be taken away. }
procedure TMainForm.FieldBoxMouseUp(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
begin
  if not isPressing then
    Exit;
  SetPressing(False);
  MoveAim(CellAt(X, Y), False);
  PlayAim;
end;

procedure TMainForm.FormKeyDown(Sender: TObject; var Key: Word; Shift: TShiftState);
begin
  case Key of
    VK_LEFT: StepAim(-1, 0);
    VK_RIGHT: StepAim(1, 0);
    VK_UP: StepAim(0, -1);
    VK_DOWN: StepAim(0, 1);
    VK_SPACE, VK_RETURN:
      begin
        StepAim(0, 0);
        PlayAim;
      end;
    Ord('F'), VK_INSERT:
      begin
        StepAim(0, 0);
        MarkAim;
      end;
  end;
end;

procedure TMainForm.ClockTimer(Sender: TObject);
begin
  field.Tick;
  TimeBox.Invalidate;
end;

{ Меню. The menu. }

procedure TMainForm.NewItemClick(Sender: TObject);
begin
  NewGame;
end;

{ Номер уровня записан у пункта меню в свойстве Tag. A menu item has its level's number in its Tag. }
procedure TMainForm.LevelItemClick(Sender: TObject);
begin
  ChooseLevel(TLevel((Sender as TMenuItem).Tag));
end;

procedure TMainForm.CustomItemClick(Sender: TObject);
var
  size: TFieldSize;
begin
  size := field.size;
  if not CustomFieldForm.Ask(size) then
    Exit;
  customSize := size;
  ChooseLevel(lvCustom);
end;

procedure TMainForm.DoubtsItemClick(Sender: TObject);
begin
  usesDoubts := not usesDoubts;
  CheckMenuItems;
  SaveSettings;
end;

procedure TMainForm.BestItemClick(Sender: TObject);
begin
  BestForm.ShowModal;
end;

procedure TMainForm.ExitItemClick(Sender: TObject);
begin
  Close;
end;

procedure TMainForm.RulesItemClick(Sender: TObject);
begin
  RulesForm.ShowModal;
end;

procedure TMainForm.AboutItemClick(Sender: TObject);
begin
  AboutForm.ShowModal;
end;

end.
