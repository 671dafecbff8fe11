unit Memos;

{ Text of many lines: a part of Forms. }

interface

uses Classes, Controls, Edits, Widgets;

type
  { The memo's own text is theirs, with no line end added after the last. }
  TMemoLines = class(TControlLines)
  private
    FMemo: TCustomEdit;
  protected
    procedure Put(i: integer; s: string); override;
    function GetTextStr: string; override;
    procedure SetTextStr(value: string); override;
  end;

  TCustomMemo = class(TCustomEdit)
  private
    FLines: TMemoLines;
    function GetLines: TStrings;
    procedure SetLines(value: TStrings);
    procedure LinesChanged(Sender: TObject);
    function GetCaretPos: TPoint;
    procedure FormLoaded; override;
  public
    constructor Create(AOwner: TComponent); override;
    property Lines: TStrings read GetLines write SetLines;
    property CaretPos: TPoint read GetCaretPos;
    property ScrollBars: TScrollStyle index 'scrollBars' read GetInteger write SetInteger;
    property WordWrap: boolean index 'wordWrap' read GetInteger write SetInteger;
    property WantReturns: boolean index 'wantReturns' read GetInteger write SetInteger;
    property WantTabs: boolean index 'wantTabs' read GetInteger write SetInteger;
  end;

  TMemo = class(TCustomMemo);

implementation

{ The line that the caret would go to after the last is there to be written. Any further one is ignored, as in Delphi. }
procedure TMemoLines.Put(i: integer; s: string);
begin
  if not FIsLenient or ((i >= 0) and (i < Count)) then
    inherited Put(i, s)
  else if i = Count then
    Insert(i, s);
end;

function TMemoLines.GetTextStr: string;
begin
  Result := FMemo.Text;
end;

procedure TMemoLines.SetTextStr(value: string);
begin
  FMemo.Text := value;
end;

constructor TCustomMemo.Create(AOwner: TComponent);
begin
  CreateWidget(AOwner, NewWidget('memo'), 185, 89);
  FLines := TMemoLines.Create(FWidget);
  FLines.FMemo := Self;
  FLines.FIsLenient := HasSecondRules;
  SetInteger('hasTabStops', Ord(HasSecondRules));
  FLines.FOnChange := LinesChanged;
end;

function TCustomMemo.GetLines: TStrings;
begin
  Result := FLines;
end;

procedure TCustomMemo.SetLines(value: TStrings);
begin
  FLines.Assign(value);
end;

procedure TCustomMemo.LinesChanged(Sender: TObject);
begin
  Change;
end;

function TCustomMemo.GetCaretPos: TPoint;
begin
  Result := Point(GetInteger('caretColumn'), GetInteger('caretLine'));
end;

{ A form file's text is shown from its start. }
procedure TCustomMemo.FormLoaded;
begin
  SetInteger('position', 0);
end;

end.
