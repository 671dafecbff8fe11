unit Collections;

{ What a status bar's panels and a list's columns are kept in: a part of ComCtrls. }

interface

uses Classes;

type
  { Its items are the components that it owns. }
  TComponentCollection = class(TComponent)
  private
    function GetCount: integer;
  public
    procedure Clear;
    property Count: integer read GetCount;
  end;

implementation

function TComponentCollection.GetCount: integer;
begin
  Result := ComponentCount;
end;

procedure TComponentCollection.Clear;
var
  i: integer;
begin
  Charge(Count, 1);
  for i := Count - 1 downto 0 do
    Components[i].Free;
end;

end.
