unit Shapes;

{ A rectangle or an ellipse that lies on a form: a part of Forms. }

interface

uses Classes, Controls, Graphics, Widgets;

type
  TShapeType = (stRectangle, stSquare, stRoundRect, stRoundSquare, stEllipse, stCircle);

  TShape = class(TControl)
  private
    FPen: TPen;
    FBrush: TBrush;
    procedure SetPen(value: TPen);
    procedure SetBrush(value: TBrush);
    procedure ToolChanged(Sender: TObject);
  public
    constructor Create(AOwner: TComponent); override;
    property Shape: TShapeType index 'shape' read GetInteger write SetInteger;
    property Pen: TPen read FPen write SetPen;
    property Brush: TBrush read FBrush write SetBrush;
  end;

implementation

constructor TShape.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('shape'), 65, 65);
  FPen := TPen.Create;
  FPen.OnChange := ToolChanged;
  FBrush := TBrush.Create;
  FBrush.OnChange := ToolChanged;
end;

procedure TShape.SetPen(value: TPen);
begin
  FPen.Assign(value);
end;

procedure TShape.SetBrush(value: TBrush);
begin
  FBrush.Assign(value);
end;

procedure TShape.ToolChanged(Sender: TObject);
begin
  SetInteger('penColor', Pen.Color);
  SetInteger('penWidth', Pen.Width);
  SetInteger('penStyle', Pen.Style);
  SetInteger('brushColor', Brush.Color);
  SetInteger('brushStyle', Brush.Style);
end;

end.
