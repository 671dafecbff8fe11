unit Widgets;

{ The machine's controls, timers and message boxes, over which Forms builds Delphi's classes.
  Only the library can use this unit. }

interface

uses Classes;

type
  { Counts from 1, so a control that was never created has none. }
  TWidget = integer;

  TWidgetKind = (wkForm, wkButton, wkImage, wkLabel, wkEdit, wkMemo, wkList, wkPanel, wkGroup, wkCheckBox,
    wkRadio, wkPaintBox);

  TWidgetProperty = (wpLeft, wpTop, wpWidth, wpHeight, wpTabOrder, wpMaxLength, wpSelStart, wpItemIndex,
    wpColor, wpAlignment, wpPasswordChar, wpEnabled, wpVisible, wpTabStop, wpReadOnly, wpWordWrap,
    wpAutoSize, wpStretch, wpCenter, wpTransparent, wpDefault, wpCancel, wpFlat);

  TEventKind = (ekNone, ekKeyDown, ekKeyUp, ekMouseDown, ekMouseUp, ekMouseMove, ekClick, ekChange, ekTimer);
  TEvent = record
    Kind: TEventKind;
    { A widget, or a timer's number }
    Target: integer;
    Key: word;
    Character: char;
    X, Y: integer;
    Shift: TShiftState;
  end;

  { The lines of a memo or a list box, which its widget shows. }
  TControlLines = class(TStrings)
  private
    FWidget: TWidget;
    FIsReading: boolean;
  protected
    procedure Changed; override;
  public
    constructor Create(widget: TWidget);
    function Add(s: string): integer; override;
    { Takes over what the user has typed. }
    procedure ReadBack;
  end;

const
  NoWidget = 0;
  NoPicture = 0;

var
  { Who gets the events: of widget 1 and on, and of timer 0 and on }
  WidgetOwners, TimerOwners: array of TComponent;

function NewWidget(kind: TWidgetKind; owner: TComponent): TWidget;
function ReadProperty(widget: TWidget; which: TWidgetProperty): integer; external;
procedure WriteProperty(widget: TWidget; which: TWidgetProperty; value: integer); external;
function ReadText(widget: TWidget): string; external;
procedure WriteText(widget: TWidget; s: string); external;
procedure WriteName(widget: TWidget; name: string); external;
procedure WriteFont(widget: TWidget; color, size, style: integer; name: string); external;
function ReadChecked(widget: TWidget): boolean; external;
procedure WriteChecked(widget: TWidget; value: boolean); external;
procedure PlaceWidget(widget, parent: TWidget); external;
procedure FocusWidget(widget: TWidget); external;
function HasFocus(widget: TWidget): boolean; external;
procedure ShowPicture(widget: TWidget; picture: integer); external;
procedure SetFormOpen(form: TWidget; open: boolean); external;

function NewTimer(owner: TComponent): integer;
procedure SetTimer(number, ms: integer; running: boolean); external;

{ Gives ekNone only if it is told not to wait. }
function TakeEvent(waits: boolean): TEvent; external;
{ Lets the focused widget act on the last key, as the handlers have left it. }
procedure ApplyKey(key: word; character: char); external;
{ Keeps the place of the exception that is being handled, for the host to show. }
procedure NoteFailure; external;

{ Shows a message box with a button for each answer, such as mrOk, and waits for one. }
function Ask(title, text: string; const answers: array of integer): integer;

implementation

function AddWidget(kind: TWidgetKind): TWidget; external;
procedure AddLine(widget: TWidget; s: string); external;
procedure OpenMessageBox(title, text: string; const answers: array of integer); external;
{ The place of the pressed button, from 0. }
function AwaitButton: integer; external;

function NewWidget(kind: TWidgetKind; owner: TComponent): TWidget;
begin
  Result := AddWidget(kind);
  SetLength(WidgetOwners, Result);
  WidgetOwners[Result - 1] := owner;
end;

function NewTimer(owner: TComponent): integer;
begin
  Result := Length(TimerOwners);
  SetLength(TimerOwners, Result + 1);
  TimerOwners[Result] := owner;
end;

function Ask(title, text: string; const answers: array of integer): integer;
begin
  OpenMessageBox(title, text, answers);
  Result := answers[AwaitButton];
end;

{ TControlLines }

constructor TControlLines.Create(widget: TWidget);
begin
  FWidget := widget;
  LineBreak := sLineBreak;
end;

procedure TControlLines.Changed;
begin
  if not FIsReading then
    WriteText(FWidget, Text);
end;

function TControlLines.Add(s: string): integer;
begin
  if UpdateCount > 0 then
    Exit(inherited Add(s));
  FIsReading := True;
  Result := inherited Add(s);
  FIsReading := False;
  { After a whole line the new one is only appended, so filling a long list stays quick. }
  if (Count > 1) and (RightStr(ReadText(FWidget), 1) = sLineBreak) then
    AddLine(FWidget, s)
  else
    Changed;
end;

procedure TControlLines.ReadBack;
begin
  FIsReading := True;
  Text := ReadText(FWidget);
  FIsReading := False;
end;

end.
