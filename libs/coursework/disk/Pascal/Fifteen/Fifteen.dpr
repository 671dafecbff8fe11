program Fifteen;

uses
  Forms,
  Tiles in 'Tiles.pas';

begin
  Application.Initialize;
  Application.CreateForm(TTilesForm, TilesForm);
  Application.Run;
end.
