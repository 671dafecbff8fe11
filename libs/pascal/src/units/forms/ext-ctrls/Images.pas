unit Images;

{ A picture on a form: a part of Forms. }

interface

uses Classes, Canvases, Controls, Widgets;

type
  TImage = class(TControl)
  private
    FPicture: TPicture;
    FAutoSize: boolean;
    procedure SetAutoSize(value: boolean);
    procedure FitPicture;
    procedure SetPicture(value: TPicture);
    procedure PictureChanged(Sender: TObject);
    function GetCanvas: TCanvas;
    procedure PaintNow; override;
  public
    constructor Create(AOwner: TComponent); override;
    property Picture: TPicture read FPicture write SetPicture;
    property Canvas: TCanvas read GetCanvas;
    property AutoSize: boolean read FAutoSize write SetAutoSize;
    property Stretch: boolean index 'stretch' read GetInteger write SetInteger;
    property Proportional: boolean index 'proportional' read GetInteger write SetInteger;
    property Center: boolean index 'center' read GetInteger write SetInteger;
    property Transparent: boolean index 'transparent' read GetInteger write SetInteger;
  end;

implementation

constructor TImage.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('image'), 105, 105);
  FPicture := TPicture.Create;
  FPicture.OnChange := PictureChanged;
end;

procedure TImage.SetPicture(value: TPicture);
begin
  Picture.Assign(value);
end;

procedure TImage.PictureChanged(Sender: TObject);
begin
  Picture.ShowOn(FWidget);
  FitPicture;
end;

procedure TImage.SetAutoSize(value: boolean);
begin
  FAutoSize := value;
  SetInteger('autoSize', Ord(value));
  FitPicture;
end;

procedure TImage.FitPicture;
begin
  if AutoSize and not Picture.Empty and (Align = alNone) then
    SetBounds(Left, Top, Picture.Width, Picture.Height);
end;

procedure TImage.PaintNow;
begin
  Picture.Canvas.Merged;
end;

{ Drawing on an empty image gives it a picture of its own size. }
function TImage.GetCanvas: TCanvas;
begin
  if Picture.Empty then
    Picture.SetSize(Width, Height);
  Result := Picture.Canvas;
end;

end.
