unit Regexes;

{ Regular expressions. }
{$lazy}

interface

type
  RegexOptions = RegexFlags;

  Group = class
  private
    subject: string;
    { Both are -1 for a group that took no part. }
    start, finish: integer;
  public
    constructor(subject: string; start, finish: integer) := (Self.subject, Self.start, Self.finish) := (subject, start, finish);
    property Success: boolean read start >= 0;
    property Index: integer read Max(start, 0);
    property Length: integer read finish - start;
    property Value: string read Copy(subject, start + 1, finish - start);
    function ToString: string; override := Value;
  end;

  GroupCollection = class(IEnumerable<Group>)
  private
    owner: &Match;

    function Numbered(number: integer): Group :=
      (number >= 0) and (number < Count) ? new Group(owner.subject, owner.bounds[2 * number], owner.bounds[2 * number + 1]) : new Group('', -1, -1);

    function ItemAt(key: GroupKey): Group := Numbered(key.name = '' ? key.number : owner.maker.GroupNumberFromName(key.name));
  public
    constructor(owner: &Match) := Self.owner := owner;
    function Open: Cursor<Group> := SeqGen(Count, number -> Numbered(number)).Open;
    property Count: integer read owner.maker.groupCount;
    property Item[key: GroupKey]: Group read ItemAt; default;
  end;

  &Match = class(Group)
  private
    maker: Regex;
    bounds: array of integer;

    { What $1, $& and their kin stand for in a replacement. }
    function Substitute(mark: string): string;
    begin
      case mark of
        '$$': exit('$');
        '$&': exit(Value);
        '$`': exit(subject.Left(start));
        '$''': exit(subject.Substring(finish));
      end;
      var number := maker.GroupNumberFromName(mark.Trim('$', '{', '}'));
      Result := number < 0 ? mark : Groups[number].Value;
    end;

  public
    property Groups: GroupCollection read new GroupCollection(Self);
    function NextMatch: &Match := Success ? maker.Found(subject, Max(finish, start + 1)) : Self;
  end;

  MatchCollection = List<&Match>;
  MatchEvaluator = &Match -> string;

  Regex = class
  private
    pattern: string;
    flags, groupCount: integer;

    function Found(s: string; from: integer): &Match;
    begin
      BeginSearch(pattern, flags, from);
      repeat
      until HasSearchEnded(s, pattern, flags);
      Result := new &Match(s, BoundOfSearch(0), BoundOfSearch(1));
      Result.maker := Self;
      Result.bounds := new integer[2 * groupCount];
      for var i := 0 to Result.bounds.High do
        Result.bounds[i] := BoundOfSearch(i);
    end;

    function AllFound(s: string): sequence of &Match := SeqWhile(Found(Joined(s), 0), each -> each.NextMatch, each -> each.Success);

  public
    constructor(pattern: string; options: RegexOptions := RegexOptions.None);
    begin
      (Self.pattern, flags) := (pattern, Ord(options));
      groupCount := GroupCountOf(pattern, flags);
    end;

    function ToString: string; override := pattern;
    function GetGroupNames: array of string := ArrGen(groupCount, number -> GroupNameOf(pattern, flags, number));
    function GroupNumberFromName(name: string): integer := name.ToInteger(-1) in 0..groupCount - 1 ? name.ToInteger : GetGroupNames.IndexOf(name);
    function IsMatch(s: string): boolean := Found(Joined(s), 0).Success;
    function Matches(s: string): MatchCollection := AllFound(s).ToList;

    function &Match(s: string; from: integer := 0): &Match;
    begin
      RequirePartOfText(s, from, 0);
      Result := Found(Joined(s), from);
    end;

    function Replace(s: string; change: MatchEvaluator; count: integer := -1): string;
    begin
      Result := '';
      var from := 0;
      foreach var each in AllFound(s).Take(count < 0 ? MaxInt : count) do
      begin
        Result += Copy(each.subject, from + 1, each.start - from) + change(each);
        from := each.finish;
      end;
      Result += s.Substring(from);
    end;

    function Replace(s, replacement: string; count: integer := -1): string;
    begin
      if not replacement.Contains('$') then
        exit(Replace(s, each -> replacement, count));
      var marks := new Regex('\$(?:[$&`'']|\d+|\{\w+\})');
      Result := Replace(s, each -> marks.Replace(replacement, mark -> each.Substitute(mark.Value)), count);
    end;

    function Split(s: string): array of string;
    begin
      var parts := new List<string>;
      var from := 0;
      foreach var each in AllFound(s) do
      begin
        parts.Add(Copy(each.subject, from + 1, each.start - from));
        parts.AddRange(each.Groups.Skip(1).Where(part -> part.Success).Select(part -> part.Value));
        from := each.finish;
      end;
      Result := parts.Append(s.Substring(from)).ToArray;
    end;

    static function Escape(s: string): string := s.Select(c -> EscapedCharacter(c)).JoinToString('');
    static function IsMatch(s, pattern: string; options: RegexOptions := RegexOptions.None): boolean := Regex.Create(pattern, options).IsMatch(s);
    static function &Match(s, pattern: string; options: RegexOptions := RegexOptions.None): &Match := Regex.Create(pattern, options).Found(Joined(s), 0);
    static function Matches(s, pattern: string; options: RegexOptions := RegexOptions.None): MatchCollection := Regex.Create(pattern, options).Matches(s);
    static function Split(s, pattern: string; options: RegexOptions := RegexOptions.None): array of string := Regex.Create(pattern, options).Split(s);
    static function Replace(s, pattern, replacement: string; options: RegexOptions := RegexOptions.None): string := Regex.Create(pattern, options).Replace(s, replacement);
    static function Replace(s, pattern: string; change: MatchEvaluator; options: RegexOptions := RegexOptions.None): string := Regex.Create(pattern, options).Replace(s, change);
  end;

