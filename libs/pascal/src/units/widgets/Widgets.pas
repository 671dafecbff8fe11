unit Widgets;

{ The machine's controls, timers and message boxes, over which Delphi's classes are built.
  A widget's properties go by the names of its fields. Only the library can use this unit. }

interface

uses Classes;

type
  TMessageIcon = (miNone, miWarning, miError, miInformation, miQuestion);
  { Counts from 1, so a control that was never created has none. }
  TWidget = integer;

  TEventKind = (ekNone, ekTimer, ekKeyDown, ekKeyUp, ekMouseDown, ekMouseUp, ekMouseMove, ekWheel, ekClick,
    ekDblClick, ekChange, ekSelect, ekGoto, ekScroll, ekTick, ekDropDown, ekEnter, ekExit, ekMouseEnter,
    ekMouseLeave, ekPaint, ekResize, ekDrag, ekClose, ekActivate, ekDeactivate);
  TEvent = record
    Kind: TEventKind;
    { A widget, or a timer's number }
    Target: integer;
    Key: word;
    Character: char;
    { A pixel, a cell, a size, or a number that the widget proposes }
    X, Y: integer;
    Shift: TShiftState;
  end;

  { A component that has a widget behind it. }
  TWidgetComponent = class(TComponent)
  private
    FWidget: TWidget;
    { Each kind calls this in place of the inherited constructor. }
    procedure Adopt(AOwner: TComponent; widget: TWidget);
    { Any ordinal property may stand on these two. }
    function GetInteger(which: string): integer;
    procedure SetInteger(which: string; value: integer);
    function GetReal(which: string): real;
    procedure SetReal(which: string; value: real);
    function GetString(which: string): string;
    procedure SetString(which: string; value: string);
    procedure Fire(handler: TNotifyEvent);
    procedure HandleEvent(event: TEvent); virtual;
    { Takes the next component that a form file lists inside this one. }
    procedure AddPart(part: TComponent); virtual;
    { The compiler overrides this with the statements that a form file stands for. }
    procedure LoadForm; virtual;
    procedure Load;
    { Called when the whole form file has been read. }
    procedure FormLoaded; virtual;
  protected
    procedure SetName(value: string); override;
  public
    destructor Destroy; override;
  end;

  { The lines of a memo or the items of a list, which its widget holds. }
  TControlLines = class(TStrings)
  private
    FWidget: TWidget;
    FObjects: array of TObject;
    FSorted: boolean;
    { As in Delphi, a memo and a combo box read a line that is not there as empty. }
    FIsLenient: boolean;
    FOnChange: TNotifyEvent;
    procedure Check(i, limit: integer);
    procedure Tell;
    procedure SetSorted(value: boolean);
  protected
    function Get(i: integer): string; override;
    function GetCount: integer; override;
    function GetObject(i: integer): TObject; override;
    procedure Put(i: integer; s: string); override;
    procedure PutObject(i: integer; item: TObject); override;
  public
    constructor Create(widget: TWidget);
    function Add(s: string): integer; override;
    procedure Insert(i: integer; s: string); override;
    procedure Delete(i: integer); override;
    procedure Clear; override;
  end;

const
  NoWidget = 0;
  NoPicture = 0;

var
  { Who gets the events of timer 0 and on }
  TimerOwners: array of TComponent;

function NewWidget(kind: string): TWidget; external;
{ Nil for one that has been freed. }
function OwnerOf(widget: TWidget): TWidgetComponent;
function WidgetOf(component: TWidgetComponent): TWidget;

procedure WriteWidget(widget: TWidget; which: string; other: TWidget); external;
procedure WriteFont(widget: TWidget; color, size, style: integer; name: string); external;
{ Gives a property back to the parent's value. }
procedure Inherit(widget: TWidget; which: string); external;
procedure PlaceWidget(widget, parent: TWidget); external;
{ Puts it at a place among its parent's children. }
procedure OrderWidget(widget: TWidget; place: integer); external;
function PlaceOf(widget: TWidget): integer; external;
function ChildCount(widget: TWidget): integer; external;
function ChildAt(widget: TWidget; place: integer): TWidget; external;
procedure ShowPicture(widget: TWidget; picture: integer); external;

function NewTimer(owner: TComponent): integer;
procedure SetTimer(number, ms: integer; running: boolean); external;

{ Gives ekNone only if it is told not to wait. }
function TakeEvent(waits: boolean): TEvent; external;
{ Lets the focused widget act on the last key, as the handlers have left it. }
procedure ApplyKey(key: word; character: char); external;
{ Keeps the place of the exception that is being handled for the host to show. Gives the title for its message box. }
function NoteFailure(usualTitle: string): string; external;

{ False in a recording of the first release, which must play as it did. }
function HasSecondRules: boolean; external;

{ One of two texts, by the language of the run. }
function Say(russian, english: string): string; external;
{ Shows a message box with a button for each answer, such as mrOk, and waits for one. }
function Ask(title, text: string; const answers: array of integer; icon: TMessageIcon = miNone): integer;

implementation

var
  { By widget, from 1 }
  Owners: array of TWidgetComponent;

procedure DropWidget(widget: TWidget); external;
function ReadWhole(widget: TWidget; which: string): integer; external name 'ReadNumber';
procedure WriteWhole(widget: TWidget; which: string; value: integer); external name 'WriteNumber';
function ReadFraction(widget: TWidget; which: string): real; external name 'ReadNumber';
procedure WriteFraction(widget: TWidget; which: string; value: real); external name 'WriteNumber';
function ReadText(widget: TWidget; which: string): string; external;
procedure WriteText(widget: TWidget; which, value: string); external;
{ Between these two, nothing is aligned or sized. }
procedure BeginLoading; external;
procedure EndLoading(widget: TWidget); external;

function LineCount(widget: TWidget): integer; external;
function LineAt(widget: TWidget; i: integer): string; external;
procedure PutLine(widget: TWidget; i: integer; s: string); external;
procedure InsertLine(widget: TWidget; i: integer; s: string); external;
procedure DeleteLine(widget: TWidget; i: integer); external;
procedure ClearLines(widget: TWidget); external;
{ Where a line belongs among sorted ones. }
function SortedPlace(widget: TWidget; s: string): integer; external;

procedure OpenMessageBox(title, text: string; const answers: array of integer; icon: TMessageIcon); external;
{ The place of the pressed button, from 0. }
function AwaitButton: integer; external;

function OwnerOf(widget: TWidget): TWidgetComponent;
begin
  if (widget > NoWidget) and (widget <= Length(Owners)) then
    Result := Owners[widget - 1]
  else
    Result := nil;
end;

function WidgetOf(component: TWidgetComponent): TWidget;
begin
  if component = nil then
    Result := NoWidget
  else
    Result := component.FWidget;
end;

function NewTimer(owner: TComponent): integer;
begin
  Result := Length(TimerOwners);
  SetLength(TimerOwners, Result + 1);
  TimerOwners[Result] := owner;
end;

function Ask(title, text: string; const answers: array of integer; icon: TMessageIcon): integer;
begin
  OpenMessageBox(title, text, answers, icon);
  Result := answers[AwaitButton];
end;

{ TWidgetComponent }

procedure TWidgetComponent.Adopt(AOwner: TComponent; widget: TWidget);
begin
  inherited Create(AOwner);
  FWidget := widget;
  SetLength(Owners, widget);
  Owners[widget - 1] := Self;
end;

destructor TWidgetComponent.Destroy;
begin
  inherited Destroy;
  if FWidget = NoWidget then
    Exit;
  Owners[FWidget - 1] := nil;
  DropWidget(FWidget);
end;

function TWidgetComponent.GetInteger(which: string): integer;
begin
  Result := ReadWhole(FWidget, which);
end;

procedure TWidgetComponent.SetInteger(which: string; value: integer);
begin
  WriteWhole(FWidget, which, value);
end;

function TWidgetComponent.GetReal(which: string): real;
begin
  Result := ReadFraction(FWidget, which);
end;

procedure TWidgetComponent.SetReal(which: string; value: real);
begin
  WriteFraction(FWidget, which, value);
end;

function TWidgetComponent.GetString(which: string): string;
begin
  Result := ReadText(FWidget, which);
end;

procedure TWidgetComponent.SetString(which: string; value: string);
begin
  WriteText(FWidget, which, value);
end;

procedure TWidgetComponent.SetName(value: string);
begin
  inherited SetName(value);
  SetString('name', value);
end;

procedure TWidgetComponent.Fire(handler: TNotifyEvent);
begin
  if Assigned(handler) then
    handler(Self);
end;

procedure TWidgetComponent.HandleEvent(event: TEvent);
begin
end;

procedure TWidgetComponent.AddPart(part: TComponent);
begin
end;

procedure TWidgetComponent.LoadForm;
begin
end;

procedure TWidgetComponent.FormLoaded;
begin
end;

procedure TWidgetComponent.Load;
var
  i: integer;
begin
  BeginLoading;
  try
    LoadForm;
  finally
    EndLoading(FWidget);
  end;
  Charge(ComponentCount, 1);
  for i := 0 to ComponentCount - 1 do
    if Components[i] is TWidgetComponent then
      TWidgetComponent(Components[i]).FormLoaded;
end;

{ TControlLines }

constructor TControlLines.Create(widget: TWidget);
begin
  inherited Create;
  FWidget := widget;
end;

procedure TControlLines.Check(i, limit: integer);
begin
  if (i < 0) or (i >= limit) then
    raise EStringListError.CreateFmt('List index out of bounds (%d)', [i]);
end;

procedure TControlLines.Tell;
begin
  if Assigned(FOnChange) then
    FOnChange(Self);
end;

procedure TControlLines.SetSorted(value: boolean);
var
  unsorted: TStringList;
begin
  if value = FSorted then
    Exit;
  FSorted := value;
  if not value or (Count = 0) then
    Exit;
  unsorted := TStringList.Create;
  unsorted.Assign(Self);
  Assign(unsorted);
end;

function TControlLines.GetCount: integer;
begin
  Result := LineCount(FWidget);
end;

function TControlLines.Get(i: integer): string;
begin
  if FIsLenient and ((i < 0) or (i >= Count)) then
    Exit('');
  Check(i, Count);
  Result := LineAt(FWidget, i);
end;

procedure TControlLines.Put(i: integer; s: string);
begin
  Check(i, Count);
  PutLine(FWidget, i, s);
  Tell;
end;

{ FObjects reaches only as far as the last line that has been given one. }
function TControlLines.GetObject(i: integer): TObject;
begin
  Check(i, Count);
  Result := nil;
  if i < Length(FObjects) then
    Result := FObjects[i];
end;

procedure TControlLines.PutObject(i: integer; item: TObject);
begin
  if (item = nil) and (i >= Length(FObjects)) then
    Exit;
  Check(i, Count);
  SetLength(FObjects, Max(Length(FObjects), i + 1));
  FObjects[i] := item;
end;

function TControlLines.Add(s: string): integer;
begin
  if FSorted then
    Result := SortedPlace(FWidget, s)
  else
    Result := Count;
  Insert(Result, s);
end;

procedure TControlLines.Insert(i: integer; s: string);
var
  later: integer;
begin
  Check(i, Count + 1);
  InsertLine(FWidget, i, s);
  if i < Length(FObjects) then
  begin
    SetLength(FObjects, Length(FObjects) + 1);
    Charge(Length(FObjects) - i, 1);
    for later := High(FObjects) downto i + 1 do
      FObjects[later] := FObjects[later - 1];
    FObjects[i] := nil;
  end;
  Tell;
end;

{ As in Delphi, a line that is not there is no error. }
procedure TControlLines.Delete(i: integer);
var
  later: integer;
begin
  if (i < 0) or (i >= Count) then
    Exit;
  DeleteLine(FWidget, i);
  if i < Length(FObjects) then
  begin
    Charge(Length(FObjects) - i, 1);
    for later := i + 1 to High(FObjects) do
      FObjects[later - 1] := FObjects[later];
    SetLength(FObjects, High(FObjects));
  end;
  Tell;
end;

procedure TControlLines.Clear;
begin
  ClearLines(FWidget);
  FObjects := nil;
  Tell;
end;

end.
