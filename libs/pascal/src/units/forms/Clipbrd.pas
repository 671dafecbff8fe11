unit Clipbrd;

{ The clipboard's text: a part of Forms. }

interface

const
  CF_TEXT = 1;

type
  TClipboard = class
  private
    function GetAsText: string;
    procedure SetAsText(value: string);
  public
    procedure Clear;
    function HasFormat(format: integer): boolean;
    property AsText: string read GetAsText write SetAsText;
  end;

/// What has been copied within the program. It goes to the computer's own clipboard too.
/// То, что скопировано в этой программе. Оно попадает и в буфер обмена компьютера.
function Clipboard: TClipboard;

implementation

function ReadClipboard: string; external;
procedure WriteClipboard(s: string); external;

function Clipboard: TClipboard;
begin
  Result := TClipboard.Create;
end;

function TClipboard.GetAsText: string;
begin
  Result := ReadClipboard;
end;

procedure TClipboard.SetAsText(value: string);
begin
  WriteClipboard(value);
end;

procedure TClipboard.Clear;
begin
  AsText := '';
end;

function TClipboard.HasFormat(format: integer): boolean;
begin
  Result := (format = CF_TEXT) and (AsText <> '');
end;

end.
