{ Секундомер на таймере. A stopwatch on a timer. }
unit Stopwatch;

interface

uses SysUtils, Classes, Forms, StdCtrls, ExtCtrls;

type
  TStopwatchForm = class(TForm)
    Display: TPanel;
    Clock: TTimer;
    procedure ClockTimer(Sender: TObject);
    procedure StartClick(Sender: TObject);
    procedure ResetClick(Sender: TObject);
  end;

var
  StopwatchForm: TStopwatchForm;
  Tenths: Integer;

implementation

{$R *.dfm}

procedure TStopwatchForm.ClockTimer(Sender: TObject);
begin
  Inc(Tenths);
  Display.Caption := Format('%d:%.2d.%d', [Tenths div 600, Tenths div 10 mod 60, Tenths mod 10]);
end;

procedure TStopwatchForm.StartClick(Sender: TObject);
begin
  Clock.Enabled := not Clock.Enabled;
end;

procedure TStopwatchForm.ResetClick(Sender: TObject);
begin
  Tenths := 0;
  Display.Caption := '0:00.0';
end;

end.
