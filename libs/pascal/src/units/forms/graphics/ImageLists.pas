unit ImageLists;

{ Small pictures of one size, for tool bars and menus: a part of Forms. }

interface

uses Classes, Canvases, Graphics, Surfaces, Widgets;

type
  TImageList = class(TComponent)
  private
    { Each leaves out the colour NoPixel. }
    FImages: TList;
    function GetCount: integer;
    function NewImage(source: TBitmap; x, y: integer): TBitmap;
    function GetSelf: TImageList;
    procedure Unpack(name, base64: string);
    procedure ShowOn(widget: TWidget; i: integer);
  public
    Width, Height: integer;
    constructor Create(AOwner: TComponent); override;
    { A wide bitmap is cut into several images. Gives the number of the first. }
    function AddMasked(image: TBitmap; maskColor: TColor): integer;
    function Add(image, mask: TBitmap): integer;
    procedure Delete(i: integer);
    procedure Clear;
    procedure Draw(canvas: TCanvas; x, y, i: integer; enabled: boolean = True);
    function GetBitmap(i: integer; image: TBitmap): boolean;
    property Count: integer read GetCount;
    { A form file stores the images under this name. }
    property Bitmap: TImageList read GetSelf;
  end;

  TCustomImageList = TImageList;

implementation

const
  { No real picture is expected to have it. }
  NoPixel = $FE01FD;

constructor TImageList.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FImages := TList.Create;
  Width := 16;
  Height := 16;
end;

function TImageList.GetCount: integer;
begin
  Result := FImages.Count;
end;

function TImageList.GetSelf: TImageList;
begin
  Result := Self;
end;

{ Adds the piece of a picture that starts at x, y. }
function TImageList.NewImage(source: TBitmap; x, y: integer): TBitmap;
begin
  Result := TBitmap.Create;
  Result.SetSize(Width, Height);
  Result.Canvas.CopyRect(Result.Canvas.ClipRect, source.Canvas, Bounds(x, y, Width, Height));
  Result.TransparentColor := NoPixel;
  Result.Transparent := True;
  FImages.Add(Result);
end;

procedure TImageList.Unpack(name, base64: string);
var
  sheet: TBitmap;
  size: TPoint;
  total, across, i: integer;
begin
  sheet := TBitmap.Create;
  total := UnpackImages(sheet.Canvas.FSurface, name, base64, size);
  Width := size.X;
  Height := size.Y;
  across := Max(SurfaceWidth(sheet.Canvas.FSurface) div Width, 1);
  Charge(total, 1);
  for i := 0 to total - 1 do
    NewImage(sheet, i mod across * Width, i div across * Height);
  sheet.Free;
end;

function TImageList.AddMasked(image: TBitmap; maskColor: TColor): integer;
var
  i, pieces: integer;
begin
  Result := Count;
  pieces := Max(image.Width div Max(Width, 1), 1);
  Charge(pieces, 1);
  for i := 0 to pieces - 1 do
    NewImage(image, i * Width, 0).TransparentColor := maskColor;
end;

function TImageList.Add(image, mask: TBitmap): integer;
begin
  Result := AddMasked(image, NoPixel);
end;

procedure TImageList.Delete(i: integer);
begin
  FImages.Delete(i);
end;

procedure TImageList.Clear;
begin
  FImages.Clear;
end;

procedure TImageList.Draw(canvas: TCanvas; x, y, i: integer; enabled: boolean);
begin
  if (i >= 0) and (i < Count) then
    canvas.Draw(x, y, TBitmap(FImages[i]));
end;

function TImageList.GetBitmap(i: integer; image: TBitmap): boolean;
begin
  Result := (i >= 0) and (i < Count);
  if not Result then
    Exit;
  image.SetSize(Width, Height);
  Draw(image.Canvas, 0, 0, i);
end;

procedure TImageList.ShowOn(widget: TWidget; i: integer);
begin
  if (i >= 0) and (i < Count) then
    TBitmap(FImages[i]).ShowOn(widget)
  else
    ShowPicture(widget, NoPicture);
end;

end.
