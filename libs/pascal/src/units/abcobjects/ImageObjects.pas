unit ImageObjects;

{ Objects that show pictures: a part of ABCObjects. }

interface

uses GraphABC, Figures, BaseObjects;

type
  { A negative scale mirrors it. }
  PictureABC = class(ObjectABC)
  private
    FPicture: Picture;
    { The width of what is shown, and where that starts in the picture }
    FPartWidth, FPartLeft: integer;
    FScaleX: real;
    FScaleY: real;
    procedure SetScaleX(value: real);
    procedure SetScaleY(value: real);
    function GetTransparent: boolean;
    procedure SetTransparent(value: boolean);
    function GetTransparentColor: GColor;
    procedure SetTransparentColor(value: GColor);
    procedure FitPicture;
    procedure Start(x, y, partWidth: integer; source: Picture);
  protected
    procedure SetWidth(w: integer); override;
    procedure SetHeight(h: integer); override;
    procedure CopyFrom(other: ObjectABC); override;
  public
    constructor Create(x, y: integer; source: Picture);
    constructor Create(x, y: integer; name: string);
    procedure Draw(x, y: integer); override;
    procedure ChangePicture(source: Picture); virtual;
    procedure ChangePicture(name: string);
    procedure Save(name: string);
    procedure FlipHorizontal;
    procedure FlipVertical;
    function Clone: PictureABC;
    property ScaleX: real read FScaleX write SetScaleX;
    property ScaleY: real read FScaleY write SetScaleY;
    property Transparent: boolean read GetTransparent write SetTransparent;
    property TransparentColor: GColor read GetTransparentColor write SetTransparentColor;
  end;

  { Its frames lie side by side in one picture, and count from 1. }
  MultiPictureABC = class(PictureABC)
  private
    function GetCount: integer;
    function GetCurrentPicture: integer;
    procedure SetCurrentPicture(value: integer);
  public
    constructor Create(x, y, frameWidth: integer; source: Picture);
    constructor Create(x, y, frameWidth: integer; name: string);
    procedure Add(name: string);
    procedure ChangePicture(frameWidth: integer; name: string);
    procedure NextPicture;
    procedure PrevPicture;
    function Clone: MultiPictureABC;
    property Count: integer read GetCount;
    property CurrentPicture: integer read GetCurrentPicture write SetCurrentPicture;
  end;

implementation

function Signed(size: integer; scale: real): integer;
begin
  Result := size;
  if scale < 0 then
    Result := -size;
end;

procedure CheckFrames(strip: Picture; frameWidth: integer);
begin
  if (frameWidth < 1) or (strip.Width mod frameWidth <> 0) then
    Refuse('картинка шириной ' + IntToStr(strip.Width) + ' не делится на кадры по ' + IntToStr(frameWidth),
      'a picture ' + IntToStr(strip.Width) + ' wide does not divide into frames of ' + IntToStr(frameWidth));
end;

{ PictureABC }

procedure PictureABC.SetScaleX(value: real);
begin
  FScaleX := value;
  FitPicture;
end;

procedure PictureABC.SetScaleY(value: real);
begin
  FScaleY := value;
  FitPicture;
end;

function PictureABC.GetTransparent: boolean;
begin
  Result := FPicture.Transparent;
end;

procedure PictureABC.SetTransparent(value: boolean);
begin
  FPicture.Transparent := value;
  Redraw;
end;

function PictureABC.GetTransparentColor: GColor;
begin
  Result := FPicture.TransparentColor;
end;

procedure PictureABC.SetTransparentColor(value: GColor);
begin
  FPicture.TransparentColor := value;
  Redraw;
end;

procedure PictureABC.FitPicture;
begin
  Resize(Max(Round(Abs(FScaleX) * FPartWidth), 1), Max(Round(Abs(FScaleY) * FPicture.Height), 1));
end;

procedure PictureABC.Start(x, y, partWidth: integer; source: Picture);
begin
  FPicture := source;
  FPartWidth := partWidth;
  FScaleX := 1;
  FScaleY := 1;
  inherited Create(x, y, partWidth, source.Height, clBlack);
end;

procedure PictureABC.SetWidth(w: integer);
begin
  if w > 0 then
    ScaleX := Signed(w, FScaleX) / FPartWidth;
