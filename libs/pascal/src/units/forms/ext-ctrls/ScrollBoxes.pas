unit ScrollBoxes;

{ A window on controls that may take more room than it has: a part of Forms. }

interface

uses Classes, Controls, Edits, Widgets;

type
  { Its bars come and go by themselves. }
  TControlScrollBar = class
  private
    FBox: TControl;
    FField: string;
    function GetPosition: integer;
    procedure SetPosition(value: integer);
  public
    Range, Increment: integer;
    Visible, Tracking: boolean;
    property Position: integer read GetPosition write SetPosition;
  end;

  TScrollBox = class(TFieldControl)
  private
    function NewBar(field: string): TControlScrollBar;
  public
    HorzScrollBar, VertScrollBar: TControlScrollBar;
    constructor Create(AOwner: TComponent); override;
  end;

implementation

function TControlScrollBar.GetPosition: integer;
begin
  Result := FBox.GetInteger(FField);
end;

procedure TControlScrollBar.SetPosition(value: integer);
begin
  FBox.SetInteger(FField, value);
end;

constructor TScrollBox.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('scrollbox'), 185, 41);
  HorzScrollBar := NewBar('scrolledAcross');
  VertScrollBar := NewBar('scrolledDown');
end;

function TScrollBox.NewBar(field: string): TControlScrollBar;
begin
  Result := TControlScrollBar.Create;
  Result.FBox := Self;
  Result.FField := field;
  Result.Visible := True;
end;

end.
