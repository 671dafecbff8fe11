unit LabeledEdits;

{ An edit with a label of its own: a part of Forms. }

interface

uses Classes, Controls, Edits, Labels, Widgets;

type
  TLabelPosition = (lpAbove, lpBelow, lpLeft, lpRight);

  TBoundLabel = class(TLabel)
    constructor Create(AOwner: TComponent); override;
  end;

  TLabeledEdit = class(TCustomEdit)
  private
    FLabel: TBoundLabel;
    procedure SetVisible(value: boolean); override;
    function GetOfLabel(which: string): integer;
    procedure SetOfLabel(which: string; value: integer);
  protected
    procedure SetParent(value: TControl); override;
  public
    constructor Create(AOwner: TComponent); override;
    property EditLabel: TBoundLabel read FLabel;
    property LabelPosition: TLabelPosition index 'side' read GetOfLabel write SetOfLabel;
    property LabelSpacing: integer index 'spacing' read GetOfLabel write SetOfLabel;
  end;

implementation

constructor TBoundLabel.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('boundlabel'), 0, 13);
end;

constructor TLabeledEdit.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('edit'), 121, 21);
  FLabel := TBoundLabel.Create(Self);
  WriteWidget(FLabel.FWidget, 'edit', FWidget);
end;

procedure TLabeledEdit.SetParent(value: TControl);
begin
  inherited SetParent(value);
  FLabel.Parent := value;
end;

procedure TLabeledEdit.SetVisible(value: boolean);
begin
  inherited SetVisible(value);
  FLabel.Visible := value;
end;

function TLabeledEdit.GetOfLabel(which: string): integer;
begin
  Result := FLabel.GetInteger(which);
end;

procedure TLabeledEdit.SetOfLabel(which: string; value: integer);
begin
  FLabel.SetInteger(which, value);
end;

end.
