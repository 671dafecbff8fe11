unit Series;

{ The points that a chart shows: a part of Chart. }

interface

uses Classes, Forms, Widgets;

const
  { A point of this colour has that of its series. }
  clTeeColor = $20000000;

type
  TSeriesMarks = class
  private
    FSeries: TWidgetComponent;
    function GetVisible: boolean;
    procedure SetVisible(value: boolean);
  public
    property Visible: boolean read GetVisible write SetVisible;
  end;

  TChartSeries = class(TWidgetComponent)
  private
    FChart: TControl;
    FPen: TPen;
    FMarks: TSeriesMarks;
    procedure CreateSeries(AOwner: TComponent; style: string);
    procedure SetChart(value: TControl);
    procedure PenChanged(Sender: TObject);
    function GetX(i: integer): real;
    function GetY(i: integer): real;
    procedure SetY(i: integer; value: real);
    procedure Check(i: integer);
  public
    function AddXY(x, y: real; text: string = ''; color: TColor = clTeeColor): integer;
    { Its x is the number of the points before it. }
    function Add(y: real; text: string = ''; color: TColor = clTeeColor): integer;
    function AddY(y: real; text: string = ''; color: TColor = clTeeColor): integer;
    procedure Delete(i: integer);
    procedure Clear;
    function Count: integer;
    property XValue[i: integer]: real read GetX;
    property YValue[i: integer]: real read GetY write SetY;
    property Title: string index 'caption' read GetString write SetString;
    property Active: boolean index 'visible' read GetInteger write SetInteger;
    property SeriesColor: TColor index 'color' read GetInteger write SetInteger;
    property ColorEachPoint: boolean index 'colorEachPoint' read GetInteger write SetInteger;
    property ParentChart: TControl read FChart write SetChart;
    property LinePen: TPen read FPen;
    property Marks: TSeriesMarks read FMarks;
  end;

  TLineSeries = class(TChartSeries)
    constructor Create(AOwner: TComponent); override;
  end;

  TFastLineSeries = class(TLineSeries);

  TPointSeries = class(TChartSeries)
    constructor Create(AOwner: TComponent); override;
  end;

  TAreaSeries = class(TChartSeries)
    constructor Create(AOwner: TComponent); override;
  end;

  TBarSeries = class(TChartSeries)
    constructor Create(AOwner: TComponent); override;
    function AddBar(y: real; text: string; color: TColor): integer;
  end;

  { Its bars stand upright too. }
  THorizBarSeries = class(TBarSeries);

  TPieSeries = class(TChartSeries)
    constructor Create(AOwner: TComponent); override;
    function AddPie(y: real; text: string; color: TColor): integer;
  end;

implementation

function NewSeries: TWidget; external;
function AddPoint(series: TWidget; x, y: real; text: string; hasColor: boolean; color: TColor): integer; external;
procedure DeletePoints(series: TWidget; first, count: integer); external;
function PointValue(series: TWidget; i: integer; isY: boolean): real; external;
procedure MovePoint(series: TWidget; i: integer; y: real); external;

function TSeriesMarks.GetVisible: boolean;
begin
  Result := FSeries.GetInteger('showsMarks') <> 0;
end;

procedure TSeriesMarks.SetVisible(value: boolean);
begin
  FSeries.SetInteger('showsMarks', Ord(value));
end;

{ TChartSeries }

procedure TChartSeries.CreateSeries(AOwner: TComponent; style: string);
begin
  Adopt(AOwner, NewSeries);
  SetString('style', style);
  FPen := TPen.Create;
  FPen.OnChange := PenChanged;
  FMarks := TSeriesMarks.Create;
  FMarks.FSeries := Self;
end;

procedure TChartSeries.SetChart(value: TControl);
begin
  FChart := value;
  PlaceWidget(FWidget, WidgetOf(value));
end;

procedure TChartSeries.PenChanged(Sender: TObject);
begin
  SetInteger('lineWidth', FPen.Width);
end;

procedure TChartSeries.Check(i: integer);
begin
  if (i < 0) or (i >= Count) then
    raise EListError.CreateFmt('List index out of bounds (%d)', [i]);
end;

function TChartSeries.Count: integer;
begin
  Result := GetInteger('points.length');
end;

function TChartSeries.GetX(i: integer): real;
begin
  Check(i);
  Result := PointValue(FWidget, i, False);
end;

function TChartSeries.GetY(i: integer): real;
begin
  Check(i);
  Result := PointValue(FWidget, i, True);
end;

procedure TChartSeries.SetY(i: integer; value: real);
begin
  Check(i);
  MovePoint(FWidget, i, value);
end;

function TChartSeries.AddXY(x, y: real; text: string; color: TColor): integer;
begin
  Result := AddPoint(FWidget, x, y, text, color <> clTeeColor, ColorToRGB(color));
end;

function TChartSeries.Add(y: real; text: string; color: TColor): integer;
begin
  Result := AddXY(Count, y, text, color);
end;

function TChartSeries.AddY(y: real; text: string; color: TColor): integer;
begin
  Result := Add(y, text, color);
end;

procedure TChartSeries.Delete(i: integer);
begin
  Check(i);
  DeletePoints(FWidget, i, 1);
end;

procedure TChartSeries.Clear;
begin
  DeletePoints(FWidget, 0, Count);
end;

{ Its kinds }

constructor TLineSeries.Create(AOwner: TComponent);
begin
  CreateSeries(AOwner, 'line');
end;

constructor TPointSeries.Create(AOwner: TComponent);
begin
  CreateSeries(AOwner, 'points');
end;

constructor TAreaSeries.Create(AOwner: TComponent);
begin
  CreateSeries(AOwner, 'area');
end;

constructor TBarSeries.Create(AOwner: TComponent);
begin
  CreateSeries(AOwner, 'bars');
end;

function TBarSeries.AddBar(y: real; text: string; color: TColor): integer;
begin
  Result := Add(y, text, color);
end;

constructor TPieSeries.Create(AOwner: TComponent);
begin
  CreateSeries(AOwner, 'pie');
end;

function TPieSeries.AddPie(y: real; text: string; color: TColor): integer;
begin
  Result := Add(y, text, color);
end;

end.
