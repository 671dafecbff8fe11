unit Texts;

{ The methods of strings. As in .NET they count places from 0, though s[i] and Pos count from 1. }
{$lazy}

interface

const
  { For ToWords: the blanks and the signs. }
  AllDelimiters = ' !"#$%&''()*+,-./:;<=>?@[\]^_`{|}~§«·»№'#9#10#13#173;

type
  StringSplitOptions = SplitOptions;

function Contains(Self, part: string): boolean; extensionmethod := PlaceOfText(Self, part, 0) >= 0;
function StartsWith(Self, part: string): boolean; extensionmethod := Self.Left(part.Length) = part;
function EndsWith(Self, part: string): boolean; extensionmethod := Self.Right(part.Length) = part;

function IndexOf(Self, part: string; from: integer := 0): integer; extensionmethod;
begin
  RequirePartOfText(Self, from, 0);
  Result := PlaceOfText(Self, part, from);
end;

function IndexOf(Self, part: string; from, count: integer): integer; extensionmethod;
begin
  RequirePartOfText(Self, from, count);
  Result := PlaceOfText(Self.Left(from + count), part, from);
end;

function LastIndexOf(Self, part: string): integer; extensionmethod;
begin
  Self := Joined(Self);
  Result := Self.Length - part.Length;
  while (Result >= 0) and (Copy(Self, Result + 1, part.Length) <> part) do
    Result -= 1;
  Result := Max(Result, -1);
end;

function LastIndexOf(Self, part: string; from: integer): integer; extensionmethod := Self.Left(from + 1).LastIndexOf(part);
function IndexOfAny(Self: string; wanted: array of char; from: integer := 0): integer; extensionmethod := Self.FindIndex(from, c -> c in wanted);
function LastIndexOfAny(Self: string; wanted: array of char): integer; extensionmethod := Self.FindLastIndex(c -> c in wanted);

function IndicesOf(Self, part: string; mayOverlap: boolean := False): sequence of integer; extensionmethod;
begin
  RequireSomeText(part);
  Self := Joined(Self);
  var place := PlaceOfText(Self, part, 0);
  while place >= 0 do
  begin
    yield place;
    place := PlaceOfText(Self, part, place + (mayOverlap ? 1 : part.Length));
  end;
end;

function CountOf(Self, part: string; mayOverlap: boolean := False): integer; extensionmethod :=
  mayOverlap ? Self.IndicesOf(part, True).Count : (Self.Length - Self.Replace(part, '').Length) div part.Length;

function Substring(Self: string; from, count: integer): string; extensionmethod;
begin
  RequirePartOfText(Self, from, count);
  Result := Copy(Self, from + 1, count);
end;

function Substring(Self: string; from: integer): string; extensionmethod := Self.Substring(from, Max(Self.Length - from, 0));
function Left(Self: string; count: integer): string; extensionmethod := Copy(Self, 1, Max(count, 0));
function Right(Self: string; count: integer): string; extensionmethod := Self.Substring(Self.Length - count.Clamp(0, Self.Length));
function Insert(Self: string; at: integer; part: string): string; extensionmethod := Self.Substring(0, at) + part + Self.Substring(at);
function Remove(Self: string; from: integer): string; extensionmethod := Self.Substring(0, from);

function Remove(Self: string; from, count: integer): string; extensionmethod;
begin
  RequirePartOfText(Self, from, count);
  Result := Self.Left(from) + Self.Substring(from + count);
end;

function Remove(Self: string; params parts: array of string): string; extensionmethod :=
  parts.Aggregate(Self, (rest, part) -> rest.Replace(part, ''));

function Replace(Self, old, part: string; count: integer := MaxInt): string; extensionmethod;
const
  { Then the result is short too, and compiled code can make it. }
  MostInOnePart = 60;
begin
  RequireSomeText(old);
  Self := Joined(Self);
  Result := '';
  var from := 0;
  var isOnePart := (count >= Self.Length) and (Self.Length + old.Length + part.Length <= MostInOnePart);
  while from < Self.Length do
    if isOnePart then
      (Result, from) := (ReplacedAll(Self, old, part), Self.Length)
    else
      Result += ReplacedPart(Self, old, part, from, count);