end;

procedure PictureABC.SetHeight(h: integer);
begin
  if h > 0 then
    ScaleY := Signed(h, FScaleY) / FPicture.Height;
end;

procedure PictureABC.CopyFrom(other: ObjectABC);
begin
  FPicture := PictureABC(other).FPicture;
  FPartWidth := PictureABC(other).FPartWidth;
  FPartLeft := PictureABC(other).FPartLeft;
  FScaleX := PictureABC(other).FScaleX;
  FScaleY := PictureABC(other).FScaleY;
  inherited CopyFrom(other);
end;

constructor PictureABC.Create(x, y: integer; source: Picture);
begin
  Start(x, y, source.Width, source);
end;

constructor PictureABC.Create(x, y: integer; name: string);
begin
  Create(x, y, Picture.Create(name));
end;

procedure PictureABC.Draw(x, y: integer);
var
  w, h: integer;
begin
  if FPicture = nil then
    Exit;
  w := Signed(Width, FScaleX);
  h := Signed(Height, FScaleY);
  FPicture.Draw(x + Max(-w, 0), y + Max(-h, 0), w, h, Rect(FPartLeft, 0, FPartLeft + FPartWidth, FPicture.Height));
  DrawText(x, y);
end;

procedure PictureABC.ChangePicture(source: Picture);
begin
  FPicture := source;
  FPartWidth := source.Width;
  FPartLeft := 0;
  FitPicture;
end;

procedure PictureABC.ChangePicture(name: string);
begin
  ChangePicture(Picture.Create(name));
end;

procedure PictureABC.Save(name: string);
begin
  FPicture.Save(name);
end;

procedure PictureABC.FlipHorizontal;
begin
  FPicture.FlipHorizontal;
  Redraw;
end;

procedure PictureABC.FlipVertical;
begin
  FPicture.FlipVertical;
  Redraw;
end;

function PictureABC.Clone: PictureABC;
begin
  Result := PictureABC(Clone0);
end;

{ MultiPictureABC }

function MultiPictureABC.GetCount: integer;
begin
  Result := FPicture.Width div FPartWidth;
end;

function MultiPictureABC.GetCurrentPicture: integer;
begin
  Result := FPartLeft div FPartWidth + 1;
end;

procedure MultiPictureABC.SetCurrentPicture(value: integer);
begin
  if (value < 1) or (value > Count) then
    Refuse('нет кадра номер ' + IntToStr(value) + ': есть 1..' + IntToStr(Count),
      'there is no frame number ' + IntToStr(value) + ', only 1..' + IntToStr(Count));
  FPartLeft := (value - 1) * FPartWidth;
  Redraw;
end;

constructor MultiPictureABC.Create(x, y, frameWidth: integer; source: Picture);
begin
  CheckFrames(source, frameWidth);
  Start(x, y, frameWidth, source);
end;

constructor MultiPictureABC.Create(x, y, frameWidth: integer; name: string);
begin
  Create(x, y, frameWidth, Picture.Create(name));
  Transparent := True;
end;

procedure MultiPictureABC.Add(name: string);
var
  added: Picture;
  start: integer;
begin
  added := Picture.Create(name);
  if (added.Width <> FPartWidth) or (added.Height <> FPicture.Height) then
    Refuse('картинка ' + name + ' другого размера, чем прежние кадры', 'the picture ' + name + ' differs in size from the other frames');
  start := FPicture.Width;
  FPicture.Extend(start + added.Width, added.Height);
  FPicture.CopyRect(Rect(start, 0, FPicture.Width, added.Height), added, Rect(0, 0, added.Width, added.Height));
  added.Free;
end;

procedure MultiPictureABC.ChangePicture(frameWidth: integer; name: string);
begin
  ChangePicture(name);
  CheckFrames(FPicture, frameWidth);
  FPartWidth := frameWidth;
  FitPicture;
end;

procedure MultiPictureABC.NextPicture;
begin
  CurrentPicture := CurrentPicture mod Count + 1;
end;

procedure MultiPictureABC.PrevPicture;
begin
  CurrentPicture := (CurrentPicture + Count - 2) mod Count + 1;
end;

function MultiPictureABC.Clone: MultiPictureABC;
begin
  Result := MultiPictureABC(Clone0);
end;

end.
