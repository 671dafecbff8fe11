{ Правила, каждое со своей картинкой. The rules, each with its picture. }
unit RulesWindow;

interface

uses
  Classes, Graphics, Controls, Forms, StdCtrls, ExtCtrls;

type
  TRulesForm = class(TForm)
    TilesBox: TPaintBox;
    DigLabel: TLabel;
    NumberLabel: TLabel;
    FlagLabel: TLabel;
    KeysLabel: TLabel;
    OkButton: TButton;
    procedure TilesBoxPaint(Sender: TObject);
  end;

var
  RulesForm: TRulesForm;

implementation

uses
  MineArt;

{$R *.dfm}

procedure TRulesForm.TilesBoxPaint(Sender: TObject);
const
  Samples: array[0..3] of TTile = (tlMine, tl2, tlFlag, tlClosed);
  RowHeight = 2 * CellSide;
var
  row: integer;
begin
  for row := 0 to High(Samples) do
    TilesBox.Canvas.Draw(0, row * RowHeight, tiles[Samples[row]]);
  DrawBevel(TilesBox.Canvas, Bounds(0, High(Samples) * RowHeight, CellSide, CellSide), 2, clBlue, clBlue);
end;

end.