end;

function Inverse(Self: string): string; extensionmethod;
const
  { So that the run can pause within a long string. }
  Stride = 4096;
begin
  Result := '';
  for var from := 1 to Self.Length step Stride do
    Result := ReversedText(Copy(Self, from, Stride)) + Result;
end;

function PadLeft(Self: string; width: integer; filler: char := ' '): string; extensionmethod := Padding(Self, width, filler) + Self;
function PadRight(Self: string; width: integer; filler: char := ' '): string; extensionmethod := Self + Padding(Self, width, filler);
function ToUpperInvariant(Self: string): string; extensionmethod := UpperCase(Self);
function ToLowerInvariant(Self: string): string; extensionmethod := LowerCase(Self);
function ToCharArray(Self: string): array of char; extensionmethod := Self.ToArray;
function ToCharArray(Self: string; from, count: integer): array of char; extensionmethod := Self.Substring(from, count).ToArray;

function TrimStart(Self: string; params unwanted: array of char): string; extensionmethod;
begin
  var from := 1;
  while (from <= Self.Length) and IsAmong(Self[from], unwanted) do
    from += 1;
  Result := Self.Substring(from - 1);
end;

function TrimEnd(Self: string; params unwanted: array of char): string; extensionmethod;
begin
  var count := Self.Length;
  while (count > 0) and IsAmong(Self[count], unwanted) do
    count -= 1;
  Result := Self.Left(count);
end;

function Trim(Self: string; params unwanted: array of char): string; extensionmethod := Self.TrimStart(unwanted).TrimEnd(unwanted);

function Split(Self: string; separators: array of char; count: integer; options: StringSplitOptions := StringSplitOptions.None): array of string; extensionmethod;
var
  characters: string;

  function NextSeparator(from: integer; var size: integer): integer;
  begin
    size := 1;
    Result := not from;
    while (Result < 0) and (not Result < Self.Length) do
      Result := PlaceOfAny(Self, characters, not Result);
  end;

begin
  Self := Joined(Self);
  characters := WordOf(separators);
  Result := Pieces(Self, NextSeparator, count, options);
end;

function Split(Self: string; separators: array of string; count: integer; options: StringSplitOptions): array of string; extensionmethod;
var
  { Where each separator was last found, so that a rare one is not sought again and again. }
  places: array of integer;

  function NextSeparator(from: integer; var size: integer): integer;
  begin
    Result := -1;
    for var i := 0 to places.High do
    begin
      if (places[i] >= 0) and (places[i] <= from) then
        places[i] := PlaceOfText(Self, separators[i], from);
      if (places[i] >= 0) and ((Result < 0) or (places[i] < Result)) then
        (Result, size) := (places[i], separators[i].Length);
    end;
  end;

begin
  Self := Joined(Self);
  places := separators.ConvertAll(each -> each = '' ? -1 : 0);
  Result := Pieces(Self, NextSeparator, count, options);
end;

