unit ComCtrls;

{ Windows' common controls, each in a file of its own. This one has the memo that stands for rich text. }

interface

uses Classes, Forms, Widgets;

type
  TSearchType = (stWholeWord, stMatchCase);
  TSearchTypes = set of TSearchType;

  TParaAttributes = class
    Alignment: TAlignment;
    FirstIndent, LeftIndent, RightIndent: integer;
  end;

  { All of its text is plain, in its Font: SelAttributes and Paragraph can be set, and change nothing. }
  TRichEdit = class(TCustomMemo)
    PlainText, HideScrollBars: boolean;
    SelAttributes: TFont;
    Paragraph: TParaAttributes;
    OnSelectionChange: TNotifyEvent;
    constructor Create(AOwner: TComponent); override;
    { The offset of the first match within a stretch of the text, or -1. }
    function FindText(wanted: string; start, count: integer; options: TSearchTypes): integer;
    property DefAttributes: TFont read GetFont write SetFont;
  end;

implementation

uses SysUtils;

constructor TRichEdit.Create(AOwner: TComponent);
begin
  inherited Create(AOwner);
  SelAttributes := TFont.Create;
  Paragraph := TParaAttributes.Create;
end;

function TRichEdit.FindText(wanted: string; start, count: integer; options: TSearchTypes): integer;
var
  stretch: string;
begin
  stretch := Copy(Text, start + 1, count);
  if stMatchCase in options then
    Result := Pos(wanted, stretch) - 1
  else
    Result := Pos(AnsiUpperCase(wanted), AnsiUpperCase(stretch)) - 1;
  if Result >= 0 then
    Inc(Result, start);
end;

end.
