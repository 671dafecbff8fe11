unit Edits;

{ Text that the user types: a part of Forms. }

interface

uses Classes, Clipbrd, Controls, Widgets;

type
  TEditCharCase = (ecNormal, ecUpperCase, ecLowerCase);

  { A white box with a thin edge }
  TFieldControl = class(TControl)
  public
    property BorderStyle: TBorderStyle index 'hasBorder' read GetInteger write SetInteger;
  end;

  TCustomEdit = class(TFieldControl)
  private
    function GetText: string; override;
    procedure SetText(s: string); override;
    function GetSelText: string;
    procedure SetSelText(s: string);
    procedure HandleEvent(event: TEvent); override;
  protected
    procedure Change; virtual;
  public
    OnChange: TNotifyEvent;
    procedure Clear; virtual;
    procedure SelectAll;
    procedure ClearSelection;
    procedure CopyToClipboard;
    procedure CutToClipboard;
    procedure PasteFromClipboard;
    procedure Undo;
    function GetTextLen: integer;
    property Text: string read GetText write SetText;
    property ReadOnly: boolean index 'readOnly' read GetInteger write SetInteger;
    property MaxLength: integer index 'maxLength' read GetInteger write SetInteger;
    property Modified: boolean index 'modified' read GetInteger write SetInteger;
    property CanUndo: boolean index 'canUndo' read GetInteger;
    property SelStart: integer index 'selStart' read GetInteger write SetInteger;
    property SelLength: integer index 'selLength' read GetInteger write SetInteger;
    property SelText: string read GetSelText write SetSelText;
    property HideSelection: boolean index 'hideSelection' read GetInteger write SetInteger;
    property AutoSelect: boolean index 'autoSelect' read GetInteger write SetInteger;
    property AutoSize: boolean index 'autoSize' read GetInteger write SetInteger;
    property Alignment: TAlignment index 'alignment' read GetInteger write SetInteger;
    property CharCase: TEditCharCase index 'charCase' read GetInteger write SetInteger;
    property PasswordChar: char index 'passwordChar' read GetInteger write SetInteger;
  end;

  TEdit = class(TCustomEdit)
    constructor Create(AOwner: TComponent); override;
  end;

implementation

procedure UndoEdit(widget: TWidget); external;

{ TCustomEdit }

function TCustomEdit.GetText: string;
begin
  Result := GetString('text');
end;

procedure TCustomEdit.SetText(s: string);
begin
  if s = Text then
    Exit;
  SetString('text', s);
  Change;
end;

function TCustomEdit.GetSelText: string;
begin
  Result := GetString('selText');
end;

procedure TCustomEdit.SetSelText(s: string);
begin
  SetString('selText', s);
  Change;
end;

function TCustomEdit.GetTextLen: integer;
begin
  Result := Length(Text);
end;

procedure TCustomEdit.Change;
begin
  Fire(OnChange);
end;

procedure TCustomEdit.HandleEvent(event: TEvent);
begin
  if event.Kind = ekChange then
    Change
  else
    inherited HandleEvent(event);
end;

procedure TCustomEdit.Clear;
begin
  Text := '';
end;

procedure TCustomEdit.SelectAll;
begin
  SelStart := 0;
  SelLength := GetTextLen;
end;

procedure TCustomEdit.ClearSelection;
begin
  if SelLength > 0 then
    SelText := '';
end;

procedure TCustomEdit.CopyToClipboard;
begin
  if SelLength > 0 then
    Clipboard.AsText := SelText;
end;

procedure TCustomEdit.CutToClipboard;
begin
  CopyToClipboard;
  if not ReadOnly then
    ClearSelection;
end;

procedure TCustomEdit.PasteFromClipboard;
begin
  if not ReadOnly and Clipboard.HasFormat(CF_TEXT) then
    SelText := Clipboard.AsText;
end;

procedure TCustomEdit.Undo;
begin
  if not CanUndo then
    Exit;
  UndoEdit(FWidget);
  Change;
end;

{ TEdit }

constructor TEdit.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('edit'), 121, 21);
end;

end.