function Split(Self: string; params separators: array of char): array of string; extensionmethod := Self.Split(separators, MaxInt);
function Split(Self: string; separators: array of char; options: StringSplitOptions): array of string; extensionmethod := Self.Split(separators, MaxInt, options);
function Split(Self: string; separators: array of string; options: StringSplitOptions): array of string; extensionmethod := Self.Split(separators, MaxInt, options);
function Split(Self, separator: string; options: StringSplitOptions := StringSplitOptions.None): array of string; extensionmethod := Self.Split(|separator|, options);
function ToWords(Self: string; params separators: array of char): array of string; extensionmethod := Self.Split(separators, StringSplitOptions.RemoveEmptyEntries);
function ToWords(Self: string; separators: string := ' '): array of string; extensionmethod := Self.ToWords(separators.ToArray);
function ToLines(Self: string): array of string; extensionmethod := Self.Split(|#13#10, NewLine + ''|, StringSplitOptions.None);

/// Where the last copy of part begins, or 0; it must end by the place till.
/// Позиция последнего вхождения part или 0; оно должно кончаться не дальше till.
function LastPos(part, s: string; till: integer): integer := (part = '') or (till > s.Length) ? 0 : s.LastIndexOf(part, till - 1) + 1;
function LastPos(part, s: string): integer := LastPos(part, s, s.Length);

implementation

type
  { An enumeration is declared here so that its members do not become global names. }
  SplitOptions = (None, RemoveEmptyEntries);

  { It gives the index of the next separator, or a negative number. }
  SeparatorFinder = function(from: integer; var size: integer): integer;

  StringStatics = class
    const Empty = '';
    static function IsNullOrEmpty(s: string): boolean := s = '';
    static function IsNullOrWhiteSpace(s: string): boolean := s.Trim = '';
    static function Join(separator: string; params items: array of string): string := items.JoinToString(separator);
    static function Join<T>(separator: string; items: sequence of T): string := items.JoinToString(separator);
    static function Join(separator: string; params items: array of object): string := items.JoinToString(separator);
    static function Concat<T>(items: sequence of T): string := items.JoinToString('');
    static function Concat(params items: array of object): string := items.JoinToString('');
    static function Copy(s: string): string := s;
    static function Equals(a, b: string): boolean := a = b;
    static function CompareOrdinal(a, b: string): integer := CompareStr(a, b);

    static function Compare(a, b: string; ignoresCase: boolean := False): integer :=
      ignoresCase ? OrderOfTexts(a.ToLower, b.ToLower) : OrderOfTexts(a, b);
  end;

{ The same string in one piece, which the three that follow can look into cheaply. }
function Joined(s: string): string; external;
function PlaceOfAny(s, characters: string; from: integer): integer; external;
function ReplacedAll(s, old, part: string): string; external;
function ReplacedPart(s, old, part: string; var from, count: integer): string; external;
function PlaceOfText(s, part: string; from: integer): integer; external;
function ReversedText(s: string): string; external;

function NewString(c: char; count: integer): string := StringOfChar(c, count);
function NewString(letters: array of char): string := WordOf(letters);
function NewString(letters: array of char; from, count: integer): string := WordOf(letters).Substring(from, count);

procedure RequirePartOfText(s: string; from, count: integer);
begin
  if (from < 0) or (count < 0) or (from > s.Length - count) then
    Refuse&<ArgumentOutOfRangeException>(
      $'в строке длины {s.Length} нет части длины {count} с индекса {from}',
      $'a string of length {s.Length} has no part of length {count} at the index {from}');
end;

procedure RequireSomeText(part: string);
begin
  if part = '' then
    Refuse&<ArgumentException>('искомая строка не может быть пустой', 'the string to look for cannot be empty');
end;

function Padding(s: string; width: integer; filler: char): string;
begin
  RequireAtLeast('width', width, 0);
  Result := StringOfChar(filler, Max(width - s.Length, 0));
end;

{ No characters at all stand for the blanks. }
function IsAmong(c: char; characters: array of char): boolean;
begin
  foreach var each in characters do
    if each = c then
      exit(True);
  Result := (characters.Length = 0) and char.IsWhiteSpace(c);
end;

{ The last of the count pieces has all the rest. }
function Pieces(s: string; nextSeparator: SeparatorFinder; count: integer; options: StringSplitOptions): array of string;
const
  { Millions of short strings would not fit in memory, so past this many the equal ones are kept once. }
  ManyPieces = 200000;
  ShortPiece = 12;
begin
  RequireAtLeast('count', count, 0);
  var known: HashTable<string>;
  var keepsEmpty := options = StringSplitOptions.None;
  var found := new List<string>;
  var (from, size) := (0, 0);
  var place := nextSeparator(from, size);
  while place >= 0 do
  begin
    if keepsEmpty or (place > from) then
    begin
      if found.Count >= count - 1 then
        break;
      var piece := Copy(s, from + 1, place - from);
      if (found.Count > ManyPieces) and (piece.Length <= ShortPiece) then
      begin
        known := known ?? new HashTable<string>;
        var slot := known.Place(piece);
        piece := known.keys[slot];
      end;
      found.Add(piece);
    end;
    from := place + size;
    place := nextSeparator(from, size);
  end;
  if (count > 0) and (keepsEmpty or (from < s.Length)) then
    found.Add(s.Substring(from));
  Result := found.ToArray;
end;

end.
