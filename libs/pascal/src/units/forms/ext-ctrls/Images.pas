unit Images;

{ A picture on a form: a part of Forms. }

interface

uses Classes, Canvases, Controls, Widgets;

type
  TImage = class(TControl)
  private
    FPicture: TPicture;
    procedure SetPicture(value: TPicture);
    procedure PictureChanged(Sender: TObject);
    function GetCanvas: TCanvas;
  public
    constructor Create(AOwner: TComponent); override;
    property Picture: TPicture read FPicture write SetPicture;
    property Canvas: TCanvas read GetCanvas;
    property AutoSize: boolean index wpAutoSize read GetBoolean write SetBoolean;
    property Stretch: boolean index wpStretch read GetBoolean write SetBoolean;
    property Center: boolean index wpCenter read GetBoolean write SetBoolean;
    property Transparent: boolean index wpTransparent read GetBoolean write SetBoolean;
  end;

implementation

constructor TImage.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkImage, 105, 105);
  FPicture := TPicture.Create;
  FPicture.OnChange := PictureChanged;
end;

procedure TImage.SetPicture(value: TPicture);
begin
  Picture.Assign(value);
end;

procedure TImage.PictureChanged(Sender: TObject);
begin
  if Picture.FIsFilled then
    ShowPicture(FWidget, Picture.Canvas.FSurface)
  else
    ShowPicture(FWidget, NoPicture);
  if AutoSize and Picture.FIsFilled then
    SetBounds(Left, Top, Picture.Width, Picture.Height);
end;

{ Drawing on an empty image gives it a picture of its own size. }
function TImage.GetCanvas: TCanvas;
begin
  if not Picture.FIsFilled then
    Picture.SetSize(Width, Height);
  Result := Picture.Canvas;
end;

end.
