unit Classes;

{ Lists, streams and components: what Delphi has that needs no form. }

interface

uses Types, VirtualKeys, Windows, Lists, Streams, StringLists;

type
  TShiftState = set of (ssShift, ssAlt, ssCtrl, ssLeft, ssRight, ssMiddle, ssDouble);
  TAlignment = (taLeftJustify, taRightJustify, taCenter);

  TComponent = class(TPersistent)
  private
    FName: string;
    FComponents: TList;
    function GetComponentCount: integer;
    function GetComponent(i: integer): TComponent;
  protected
    procedure SetName(value: string); virtual;
  public
    Owner: TComponent;
    Tag: integer;
    constructor Create(AOwner: TComponent); virtual;
    destructor Destroy; override;
    function FindComponent(wanted: string): TComponent;
    property Name: string read FName write SetName;
    property ComponentCount: integer read GetComponentCount;
    property Components[i: integer]: TComponent read GetComponent;
  end;

implementation

constructor TComponent.Create(AOwner: TComponent);
begin
  FComponents := TList.Create;
  Owner := AOwner;
  if Owner <> nil then
    Owner.FComponents.Add(Self);
end;

{ A component takes its own components with it, the newest first. }
destructor TComponent.Destroy;
var
  last: TComponent;
  place: integer;
begin
  while (FComponents <> nil) and (ComponentCount > 0) do
  begin
    Charge(1, LineTicks);
    last := Components[ComponentCount - 1];
    FComponents.Delete(ComponentCount - 1);
    last.Owner := nil;
    last.Free;
  end;
  if Owner <> nil then
  begin
    place := Owner.FComponents.IndexOf(Self);
    if place <> NotFound then
      Owner.FComponents.Delete(place);
    Owner := nil;
  end;
end;

function TComponent.GetComponentCount: integer;
begin
  Result := FComponents.Count;
end;

function TComponent.GetComponent(i: integer): TComponent;
begin
  Result := TComponent(FComponents[i]);
end;

procedure TComponent.SetName(value: string);
begin
  FName := value;
end;

function TComponent.FindComponent(wanted: string): TComponent;
var
  i: integer;
begin
  for i := 0 to ComponentCount - 1 do
  begin
    Charge(1, LineTicks);
    if (wanted <> '') and (AnsiUpperCase(Components[i].Name) = AnsiUpperCase(wanted)) then
      Exit(Components[i]);
  end;
  Result := nil;
end;

end.
