unit TextObjects;

{ Captions: a part of ABCObjects. }

interface

uses GraphABC, BaseObjects;

type
  { It is as large as its text. }
  TextABC = class(ObjectABC)
  private
    FFontSize: integer;
    FTransparentBackground: boolean;
    FBackgroundColor: GColor;
    procedure SetFontSize(value: integer);
    procedure SetTransparentBackground(value: boolean);
    procedure SetBackgroundColor(value: GColor);
  protected
    procedure CopyFrom(other: ObjectABC); override;
  public
    constructor Create(x, y, size: integer; caption: string; c: GColor = clBlack);
    { Pascal ABC's order }
    constructor Create(x, y, size: integer; c: GColor; caption: string);
    procedure Draw(x, y: integer); override;
    function Clone: TextABC;
    property FontSize: integer read FFontSize write SetFontSize;
    property TransparentBackground: boolean read FTransparentBackground write SetTransparentBackground;
    property BackgroundColor: GColor read FBackgroundColor write SetBackgroundColor;
  end;

implementation

{ TextABC }

procedure TextABC.SetFontSize(value: integer);
begin
  FFontSize := value;
  Redraw;
end;

procedure TextABC.SetTransparentBackground(value: boolean);
begin
  FTransparentBackground := value;
  Redraw;
end;

procedure TextABC.SetBackgroundColor(value: GColor);
begin
  FBackgroundColor := value;
  Redraw;
end;

procedure TextABC.CopyFrom(other: ObjectABC);
begin
  FFontSize := TextABC(other).FFontSize;
  FTransparentBackground := TextABC(other).FTransparentBackground;
  FBackgroundColor := TextABC(other).FBackgroundColor;
  inherited CopyFrom(other);
end;

constructor TextABC.Create(x, y, size: integer; caption: string; c: GColor);
begin
  FFontSize := size;
  FText := caption;
  FTransparentBackground := True;
  FBackgroundColor := clWhite;
  inherited Create(x, y, 1, 1, c);
end;

constructor TextABC.Create(x, y, size: integer; c: GColor; caption: string);
begin
  Create(x, y, size, caption, c);
end;

procedure TextABC.Draw(x, y: integer);
begin
  UseFont(FFontSize, Color);
  FWidth := Max(TextWidth(Text), 1);
  FHeight := TextHeight(Text);
  SetBrushColor(FBackgroundColor);
  SetBrushStyle(bsSolid);
  if FTransparentBackground then
    SetBrushStyle(bsClear);
  TextOut(x, y, Text);
end;

function TextABC.Clone: TextABC;
begin
  Result := TextABC(Clone0);
end;

end.
