unit Buttons;

{ Push buttons: a part of Forms. }

interface

uses Classes, Actions, Canvases, Controls, Widgets;

type
  TButtonLayout = (blGlyphLeft, blGlyphRight, blGlyphTop, blGlyphBottom);
  TBitBtnKind = (bkCustom, bkOK, bkCancel, bkHelp, bkYes, bkNo, bkClose, bkAbort, bkRetry, bkIgnore, bkAll);

  TButtonControl = class(TControl)
  private
    FGlyph: TBitmap;
    function GetGlyph: TBitmap;
    procedure SetGlyph(value: TBitmap);
    procedure GlyphChanged(Sender: TObject);
  public
    constructor Create(AOwner: TComponent); override;
    property Action: TBasicAction read FAction write SetAction;
    property WordWrap: boolean index 'wordWrap' read GetInteger write SetInteger;
    property Glyph: TBitmap read GetGlyph write SetGlyph;
    property NumGlyphs: integer index 'numGlyphs' read GetInteger write SetInteger;
    property Layout: TButtonLayout index 'layout' read GetInteger write SetInteger;
    property Spacing: integer index 'spacing' read GetInteger write SetInteger;
  end;

  TButton = class(TButtonControl)
    { Unless it is mrNone, a click gives the button's form this answer. }
    ModalResult: TModalResult;
    procedure Click; override;
    property Default: boolean index 'isDefault' read GetInteger write SetInteger;
    property Cancel: boolean index 'isCancel' read GetInteger write SetInteger;
  end;

  TBitBtn = class(TButton)
  private
    FKind: TBitBtnKind;
    procedure SetKind(value: TBitBtnKind);
  public
    procedure Click; override;
    property Kind: TBitBtnKind read FKind write SetKind;
  end;

  { Of the buttons with one GroupIndex other than 0, the last to be clicked stays down. }
  TSpeedButton = class(TButtonControl)
  private
    function GetDown: boolean;
    procedure SetDown(value: boolean);
    procedure Clicked; override;
  public
    GroupIndex: integer;
    AllowAllUp, Transparent: boolean;
    constructor Create(AOwner: TComponent); override;
    property Down: boolean read GetDown write SetDown;
    property Flat: boolean index 'flat' read GetInteger write SetInteger;
  end;

implementation

uses Forms;

{ TButtonControl }

constructor TButtonControl.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('button'), 75, 25);
end;

function TButtonControl.GetGlyph: TBitmap;
begin
  if FGlyph = nil then
  begin
    FGlyph := TBitmap.Create;
    FGlyph.OnChange := GlyphChanged;
  end;
  Result := FGlyph;
end;

procedure TButtonControl.SetGlyph(value: TBitmap);
begin
  Glyph.Assign(value);
end;

procedure TButtonControl.GlyphChanged(Sender: TObject);
begin
  FGlyph.ShowOn(FWidget);
end;

{ TButton }

procedure TButton.Click;
begin
  if (ModalResult <> mrNone) and (GetParentForm(Self) <> nil) then
    GetParentForm(Self).ModalResult := ModalResult;
  inherited Click;
end;

{ TBitBtn }

procedure TBitBtn.SetKind(value: TBitBtnKind);
const
  Captions: array[TBitBtnKind] of string =
    ('', 'OK', 'Cancel', '&Help', '&Yes', '&No', '&Close', 'Abort', '&Retry', '&Ignore', '&All');
  Answers: array[TBitBtnKind] of TModalResult =
    (mrNone, mrOk, mrCancel, mrNone, mrYes, mrNo, mrNone, mrAbort, mrRetry, mrIgnore, mrAll);
begin
  FKind := value;
  if value = bkCustom then
    Exit;
  if Caption = '' then
    Caption := Captions[value];
  ModalResult := Answers[value];
  Default := value in [bkOK, bkYes];
  Cancel := value in [bkCancel, bkNo];
  if value in [bkOK, bkYes, bkAll] then
    SetString('symbol', 'tick')
  else if value in [bkCancel, bkNo, bkClose, bkAbort] then
    SetString('symbol', 'cross')
  else
    SetString('symbol', '');
end;

procedure TBitBtn.Click;
begin
  if (Kind = bkClose) and (GetParentForm(Self) <> nil) then
    GetParentForm(Self).Close
  else
    inherited Click;
end;

{ TSpeedButton }

constructor TSpeedButton.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('button'), 23, 22);
  TabStop := False;
end;

function TSpeedButton.GetDown: boolean;
begin
  Result := GetInteger('checked') <> 0;
end;

procedure TSpeedButton.SetDown(value: boolean);
var
  i: integer;
begin
  value := value and (GroupIndex <> 0);
  if value and (Parent <> nil) then
  begin
    Charge(Parent.ControlCount, 1);
    for i := 0 to Parent.ControlCount - 1 do
      if (Parent.Controls[i] is TSpeedButton) and (TSpeedButton(Parent.Controls[i]).GroupIndex = GroupIndex) then
        Parent.Controls[i].SetInteger('checked', Ord(False));
  end;
  SetInteger('checked', Ord(value));
end;

procedure TSpeedButton.Clicked;
begin
  if GroupIndex <> 0 then
    Down := not (Down and AllowAllUp);
end;

end.
