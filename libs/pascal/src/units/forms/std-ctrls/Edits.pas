unit Edits;

{ Text that the user types, on one line or on many: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TEdit = class(TControl)
  private
    procedure SetText(s: string); override;
    procedure Edited; override;
  public
    OnChange: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    procedure Clear;
    property Text: string read GetText write SetText;
    property ReadOnly: boolean index wpReadOnly read GetBoolean write SetBoolean;
    property MaxLength: integer index wpMaxLength read GetInteger write SetInteger;
    property SelStart: integer index wpSelStart read GetInteger write SetInteger;
    property Alignment: TAlignment index wpAlignment read GetAlignment write SetAlignment;
    property PasswordChar: char index wpPasswordChar read GetChar write SetChar;
  end;

  TMemo = class(TEdit)
  private
    FLines: TControlLines;
    function GetLines: TStrings;
    procedure SetLines(value: TStrings);
    procedure Edited; override;
  public
    constructor Create(AOwner: TComponent); override;
    property Lines: TStrings read GetLines write SetLines;
    property WordWrap: boolean index wpWordWrap read GetBoolean write SetBoolean;
  end;

implementation

{ TEdit }

constructor TEdit.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkEdit, 121, 21);
end;

procedure TEdit.SetText(s: string);
begin
  if s = Text then
    Exit;
  WriteText(FWidget, s);
  Edited;
end;

procedure TEdit.Edited;
begin
  Fire(OnChange);
end;

procedure TEdit.Clear;
begin
  Text := '';
end;

{ TMemo }

constructor TMemo.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, wkMemo, 185, 89);
  FLines := TControlLines.Create(FWidget);
end;

function TMemo.GetLines: TStrings;
begin
  Result := FLines;
end;

procedure TMemo.SetLines(value: TStrings);
begin
  FLines.Assign(value);
end;

procedure TMemo.Edited;
begin
  FLines.ReadBack;
  inherited Edited;
end;

end.
