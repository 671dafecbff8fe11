unit FormTimers;

{ A timer that lies on a form: a part of Forms. }

interface

uses Classes, Widgets;

type
  TTimer = class(TComponent)
  private
    FNumber: integer;
    FInterval: integer;
    FEnabled: boolean;
    procedure SetEnabled(value: boolean);
    procedure SetInterval(value: integer);
    procedure Restart;
    procedure Tick;
  public
    OnTimer: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    property Enabled: boolean read FEnabled write SetEnabled;
    property Interval: integer read FInterval write SetInterval;
  end;

implementation

const
  DefaultInterval = 1000;

constructor TTimer.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  FNumber := NewTimer(Self);
  FEnabled := True;
  SetInterval(DefaultInterval);
end;

destructor TTimer.Destroy;
begin
  SetEnabled(False);
  inherited Destroy;
end;

procedure TTimer.SetEnabled(value: boolean);
begin
  if value = FEnabled then
    Exit;
  FEnabled := value;
  Restart;
end;

procedure TTimer.SetInterval(value: integer);
begin
  if value = FInterval then
    Exit;
  FInterval := value;
  Restart;
end;

procedure TTimer.Restart;
begin
  SetTimer(FNumber, FInterval, FEnabled and (FInterval > 0));
end;

procedure TTimer.Tick;
begin
  if Assigned(OnTimer) then
    OnTimer(Self);
end;

end.
