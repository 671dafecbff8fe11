unit Characters;

{ The methods of characters. }
{$lazy}

interface

function IsDigit(Self: char): boolean; extensionmethod := char.IsDigit(Self);
function IsLetter(Self: char): boolean; extensionmethod := char.IsLetter(Self);
function IsLower(Self: char): boolean; extensionmethod := char.IsLower(Self);
function IsUpper(Self: char): boolean; extensionmethod := char.IsUpper(Self);
function Pred(Self: char): char; extensionmethod := Chr(Ord(Self) - 1);
function Succ(Self: char): char; extensionmethod := Chr(Ord(Self) + 1);
function ToDigit(Self: char): integer; extensionmethod :=
  (Self >= '0') and (Self <= '9') ? Ord(Self) - Ord('0') : StrToInt(Self);

/// The character with a code in Unicode.
/// Символ с данным кодом в Unicode.
function ChrUnicode(code: word): char := Chr(code);

/// A character's code in Unicode.
/// Код символа в Unicode.
function OrdUnicode(c: char): word := Ord(c);

/// The character with a code in Windows-1251.
/// Символ с данным кодом в Windows-1251.
function ChrAnsi(code: byte): char; external;

/// A character's code in Windows-1251.
/// Код символа в Windows-1251.
function OrdAnsi(c: char): byte; external;

implementation

type
  CharStatics = class
    static function IsDigit(c: char): boolean := IsInCategory(c, 'Nd');
    static function IsNumber(c: char): boolean := IsInCategory(c, 'N');
    static function IsLetter(c: char): boolean := IsInCategory(c, 'L');
    static function IsLetterOrDigit(c: char): boolean := IsLetter(c) or IsDigit(c);
    static function IsLower(c: char): boolean := IsInCategory(c, 'Ll');
    static function IsUpper(c: char): boolean := IsInCategory(c, 'Lu');
    static function IsPunctuation(c: char): boolean := IsInCategory(c, 'P');
    static function IsSeparator(c: char): boolean := IsInCategory(c, 'Z');
    static function IsSymbol(c: char): boolean := IsInCategory(c, 'S');
    static function IsControl(c: char): boolean := IsInCategory(c, 'Cc');
    static function IsWhiteSpace(c: char): boolean := IsInCategory(c, 'White_Space');
    static function IsDigit(s: string; index: integer): boolean := IsDigit(s[index + 1]);
    static function IsLetter(s: string; index: integer): boolean := IsLetter(s[index + 1]);
    static function ToUpper(c: char): char := UpCase(c);
    static function ToLower(c: char): char := LowCase(c);
    static function GetNumericValue(c: char): real := (c >= '0') and (c <= '9') ? c.ToDigit : -1;

    static function Parse(s: string): char;
    begin
      if s.Length <> 1 then
        Refuse&<EConvertError>($'нужен один символ, а дано {s.Length}', $'one character is needed, but there are {s.Length}');
      Result := s[1];
    end;
  end;

{ The categories are Unicode's. }
function IsInCategory(c: char; category: string): boolean; external;

end.
