/** A form with one of each control. */
export const SHOWCASE_USES = 'Grids, ComCtrls, Spin, Mask, CheckLst, Gauges, Chart';

const at = (left, top, width, height) =>
  `Left = ${left}; Top = ${top}; Width = ${width}; Height = ${height};`;
const LINES = "('один' 'два' 'три' 'четыре' 'пять' 'шесть' 'семь' 'восемь' 'девять' 'десять')";

export const SHOWCASE = `ClientWidth = 760; ClientHeight = 520; Menu = Menu1; PopupMenu = Popup; ShowHint = True; OnCreate = Fill;
object Menu1: TMainMenu; object File1: TMenuItem; Caption = '&Файл';
  object Open1: TMenuItem; Caption = 'Открыть…'; ShortCut = 16463; end;
  object More: TMenuItem; Caption = 'Ещё'; object Sub: TMenuItem; Caption = 'Раз'; RadioItem = True; Checked = True; end; end;
  object N1: TMenuItem; Caption = '-'; end;
  object Tick: TMenuItem; Caption = 'Сетка'; AutoCheck = True; Checked = True; end;
  object Off: TMenuItem; Caption = 'Печать'; Enabled = False; end; end;
  object Help1: TMenuItem; Caption = 'Справка'; end; end;
object Popup: TPopupMenu; object Copy1: TMenuItem; Caption = 'Копировать'; end; end;
object Tools: TToolBar; ${at(0, 0, 760, 29)} ShowCaptions = True; ButtonWidth = 60;
  object T1: TToolButton; Left = 0; Caption = 'Новый'; end;
  object T2: TToolButton; Left = 60; Width = 8; Style = tbsSeparator; end;
  object T3: TToolButton; Left = 68; Caption = 'Жирный'; Style = tbsCheck; Down = True; end; end;
object Status: TStatusBar; Panels = < item Text = 'Готово'; Width = 120; end item Text = 'Строка 1'; end>; end;
object Grid: TStringGrid; ${at(8, 36, 300, 130)} ColCount = 9; RowCount = 20; DefaultRowHeight = 18;
  Options = [goFixedVertLine, goFixedHorzLine, goVertLine, goHorzLine, goEditing, goColSizing, goTabs]; ColWidths = (30 80); end;
object Memo: TMemo; ${at(316, 36, 140, 130)} ScrollBars = ssBoth; Lines.Strings = ('Очень длинная строка, которая не помещается' 'вторая'); end;
object List: TListBox; ${at(464, 36, 100, 100)} Items.Strings = ${LINES}; ItemIndex = 2; end;
object Ticks: TCheckListBox; ${at(572, 36, 100, 100)} Items.Strings = ${LINES}; end;
object Combo: TComboBox; ${at(464, 144, 100, 21)} Items.Strings = ${LINES}; Text = 'свой'; end;
object Choice: TComboBox; ${at(572, 144, 100, 21)} Style = csDropDownList; ItemIndex = 1; Items.Strings = ${LINES}; end;
object Group: TRadioGroup; ${at(8, 172, 150, 70)} Caption = 'Размер'; Columns = 2; ItemIndex = 1; Items.Strings = ('S' 'M' 'L'); end;
object Named: TLabeledEdit; ${at(168, 188, 100, 21)} EditLabel.Caption = 'Фамилия'; Text = 'Иванов'; Hint = 'Как в паспорте'; end;
object Date1: TMaskEdit; ${at(168, 218, 100, 21)} EditMask = '!99/99/0000;1;_'; end;
object Number: TSpinEdit; ${at(276, 188, 60, 22)} MaxValue = 9; Value = 3; end;
object Count1: TEdit; ${at(276, 218, 44, 21)} end;
object Steps: TUpDown; Associate = Count1; Position = 5; end;
object Bar: TScrollBar; ${at(346, 176, 150, 17)} Position = 30; end;
object Track: TTrackBar; ${at(346, 200, 150, 40)} Position = 4; end;
object Progress: TProgressBar; ${at(506, 176, 150, 17)} Position = 60; end;
object Gauge: TGauge; ${at(506, 204, 150, 24)} Progress = 50; ForeColor = clNavy; end;
object Round1: TShape; ${at(684, 36, 65, 50)} Shape = stCircle; Brush.Color = clYellow; Pen.Width = 3; end;
object Line: TBevel; ${at(684, 96, 65, 40)} Shape = bsFrame; end;
object Yes: TBitBtn; ${at(674, 144, 78, 25)} Kind = bkOK; end;
object No: TBitBtn; ${at(674, 176, 78, 25)} Kind = bkCancel; end;
object Speed: TSpeedButton; ${at(674, 208, 30, 25)} GroupIndex = 1; Down = True; Caption = 'A'; end;
object Pages: TPageControl; ${at(8, 250, 240, 130)} ActivePage = Second;
  object First: TTabSheet; Caption = 'Общие'; object Rich: TRichEdit; Align = alClient; end; end;
  object Second: TTabSheet; Caption = 'Вид';
    object Third: TCheckBox; ${at(8, 8, 120, 17)} Caption = 'Отчасти'; AllowGrayed = True; State = cbGrayed; end;
    object Sunk: TPanel; Align = alBottom; BevelOuter = bvLowered; Caption = 'Панель'; end; end; end;
object Box: TScrollBox; ${at(8, 388, 140, 100)} object Far: TButton; ${at(100, 70, 90, 40)} Caption = 'Далеко'; end; end;
object Player: TMediaPlayer; ${at(156, 388, 92, 100)} end;
object Lines: TChart; ${at(256, 250, 270, 240)} Title.Text.Strings = ('Продажи');
  object Bars: TBarSeries; Title = 'План'; Marks.Visible = True; end; object Curve: TLineSeries; Title = 'Факт'; end; end;
object Shares: TChart; ${at(532, 250, 220, 240)} object Pie: TPieSeries; end; end;`;

export const SHOWCASE_HANDLERS = {
  Fill: `for n := 1 to 5 do begin
    Grid.Cells[n, 0] := 'Столбец ' + IntToStr(n); Grid.Cells[0, n] := IntToStr(n); Grid.Cells[n, n] := IntToStr(n * n);
    Bars.Add(n * n, '', clTeeColor); Curve.AddXY(n - 1, 20 - 3 * n); Pie.AddPie(n, Chr(64 + n), clTeeColor) end;
    Ticks.Checked[1] := True`,
};
