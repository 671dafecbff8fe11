unit Chart;

{ A flat chart of lines, points, bars or a pie. }

interface

uses Classes, Forms, Series, Widgets;

type
  { A chart's title, an axis's title or the legend: one text and one flag of a widget. }
  TChartText = class
  private
    FHolder: TWidgetComponent;
    FFlag: string;
    FLines: TStringList;
    constructor CreateFor(holder: TWidgetComponent; flag: string);
    procedure LinesChanged(Sender: TObject);
    function GetLines: TStrings;
    function GetCaption: string;
    procedure SetCaption(value: string);
    function GetVisible: boolean;
    procedure SetVisible(value: boolean);
  public
    property Text: TStrings read GetLines;
    property Caption: string read GetCaption write SetCaption;
    property Visible: boolean read GetVisible write SetVisible;
  end;

  TChartAxis = class(TWidgetComponent)
  private
    FTitle: TChartText;
  public
    constructor Create(AOwner: TComponent); override;
    procedure SetMinMax(least, most: real);
    property Automatic: boolean index 'automatic' read GetInteger write SetInteger;
    property Minimum: real index 'minimum' read GetReal write SetReal;
    property Maximum: real index 'maximum' read GetReal write SetReal;
    property Title: TChartText read FTitle;
  end;

  TChart = class(TControl)
  private
    FTitle, FLegend: TChartText;
    FLeftAxis, FBottomAxis: TChartAxis;
    function GetSeries(i: integer): TChartSeries;
    procedure AddPart(part: TComponent); override;
  public
    View3D: boolean;
    constructor Create(AOwner: TComponent); override;
    procedure AddSeries(series: TChartSeries);
    procedure RemoveAllSeries;
    function SeriesCount: integer;
    property Series[i: integer]: TChartSeries read GetSeries; default;
    property SeriesList[i: integer]: TChartSeries read GetSeries;
    property Title: TChartText read FTitle;
    property Legend: TChartText read FLegend;
    property LeftAxis: TChartAxis read FLeftAxis;
    property BottomAxis: TChartAxis read FBottomAxis;
  end;

implementation

function NewChart: TWidget; external;
function NewAxis: TWidget; external;

{ TChartText }

constructor TChartText.CreateFor(holder: TWidgetComponent; flag: string);
begin
  FHolder := holder;
  FFlag := flag;
  FLines := TStringList.Create;
  FLines.OnChange := LinesChanged;
end;

procedure TChartText.LinesChanged(Sender: TObject);
begin
  FHolder.SetString('caption', Caption);
end;

function TChartText.GetLines: TStrings;
begin
  Result := FLines;
end;

function TChartText.GetCaption: string;
begin
  Result := Trim(FLines.Text);
end;

procedure TChartText.SetCaption(value: string);
begin
  FLines.Text := value;
end;

function TChartText.GetVisible: boolean;
begin
  Result := FHolder.GetInteger(FFlag) <> 0;
end;

procedure TChartText.SetVisible(value: boolean);
begin
  FHolder.SetInteger(FFlag, Ord(value));
end;

{ TChartAxis }

constructor TChartAxis.Create(AOwner: TComponent);
begin
  Adopt(AOwner, NewAxis);
  FTitle := TChartText.CreateFor(Self, 'visible');
end;

procedure TChartAxis.SetMinMax(least, most: real);
begin
  Automatic := False;
  Minimum := least;
  Maximum := most;
end;

{ TChart }

constructor TChart.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewChart, 400, 250);
  FTitle := TChartText.CreateFor(Self, 'showsTitle');
  FLegend := TChartText.CreateFor(Self, 'showsLegend');
  FLeftAxis := TChartAxis.Create(Self);
  FBottomAxis := TChartAxis.Create(Self);
  WriteWidget(FWidget, 'leftAxis', FLeftAxis.FWidget);
  WriteWidget(FWidget, 'bottomAxis', FBottomAxis.FWidget);
end;

procedure TChart.AddPart(part: TComponent);
begin
  if part is TChartSeries then
    AddSeries(TChartSeries(part))
  else
    inherited AddPart(part);
end;

procedure TChart.AddSeries(series: TChartSeries);
begin
  series.ParentChart := Self;
end;

procedure TChart.RemoveAllSeries;
var
  i: integer;
begin
  Charge(SeriesCount, 1);
  for i := SeriesCount - 1 downto 0 do
    Series[i].ParentChart := nil;
end;

function TChart.SeriesCount: integer;
begin
  Result := ChildCount(FWidget);
end;

function TChart.GetSeries(i: integer): TChartSeries;
begin
  if (i < 0) or (i >= SeriesCount) then
    raise EListError.CreateFmt('List index out of bounds (%d)', [i]);
  Result := OwnerOf(ChildAt(FWidget, i)) as TChartSeries;
end;

end.
