unit Gauges;

{ A filled strip with its percentage. }

interface

uses Classes, Forms, Widgets;

type
  { The last two are drawn as the horizontal bar. }
  TGaugeKind = (gkText, gkHorizontalBar, gkVerticalBar, gkPie, gkNeedle);

  TGauge = class(TControl)
  private
    FKind: TGaugeKind;
    procedure SetKind(value: TGaugeKind);
  public
    constructor Create(AOwner: TComponent); override;
    procedure AddProgress(step: integer);
    property Kind: TGaugeKind read FKind write SetKind;
    property MinValue: integer index 'min' read GetInteger write SetInteger;
    property MaxValue: integer index 'max' read GetInteger write SetInteger;
    property Progress: integer index 'position' read GetInteger write SetInteger;
    property PercentDone: integer index 'percent' read GetInteger;
    property ForeColor: TColor index 'foreColor' read GetInteger write SetInteger;
    property BackColor: TColor index 'backColor' read GetInteger write SetInteger;
    property ShowText: boolean index 'showText' read GetInteger write SetInteger;
  end;

implementation

function NewGauge: TWidget; external;

constructor TGauge.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewGauge, 100, 100);
  FKind := gkHorizontalBar;
end;

procedure TGauge.SetKind(value: TGaugeKind);
begin
  FKind := value;
  SetInteger('isVertical', Ord(value = gkVerticalBar));
end;

procedure TGauge.AddProgress(step: integer);
begin
  Progress := Progress + step;
end;

end.
