{ Окно «О программе». The About box. }
unit AboutWindow;

interface

uses
  Classes, Graphics, Controls, Forms, StdCtrls, ExtCtrls;

type
  TAboutForm = class(TForm)
    LogoBox: TPaintBox;
    TitleLabel: TLabel;
    TextLabel: TLabel;
    Rule: TBevel;
    OkButton: TButton;
    procedure LogoBoxPaint(Sender: TObject);
  end;

var
  AboutForm: TAboutForm;

implementation

uses
  MineArt;

{$R *.dfm}

procedure TAboutForm.LogoBoxPaint(Sender: TObject);
const
  Logo: array[0..2, 0..2] of TTile = (
    (tlEmpty, tl1, tlFlag),
    (tl1, tl2, tlClosed),
    (tlMine, tlClosed, tlClosed));
var
  x, y: integer;
begin
  for y := 0 to High(Logo) do
    for x := 0 to High(Logo[y]) do
      LogoBox.Canvas.Draw(x * CellSide, y * CellSide, tiles[Logo[y, x]]);
end;

end.
