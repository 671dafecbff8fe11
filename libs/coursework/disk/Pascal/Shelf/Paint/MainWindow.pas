{ Главное окно: лист, инструменты, палитра и меню. The main window: the sheet, the tools, the palette and the menu. }
unit MainWindow;

interface

uses
  Windows, SysUtils, Classes, Graphics, Controls, Forms, Dialogs, Menus, StdCtrls, ExtCtrls, ComCtrls, Buttons,
  Drawings, Tools;

const
  PaletteColumns = 14;
  PaletteRows = 2;

type
  TMainForm = class(TForm)
    ToolPanel: TPanel;
    PencilButton: TSpeedButton;
    BrushButton: TSpeedButton;
    EraserButton: TSpeedButton;
    FillButton: TSpeedButton;
    SprayButton: TSpeedButton;
    PickerButton: TSpeedButton;
    LineButton: TSpeedButton;
    TextButton: TSpeedButton;
    RectangleButton: TSpeedButton;
    EllipseButton: TSpeedButton;
    ThicknessPanel: TPanel;
    ThinButton: TSpeedButton;
    MediumButton: TSpeedButton;
    ThickButton: TSpeedButton;
    ThickestButton: TSpeedButton;
    FillingPanel: TPanel;
    OutlineButton: TSpeedButton;
    BothButton: TSpeedButton;
    SolidButton: TSpeedButton;
    Desk: TScrollBox;
    Sheet: TPaintBox;
    TextEdit: TEdit;
    ColorPanel: TPanel;
    ColorsBox: TPaintBox;
    PaletteBox: TPaintBox;
    StatusBar: TStatusBar;
    SprayTimer: TTimer;
    OpenDialog: TOpenDialog;
    SaveDialog: TSaveDialog;
    ColorDialog: TColorDialog;
    FontDialog: TFontDialog;
    MainMenu: TMainMenu;
    FileMenu: TMenuItem;
    NewItem: TMenuItem;
    OpenItem: TMenuItem;
    SaveItem: TMenuItem;
    SaveAsItem: TMenuItem;
    ExitLine: TMenuItem;
    ExitItem: TMenuItem;
    EditMenu: TMenuItem;
    UndoItem: TMenuItem;
    RedoItem: TMenuItem;
    FontLine: TMenuItem;
    FontItem: TMenuItem;
    PictureMenu: TMenuItem;
    MirrorItem: TMenuItem;
    FlipItem: TMenuItem;
    InvertItem: TMenuItem;
    SizeItem: TMenuItem;
    ClearItem: TMenuItem;
    PaletteMenu: TMenuItem;
    ColorItem: TMenuItem;
    SwapItem: TMenuItem;
    HelpMenu: TMenuItem;
    KeysItem: TMenuItem;
    AboutItem: TMenuItem;
    procedure FormCreate(Sender: TObject);
    procedure FormCloseQuery(Sender: TObject; var CanClose: Boolean);
    procedure FormKeyDown(Sender: TObject; var Key: Word; Shift: TShiftState);
    procedure ToolButtonClick(Sender: TObject);
    procedure ThicknessButtonClick(Sender: TObject);
    procedure FillingButtonClick(Sender: TObject);
    procedure SheetPaint(Sender: TObject);
    procedure SheetMouseDown(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
    procedure SheetMouseMove(Sender: TObject; Shift: TShiftState; X, Y: Integer);
    procedure SheetMouseUp(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
    procedure SprayTimerTimer(Sender: TObject);
    procedure TextEditKeyPress(Sender: TObject; var Key: Char);
    procedure ColorsBoxPaint(Sender: TObject);
    procedure PaletteBoxPaint(Sender: TObject);
    procedure PaletteBoxMouseDown(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
    procedure PaletteBoxMouseUp(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
    procedure NewItemClick(Sender: TObject);
    procedure OpenItemClick(Sender: TObject);
    procedure SaveItemClick(Sender: TObject);
    procedure SaveAsItemClick(Sender: TObject);
    procedure ExitItemClick(Sender: TObject);
    procedure UndoItemClick(Sender: TObject);
    procedure RedoItemClick(Sender: TObject);
    procedure FontItemClick(Sender: TObject);
    procedure PictureItemClick(Sender: TObject);
    procedure SizeItemClick(Sender: TObject);
    procedure ColorItemClick(Sender: TObject);
    procedure SwapItemClick(Sender: TObject);
    procedure KeysItemClick(Sender: TObject);
    procedure AboutItemClick(Sender: TObject);
  private
    toolButtons: array[TTool] of TSpeedButton;
    thicknessButtons: array[TThickness] of TSpeedButton;
    fillingButtons: array[TFilling] of TSpeedButton;
    { К нему возвращает пипетка. The picker goes back to it. }
    formerTool: TTool;
    stroke: TStroke;
    isDrawing: boolean;
    { Где сейчас инструмент. Когда его водят стрелками, там виден крестик.
      Where the tool is. While the arrows move it, a cross shows there. }
    aim: TPoint;
    showsAim: boolean;
    textCorner: TPoint;
    { Последняя выбранная клетка палитры. The last chosen cell of the palette. }
    swatch: integer;
    isDoubleClick: boolean;
    procedure SetUpButtons;
    procedure ChooseTool(newTool: TTool);
    procedure ChooseThickness(newThickness: TThickness);
    procedure ChooseFilling(newFilling: TFilling);
    procedure ChooseColors(newInk, newPaper: TColor);
    procedure ChooseColor(newColor: TColor; isSecond: boolean);
    procedure ChooseSwatch(number: integer; isSecond: boolean);
    function PictureName: string;
    procedure ShowDrawing;
    procedure ShowPlace;
    procedure StartStroke(isSecond: boolean);
    procedure PressTool(isSecond: boolean);
    procedure MoveTool(place: TPoint; Shift: TShiftState);
    procedure LiftTool;
    procedure StepAim(dx, dy: integer; Shift: TShiftState);
    procedure StartText;
    procedure FinishText;
    procedure FinishWork;
    function SavedAs: boolean;
    function Saved: boolean;
    function MayDiscard: boolean;
  end;

var
  MainForm: TMainForm;
  drawing: TDrawing;
  tool: TTool;
  thickness: TThickness;
  filling: TFilling;
  { Первый цвет рисует, второй стирает и заливает фигуры. The first colour draws; the second erases, and fills figures. }
  ink, paper: TColor;

implementation

uses
  Math, ToolIcons, SizeWindow;

{$R *.dfm}

const
  NewWidth = 480;
  NewHeight = 320;
  SwatchSide = 22;
  { Части строки состояния. The parts of the status bar. }
  AdvicePart = 0;
  PlacePart = 1;
  SizePart = 2;

  ToolKeys: array[TTool] of char = ('P', 'B', 'E', 'F', 'S', 'K', 'L', 'T', 'R', 'O');
  Advice: array[TTool] of string = (
    'Рисует тонкую линию. Правая кнопка - вторым цветом.',
    'Рисует линию выбранной толщины.',
    'Закрашивает вторым цветом.',
    'Заливает область одного цвета.',
    'Распыляет краску, пока нажата кнопка.',
    'Берёт цвет с рисунка.',
    'Протяните линию. С Shift - под ровным углом.',
    'Щёлкните по рисунку, наберите текст, нажмите Enter.',
    'Растяните прямоугольник. С Shift - квадрат.',
    'Растяните эллипс. С Shift - круг.');

var
  { Сверху тёмные цвета, под ними светлые. Dark colours above, and light ones under them. }
  swatches: array[0..PaletteColumns * PaletteRows - 1] of TColor = (
    clBlack, clGray, clMaroon, clOlive, clGreen, clTeal, clNavy, clPurple,
    $204080, $0070E0, $30A050, $D07020, $A03060, $404040,
    clWhite, clSilver, clRed, clYellow, clLime, clAqua, clBlue, clFuchsia,
    $A0D0FF, $30B8FF, $A0F0B0, $FFD8A0, $C8A8FF, $E4E4E4);

procedure TMainForm.FormCreate(Sender: TObject);
begin
  Randomize;
  Desk.DoubleBuffered := True;
  drawing := TDrawing.Create(NewWidth, NewHeight);
  aim := Point(NewWidth div 2, NewHeight div 2);
  SetUpButtons;
  ChooseTool(tlPencil);
  ChooseThickness(2);
  ChooseFilling(flOutline);
  ChooseColors(clBlack, clWhite);
  ShowDrawing;
end;

{ Выбор инструмента. Choosing a tool. }

{ Что выбирает кнопка, записано в её свойстве Tag. What a button chooses is written in its Tag. }
procedure TMainForm.SetUpButtons;
var
  i: integer;
  button: TSpeedButton;
begin
  for i := 0 to ComponentCount - 1 do
    if Components[i] is TSpeedButton then
    begin
      button := TSpeedButton(Components[i]);
      if button.Parent = ThicknessPanel then
      begin
        thicknessButtons[button.Tag] := button;
        DrawThicknessIcon(button.Glyph, button.Tag);
      end
      else if button.Parent = FillingPanel then
      begin
        fillingButtons[TFilling(button.Tag)] := button;
        DrawFillingIcon(button.Glyph, TFilling(button.Tag));
      end
      else
      begin
        toolButtons[TTool(button.Tag)] := button;
        DrawToolIcon(button.Glyph, TTool(button.Tag));
        button.Hint := button.Hint + ' (' + ToolKeys[TTool(button.Tag)] + ')';
      end;
    end;
end;

procedure TMainForm.ChooseTool(newTool: TTool);
begin
  FinishWork;
  if tool <> tlPicker then
    formerTool := tool;
  tool := newTool;
  toolButtons[tool].Down := True;
  ThicknessPanel.Visible := tool in ToolsWithThickness;
  FillingPanel.Visible := tool in ToolsWithFilling;
  StatusBar.Panels[AdvicePart].Text := Advice[tool];
end;

procedure TMainForm.ChooseThickness(newThickness: TThickness);
begin
  thickness := newThickness;
  thicknessButtons[thickness].Down := True;
end;

procedure TMainForm.ChooseFilling(newFilling: TFilling);
begin
  filling := newFilling;
  fillingButtons[filling].Down := True;
end;

procedure TMainForm.ToolButtonClick(Sender: TObject);
begin
  ChooseTool(TTool((Sender as TSpeedButton).Tag));
end;

procedure TMainForm.ThicknessButtonClick(Sender: TObject);
begin
  ChooseThickness((Sender as TSpeedButton).Tag);
end;

procedure TMainForm.FillingButtonClick(Sender: TObject);
begin
  ChooseFilling(TFilling((Sender as TSpeedButton).Tag));
end;

{ Цвета. Colours. }

procedure TMainForm.ChooseColors(newInk, newPaper: TColor);
begin
  ink := newInk;
  paper := newPaper;
  TextEdit.Font.Color := ink;
  { Иначе белых букв не видно. White letters would not show otherwise. }
  if ink = clWhite then
    TextEdit.Color := clGray
  else
    TextEdit.Color := clWhite;
  ColorsBox.Invalidate;
end;

procedure TMainForm.ChooseColor(newColor: TColor; isSecond: boolean);
begin
  if isSecond then
    ChooseColors(ink, newColor)
  else
    ChooseColors(newColor, paper);
end;

procedure TMainForm.ChooseSwatch(number: integer; isSecond: boolean);
begin
  swatch := number;
  ChooseColor(swatches[swatch], isSecond);
end;

procedure DrawSwatch(canvas: TCanvas; left, top: integer; color: TColor);
begin
  canvas.Pen.Color := clGray;
  canvas.Brush.Color := clWhite;
  canvas.Rectangle(Bounds(left, top, SwatchSide - 1, SwatchSide - 1));
  canvas.Brush.Color := color;
  canvas.FillRect(Bounds(left + 2, top + 2, SwatchSide - 5, SwatchSide - 5));
end;

procedure TMainForm.ColorsBoxPaint(Sender: TObject);
const
  Inset = 5;
begin
  ColorsBox.Canvas.Pen.Color := clGray;
  ColorsBox.Canvas.Brush.Color := clBtnFace;
  ColorsBox.Canvas.Rectangle(0, 0, ColorsBox.Width - 1, ColorsBox.Height - 1);
  DrawSwatch(ColorsBox.Canvas, SwatchSide - Inset, SwatchSide - Inset, paper);
  DrawSwatch(ColorsBox.Canvas, Inset, Inset, ink);
end;

procedure TMainForm.PaletteBoxPaint(Sender: TObject);
var
  i: integer;
begin
  for i := 0 to High(swatches) do
    DrawSwatch(PaletteBox.Canvas, (i mod PaletteColumns) * SwatchSide, (i div PaletteColumns) * SwatchSide, swatches[i]);
end;

procedure TMainForm.PaletteBoxMouseDown(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
begin
  ChooseSwatch((Y div SwatchSide) * PaletteColumns + X div SwatchSide, Button = mbRight);
  isDoubleClick := (Button = mbLeft) and (ssDouble in Shift);
end;

{ Двойной щелчок меняет цвет клетки. A double click changes a cell's colour. }
procedure TMainForm.PaletteBoxMouseUp(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
begin
  if not isDoubleClick then
    Exit;
  isDoubleClick := False;
  ColorItemClick(Sender);
  swatches[swatch] := ink;
  PaletteBox.Invalidate;
end;

procedure TMainForm.ColorItemClick(Sender: TObject);
begin
  ColorDialog.Color := ink;
  if ColorDialog.Execute then
    ChooseColors(ColorDialog.Color, paper);
end;

procedure TMainForm.SwapItemClick(Sender: TObject);
begin
  ChooseColors(paper, ink);
end;

{ Лист. The sheet. }

function TMainForm.PictureName: string;
begin
  if drawing.fileName = '' then
    Result := 'Безымянный'
  else
    Result := ExtractFileName(drawing.fileName);
end;

procedure TMainForm.ShowDrawing;
begin
  Caption := PictureName + ' - Paint';
  Sheet.Width := drawing.bitmap.Width;
  Sheet.Height := drawing.bitmap.Height;
  Sheet.Invalidate;
  UndoItem.Enabled := drawing.CanUndo;
  RedoItem.Enabled := drawing.CanRedo;
  ShowPlace;
end;

{ Пока фигуру тянут, показан её размер, а не рисунка. While a figure is dragged, its size is shown, not the picture's. }
procedure TMainForm.ShowPlace;
var
  size: TPoint;
begin
  if isDrawing and (tool in Figures) then
    size := Point(Abs(stroke.last.X - stroke.start.X) + 1, Abs(stroke.last.Y - stroke.start.Y) + 1)
  else
    size := Point(Sheet.Width, Sheet.Height);
  StatusBar.Panels[PlacePart].Text := Format('%d, %d', [aim.X, aim.Y]);
  StatusBar.Panels[SizePart].Text := Format('%d x %d', [size.X, size.Y]);
end;

procedure TMainForm.SheetPaint(Sender: TObject);
const
  Arm = 8;
begin
  Sheet.Canvas.Draw(0, 0, drawing.bitmap);
  if not showsAim then
    Exit;
  Sheet.Canvas.Pen.Mode := pmNot;
  Sheet.Canvas.Polyline([Point(aim.X - Arm, aim.Y), Point(aim.X + Arm + 1, aim.Y)]);
  Sheet.Canvas.Polyline([Point(aim.X, aim.Y - Arm), Point(aim.X, aim.Y + Arm + 1)]);
end;

{ Рисование. Drawing. }

{ Правая кнопка меняет цвета ролями. The right button makes the colours change roles. }
procedure TMainForm.StartStroke(isSecond: boolean);
begin
  stroke.tool := tool;
  stroke.thickness := thickness;
  stroke.filling := filling;
  stroke.ink := IfThen(isSecond, paper, ink);
  stroke.paper := IfThen(isSecond, ink, paper);
  stroke.start := aim;
  stroke.last := aim;
  drawing.Remember;
  DrawStroke(drawing.bitmap.Canvas, stroke, aim);
  isDrawing := tool <> tlFill;
  SprayTimer.Enabled := tool = tlSpray;
  ShowDrawing;
end;

procedure TMainForm.PressTool(isSecond: boolean);
begin
  if TextEdit.Visible then
    FinishText
  else if tool = tlText then
    StartText
  else if tool = tlPicker then
  begin
    ChooseColor(drawing.bitmap.Canvas.Pixels[aim.X, aim.Y], isSecond);
    ChooseTool(formerTool);
  end
  else
    StartStroke(isSecond);
end;

{ Фигура тянется за мышью, потому что рисуется каждый раз поверх запомненного рисунка.
  A figure follows the mouse because each time it is drawn over the remembered picture. }
procedure TMainForm.MoveTool(place: TPoint; Shift: TShiftState);
begin
  aim := place;
  if isDrawing then
  begin
    if tool in Figures then
      drawing.bitmap.Canvas.Draw(0, 0, drawing.Remembered);
    if (tool in Figures) and (ssShift in Shift) then
      place := Straightened(stroke, place);
    DrawStroke(drawing.bitmap.Canvas, stroke, place);
    Sheet.Invalidate;
  end;
  ShowPlace;
end;

procedure TMainForm.LiftTool;
begin
  isDrawing := False;
  SprayTimer.Enabled := False;
  ShowPlace;
end;

{ Вторая кнопка посреди движения отменяет его. A second button in the middle of a stroke takes it back. }
procedure TMainForm.SheetMouseDown(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
begin
  showsAim := False;
  aim := Point(X, Y);
  if isDrawing then
    UndoItemClick(Sender)
  else
    PressTool(Button = mbRight);
end;

procedure TMainForm.SheetMouseMove(Sender: TObject; Shift: TShiftState; X, Y: Integer);
begin
  if not showsAim then
    MoveTool(Point(X, Y), Shift);
end;

procedure TMainForm.SheetMouseUp(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer);
begin
  MoveTool(Point(X, Y), Shift);
  LiftTool;
end;

procedure TMainForm.SprayTimerTimer(Sender: TObject);
begin
  MoveTool(aim, []);
end;

{ Текст. Text. }

procedure TMainForm.StartText;
const
  LeastWidth = 60;
  Padding = 3;
begin
  Sheet.Canvas.Font := TextEdit.Font;
  textCorner := Point(aim.X, aim.Y - Sheet.Canvas.TextHeight('A') div 2);
  TextEdit.SetBounds(Sheet.Left + textCorner.X - Padding, Sheet.Top + textCorner.Y - Padding,
    Max(Sheet.Width - aim.X, LeastWidth), Sheet.Canvas.TextHeight('A') + 2 * Padding);
  TextEdit.Text := '';
  TextEdit.Show;
  TextEdit.SetFocus;
end;

procedure TMainForm.FinishText;
begin
  TextEdit.Hide;
  ActiveControl := nil;
  if Trim(TextEdit.Text) = '' then
    Exit;
  drawing.Remember;
  DrawWords(drawing.bitmap.Canvas, textCorner, TextEdit.Text, TextEdit.Font);
  ShowDrawing;
end;

procedure TMainForm.TextEditKeyPress(Sender: TObject; var Key: Char);
begin
  if not (Ord(Key) in [VK_RETURN, VK_ESCAPE]) then
    Exit;
  if Ord(Key) = VK_ESCAPE then
    TextEdit.Text := '';
  Key := #0;
  FinishText;
end;

{ Перед любой командой начатое доводится до конца. Before any command, what was begun is finished. }
procedure TMainForm.FinishWork;
begin
  LiftTool;
  if TextEdit.Visible then
    FinishText;
end;

{ Клавиши. The keys. }

procedure TMainForm.StepAim(dx, dy: integer; Shift: TShiftState);
const
  LongStep = 8;
var
  step: integer;
begin
  step := IfThen(ssCtrl in Shift, 1, LongStep);
  showsAim := True;
  MoveTool(Point(EnsureRange(aim.X + dx * step, 0, Sheet.Width - 1),
    EnsureRange(aim.Y + dy * step, 0, Sheet.Height - 1)), Shift);
  Sheet.Invalidate;
end;

procedure TMainForm.FormKeyDown(Sender: TObject; var Key: Word; Shift: TShiftState);
var
  each: TTool;
begin
  case Key of
    VK_LEFT: StepAim(-1, 0, Shift);
    VK_RIGHT: StepAim(1, 0, Shift);
    VK_UP: StepAim(0, -1, Shift);
    VK_DOWN: StepAim(0, 1, Shift);
    VK_SPACE, VK_RETURN:
      if isDrawing then
        LiftTool
      else
      begin
        StepAim(0, 0, Shift);
        PressTool(False);
      end;
    VK_ESCAPE:
      if isDrawing then
        UndoItemClick(Sender);
  end;
  if ssCtrl in Shift then
    Exit;
  case Key of
    Ord('1')..Ord('4'): ChooseThickness(Key - Ord('0'));
    Ord('5')..Ord('7'): ChooseFilling(TFilling(Key - Ord('5')));
    Ord('C'): ChooseSwatch((swatch + IfThen(ssShift in Shift, High(swatches), 1)) mod Length(swatches), False);
    Ord('X'): SwapItemClick(Sender);
  end;
  for each := Low(TTool) to High(TTool) do
    if Key = Ord(ToolKeys[each]) then
      ChooseTool(each);
end;

{ Файлы. Files. }

function TMainForm.SavedAs: boolean;
begin
  FinishWork;
  SaveDialog.FileName := ChangeFileExt(PictureName, '.bmp');
  Result := SaveDialog.Execute;
  if Result then
    drawing.Save(SaveDialog.FileName);
  ShowDrawing;
end;

function TMainForm.Saved: boolean;
begin
  FinishWork;
  Result := True;
  if drawing.fileName = '' then
    Result := SavedAs
  else
    drawing.Save(drawing.fileName);
end;

{ Спрашивает о несохранённой работе. Asks about work that is not saved. }
function TMainForm.MayDiscard: boolean;
var
  question: string;
begin
  FinishWork;
  Result := True;
  question := 'Сохранить изменения в рисунке «' + PictureName + '»?';
  if drawing.isModified then
    case Application.MessageBox(PChar(question), 'Paint', MB_YESNOCANCEL or MB_ICONWARNING) of
      IDYES: Result := Saved;
      IDCANCEL: Result := False;
    end;
end;

procedure TMainForm.FormCloseQuery(Sender: TObject; var CanClose: Boolean);
begin
  CanClose := MayDiscard;
end;

procedure TMainForm.NewItemClick(Sender: TObject);
begin
  if MayDiscard then
    drawing.StartNew(NewWidth, NewHeight);
  ShowDrawing;
end;

procedure TMainForm.OpenItemClick(Sender: TObject);
begin
  if not MayDiscard or not OpenDialog.Execute then
    Exit;
  try
    drawing.Load(OpenDialog.FileName);
  except
    on problem: Exception do ShowMessage('Не удалось открыть рисунок.' + sLineBreak + problem.Message);
  end;
  ShowDrawing;
end;

procedure TMainForm.SaveItemClick(Sender: TObject);
begin
  Saved;
end;

procedure TMainForm.SaveAsItemClick(Sender: TObject);
begin
  SavedAs;
end;

procedure TMainForm.ExitItemClick(Sender: TObject);
begin
  Close;
end;

{ Остальное меню. The rest of the menu. }

procedure TMainForm.UndoItemClick(Sender: TObject);
begin
  FinishWork;
  drawing.Undo;
  ShowDrawing;
end;

procedure TMainForm.RedoItemClick(Sender: TObject);
begin
  FinishWork;
  drawing.Redo;
  ShowDrawing;
end;

procedure TMainForm.FontItemClick(Sender: TObject);
begin
  FontDialog.Font := TextEdit.Font;
  if not FontDialog.Execute then
    Exit;
  TextEdit.Font := FontDialog.Font;
  ChooseColors(FontDialog.Font.Color, paper);
end;

procedure TMainForm.PictureItemClick(Sender: TObject);
begin
  FinishWork;
  if Sender = MirrorItem then
    drawing.Mirror
  else if Sender = FlipItem then
    drawing.Flip
  else if Sender = InvertItem then
    drawing.Invert
  else
    drawing.Clear(paper);
  ShowDrawing;
end;

procedure TMainForm.SizeItemClick(Sender: TObject);
var
  across, down: integer;
begin
  FinishWork;
  across := drawing.bitmap.Width;
  down := drawing.bitmap.Height;
  if SizeForm.Ask(across, down) then
    drawing.Resize(across, down, paper);
  ShowDrawing;
end;

procedure TMainForm.KeysItemClick(Sender: TObject);
begin
  ShowMessage('Левая кнопка выбирает первый цвет и рисует им, правая - второй. ' +
    'Щелчок по двум цветам меняет их местами, двойной щелчок по палитре даёт новый цвет.' + sLineBreak + sLineBreak +
    'Стрелки водят инструмент, с Ctrl - по одной точке.' + sLineBreak +
    'Пробел опускает и поднимает его, Esc отменяет начатое.' + sLineBreak +
    'P, B, E, F, S, K, L, T, R, O - инструменты.' + sLineBreak +
    '1-4 - толщина, 5-7 - заливка фигур.' + sLineBreak +
    'C - следующий цвет, X - поменять цвета местами.');
end;

procedure TMainForm.AboutItemClick(Sender: TObject);
begin
  ShowMessage('Paint для PC 2005.' + sLineBreak + 'Написан на Delphi 7. Открывает и сохраняет рисунки BMP.');
end;

end.
