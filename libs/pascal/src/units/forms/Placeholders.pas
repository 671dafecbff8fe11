unit Placeholders;

{ What stands in a form for a component that we lack: a part of Forms. }

interface

uses Classes, Controls, Widgets;

type
  TPlaceholder = class(TControl)
    constructor Create(AOwner: TComponent); override;
    { The class that the form file names }
    property StandsFor: string index 'standsFor' read GetString write SetString;
  end;

implementation

{ One without a size, such as a database's table, is never seen. }
constructor TPlaceholder.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('placeholder'), 0, 0);
end;

end.