function operator or(a, b: RegexOptions): RegexOptions := RegexOptions(Ord(a) or Ord(b));
function IsMatch(Self, pattern: string; options: RegexOptions := RegexOptions.None): boolean; extensionmethod := Regex.IsMatch(Self, pattern, options);
function Matches(Self, pattern: string; options: RegexOptions := RegexOptions.None): sequence of &Match; extensionmethod := Regex.Create(pattern, options).AllFound(Self);
function MatchValue(Self, pattern: string; options: RegexOptions := RegexOptions.None): string; extensionmethod := Regex.Match(Self, pattern, options).Value;
function MatchValues(Self, pattern: string; options: RegexOptions := RegexOptions.None): sequence of string; extensionmethod := Self.Matches(pattern, options).Select(each -> each.Value);
function RegexReplace(Self, pattern, replacement: string; options: RegexOptions := RegexOptions.None): string; extensionmethod := Regex.Replace(Self, pattern, replacement, options);
function RegexReplace(Self, pattern: string; change: MatchEvaluator; options: RegexOptions := RegexOptions.None): string; extensionmethod := Regex.Replace(Self, pattern, change, options);

implementation

type
  RegexFlags = (None = 0, IgnoreCase = 1, Multiline = 2, ExplicitCapture = 4, Compiled = 8, Singleline = 16,
    IgnorePatternWhitespace = 32, CultureInvariant = 512);

  { A group is asked for by its number or by its name. }
  GroupKey = record
    number: integer;
    name: string;
    static function operator implicit(number: integer): GroupKey; begin Result := default(GroupKey); Result.number := number end;
    static function operator implicit(name: string): GroupKey; begin Result.number := -1; Result.name := name end;
  end;

function GroupCountOf(pattern: string; flags: integer): integer; external;
function GroupNameOf(pattern: string; flags, number: integer): string; external;
procedure BeginSearch(pattern: string; flags, from: integer); external;
{ It takes a few steps of the search. }
function HasSearchEnded(s, pattern: string; flags: integer): boolean; external;
{ The start and the end of each group in turn, or -1. }
function BoundOfSearch(number: integer): integer; external;
function EscapedCharacter(c: char): string; external;

end.
