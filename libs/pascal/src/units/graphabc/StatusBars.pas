unit StatusBars;

{ The strip of text under the window: a part of GraphABC. }

interface

type
  GraphABCStatusPanel = class
  private
    FIndex: integer;
    function GetText: string;
    procedure SetText(value: string);
  public
    property Text: string read GetText write SetText;
  end;

  GraphABCStatus = class(GraphABCStatusPanel)
  private
    function GetCount: integer;
    procedure SetCount(value: integer);
    function GetPanel(index: integer): GraphABCStatusPanel;
  public
    procedure Show;
    procedure Hide;
    property PanelsCount: integer read GetCount write SetCount;
    property Items[index: integer]: GraphABCStatusPanel read GetPanel; default;
  end;

var
  StatusBar: GraphABCStatus;

implementation

const
  MostPanels = 20;

var
  PanelTexts: array of string;

procedure ShowPanels(const texts: array of string); external;

function GraphABCStatusPanel.GetText: string;
begin
  Result := PanelTexts[FIndex];
end;

procedure GraphABCStatusPanel.SetText(value: string);
begin
  PanelTexts[FIndex] := value;
  ShowPanels(PanelTexts);
end;

function GraphABCStatus.GetCount: integer;
begin
  Result := Length(PanelTexts);
end;

procedure GraphABCStatus.SetCount(value: integer);
begin
  SetLength(PanelTexts, Min(Max(value, 1), MostPanels));
  Show;
end;

function GraphABCStatus.GetPanel(index: integer): GraphABCStatusPanel;
begin
  Result := GraphABCStatusPanel.Create;
  Result.FIndex := index;
end;

procedure GraphABCStatus.Show;
begin
  ShowPanels(PanelTexts);
end;

procedure GraphABCStatus.Hide;
begin
  ShowPanels([]);
end;

initialization
  SetLength(PanelTexts, 1);
  StatusBar := GraphABCStatus.Create;
end.
