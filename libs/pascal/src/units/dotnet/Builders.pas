unit Builders;

{ A string that changes in place. Plain strings grow and change cheaply here, so it is only a holder of one. }
{$lazy}

interface

type
  StringBuilder = class
  private
    held: string;

    procedure Resize(size: integer) := held := held.Left(size).PadRight(size, #0);

    function Holding(s: string): StringBuilder;
    begin
      held := s;
      Result := Self;
    end;

  public
    constructor(s: string := ''; capacity: integer := 0) := held := s;
    constructor(capacity: integer) := RequireAtLeast('capacity', capacity, 0);
    property Length: integer read held.Length write Resize;
    property Chars[index: integer]: char read held[index + 1] write held[index + 1] := value; default;
    function ToString: string; override := held;
    function ToString(from, count: integer): string := held.Substring(from, count);
    function Append<T>(value: T): StringBuilder := Holding(held + Shown(value));
    function Append(letters: array of char): StringBuilder := Append(WordOf(letters));
    function Append(c: char; count: integer): StringBuilder := Append(StringOfChar(c, count));
    function AppendLine(s: string := ''): StringBuilder := Append(s + NewLine);
    function AppendFormat(pattern: string; params items: array of object): StringBuilder := Append(FormattedObjects(pattern, items));
    function Insert<T>(index: integer; value: T): StringBuilder := Holding(held.Insert(index, Shown(value)));
    function Remove(from, count: integer): StringBuilder := Holding(held.Remove(from, count));
    function Replace(old, part: string): StringBuilder := Holding(held.Replace(old, part));
    function Clear: StringBuilder := Holding('');
    static function operator implicit(s: string): StringBuilder := new StringBuilder(s);
    static procedure operator+=(builder: StringBuilder; s: string) := builder.Append(s);
  end;

implementation

end.
