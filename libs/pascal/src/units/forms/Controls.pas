unit Controls;

{ What every control has: a part of Forms. }

interface

uses Classes, Graphics, Widgets;

const
  { The answers of a dialog }
  mrNone = 0;
  mrOk = 1;
  mrCancel = 2;
  mrAbort = 3;
  mrRetry = 4;
  mrIgnore = 5;
  mrYes = 6;
  mrNo = 7;

type
  TMouseButton = (mbLeft, mbRight, mbMiddle);
  TAlign = (alNone, alTop, alBottom, alLeft, alRight, alClient);
  TKeyEvent = procedure(Sender: TObject; var Key: Word; Shift: TShiftState) of object;
  TKeyPressEvent = procedure(Sender: TObject; var Key: Char) of object;
  TMouseEvent = procedure(Sender: TObject; Button: TMouseButton; Shift: TShiftState; X, Y: Integer) of object;
  TMouseMoveEvent = procedure(Sender: TObject; Shift: TShiftState; X, Y: Integer) of object;

  TControl = class(TComponent)
  private
    FWidget: TWidget;
    FParent: TControl;
    FFont: TFont;
    { Each kind of control calls this in place of the inherited constructor. }
    procedure CreateWidget(AOwner: TComponent; kind: TWidgetKind; w, h: integer);
    function GetInteger(which: TWidgetProperty): integer;
    procedure SetInteger(which: TWidgetProperty; value: integer);
    function GetBoolean(which: TWidgetProperty): boolean;
    procedure SetBoolean(which: TWidgetProperty; value: boolean);
    function GetChar(which: TWidgetProperty): char;
    procedure SetChar(which: TWidgetProperty; value: char);
    function GetAlignment(which: TWidgetProperty): TAlignment;
    procedure SetAlignment(which: TWidgetProperty; value: TAlignment);
    function GetText: string;
    procedure SetText(s: string); virtual;
    procedure SetParent(value: TControl);
    function GetFont: TFont;
    procedure SetFont(value: TFont);
    procedure FontChanged(Sender: TObject);
    function GetClientRect: TRect;
    { The control that this one lies in at any depth: its form, if it is on one. }
    function Outermost: TControl;
    { Called when the text has changed. }
    procedure Edited; virtual;
    procedure Fire(handler: TNotifyEvent);
  protected
    procedure SetName(value: string); override;
  public
    Align: TAlign;
    Hint: string;
    OnClick, OnDblClick: TNotifyEvent;
    OnKeyDown, OnKeyUp: TKeyEvent;
    OnKeyPress: TKeyPressEvent;
    OnMouseDown, OnMouseUp: TMouseEvent;
    OnMouseMove: TMouseMoveEvent;
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure SetBounds(l, t, w, h: integer);
    procedure Click; virtual;
    procedure Show; virtual;
    procedure Hide; virtual;
    procedure Repaint; virtual;
    procedure Refresh;
    procedure Invalidate;
    procedure Update;
    procedure SetFocus;
    function Focused: boolean;
    property Left: integer index wpLeft read GetInteger write SetInteger;
    property Top: integer index wpTop read GetInteger write SetInteger;
    property Width: integer index wpWidth read GetInteger write SetInteger;
    property Height: integer index wpHeight read GetInteger write SetInteger;
    property Color: integer index wpColor read GetInteger write SetInteger;
    property Enabled: boolean index wpEnabled read GetBoolean write SetBoolean;
    property Visible: boolean index wpVisible read GetBoolean write SetBoolean;
    property TabOrder: integer index wpTabOrder read GetInteger write SetInteger;
    property TabStop: boolean index wpTabStop read GetBoolean write SetBoolean;
    property ClientWidth: integer index wpWidth read GetInteger write SetInteger;
    property ClientHeight: integer index wpHeight read GetInteger write SetInteger;
    property ClientRect: TRect read GetClientRect;
    property Caption: string read GetText write SetText;
    property Parent: TControl read FParent write SetParent;
    property Font: TFont read GetFont write SetFont;
  end;

  TWinControl = TControl;

implementation

{ A control of no particular kind has nothing to show. }
constructor TControl.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkPaintBox, 0, 0);
end;

destructor TControl.Destroy;
begin
  SetParent(nil);
  inherited Destroy;
end;

procedure TControl.CreateWidget(AOwner: TComponent; kind: TWidgetKind; w, h: integer);
begin
  inherited Create(AOwner);
  FWidget := NewWidget(kind, Self);
  SetBounds(0, 0, w, h);
end;

function TControl.GetInteger(which: TWidgetProperty): integer;
begin
  Result := ReadProperty(FWidget, which);
end;

procedure TControl.SetInteger(which: TWidgetProperty; value: integer);
begin
  WriteProperty(FWidget, which, value);
end;

function TControl.GetBoolean(which: TWidgetProperty): boolean;
begin
  Result := boolean(ReadProperty(FWidget, which));
end;

procedure TControl.SetBoolean(which: TWidgetProperty; value: boolean);
begin
  WriteProperty(FWidget, which, Ord(value));
end;

function TControl.GetChar(which: TWidgetProperty): char;
begin
  Result := char(ReadProperty(FWidget, which));
end;

procedure TControl.SetChar(which: TWidgetProperty; value: char);
begin
  WriteProperty(FWidget, which, Ord(value));
end;

function TControl.GetAlignment(which: TWidgetProperty): TAlignment;
begin
  Result := TAlignment(ReadProperty(FWidget, which));
end;

procedure TControl.SetAlignment(which: TWidgetProperty; value: TAlignment);
begin
  WriteProperty(FWidget, which, Ord(value));
end;

function TControl.GetText: string;
begin
  Result := ReadText(FWidget);
end;

procedure TControl.SetText(s: string);
begin
  WriteText(FWidget, s);
end;

procedure TControl.SetName(value: string);
begin
  inherited SetName(value);
  WriteName(FWidget, value);
end;

procedure TControl.SetParent(value: TControl);
begin
  if value = nil then
    PlaceWidget(FWidget, NoWidget)
  else
    PlaceWidget(FWidget, value.FWidget);
  FParent := value;
end;

{ Until its own font is changed, a control shows its parent's. }
function TControl.GetFont: TFont;
begin
  if FFont = nil then
  begin
    FFont := TFont.Create;
    if Parent <> nil then
      FFont.Assign(Parent.Font);
    FFont.OnChange := FontChanged;
  end;
  Result := FFont;
end;

procedure TControl.SetFont(value: TFont);
begin
  Font.Assign(value);
end;

procedure TControl.FontChanged(Sender: TObject);
begin
  WriteFont(FWidget, FFont.Color, FFont.Size, FFont.StyleNumber, FFont.Name);
end;

function TControl.GetClientRect: TRect;
begin
  Result := Rect(0, 0, Width, Height);
end;

function TControl.Outermost: TControl;
begin
  Result := Self;
  while Result.Parent <> nil do
    Result := Result.Parent;
end;

procedure TControl.Edited;
begin
end;

procedure TControl.Fire(handler: TNotifyEvent);
begin
  if Assigned(handler) then
    handler(Self);
end;

procedure TControl.SetBounds(l, t, w, h: integer);
begin
  Left := l;
  Top := t;
  Width := w;
  Height := h;
end;

procedure TControl.Click;
begin
  Fire(OnClick);
end;

procedure TControl.Show;
begin
  Visible := True;
end;

procedure TControl.Hide;
begin
  Visible := False;
end;

procedure TControl.Repaint;
begin
end;

procedure TControl.Refresh;
begin
  Repaint;
end;

procedure TControl.Invalidate;
begin
  Repaint;
end;

procedure TControl.Update;
begin
end;

procedure TControl.SetFocus;
begin
  FocusWidget(FWidget);
end;

function TControl.Focused: boolean;
begin
  Result := HasFocus(FWidget);
end;

end.
