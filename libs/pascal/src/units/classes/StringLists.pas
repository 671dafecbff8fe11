unit StringLists;
{ Lists of lines: a part of Classes. }

interface

uses Lists, Streams;

type
  EStringListError = class(EListError);
  TCharacterSet = set of char;

  { Unlike Delphi's, it can keep the lines itself. An heir that keeps them elsewhere
    overrides Get, GetCount, Put, Insert, Delete and Clear; all else goes through those. }
  TStrings = class(TPersistent)
  private
    FLines: array of string;
    { Empty until a line gets an object. }
    FObjects: array of TObject;
    FCount, FUpdateCount: integer;
    FLineBreak: string;
    FDelimiter, FQuoteChar, FNameValueSeparator: char;
    procedure BeforeChange;
    procedure AfterChange;
    function GetLineBreak: string;
    function GetDelimiter: char;
    function GetQuoteChar: char;
    function GetNameValueSeparator: char;
    function GetName(i: integer): string;
    function GetValueFromIndex(i: integer): string;
    procedure SetValueFromIndex(i: integer; value: string);
    function GetValue(name: string): string;
    procedure SetValue(name, value: string);
    function Joined(delimiter, quote: char): string;
    procedure Split(s: string; delimiter, quote: char);
    function GetCommaText: string;
    procedure SetCommaText(s: string);
    function GetDelimitedText: string;
    procedure SetDelimitedText(s: string);
  protected
    function Get(i: integer): string; virtual;
    function GetCount: integer; virtual;
    procedure Put(i: integer; s: string); virtual;
    function GetObject(i: integer): TObject; virtual;
    procedure PutObject(i: integer; item: TObject); virtual;
    function GetTextStr: string; virtual;
    procedure SetTextStr(s: string); virtual;
    function CompareStrings(a, b: string): integer; virtual;
    { Called before and after every change; between BeginUpdate and EndUpdate, once for them all. }
    procedure Changing; virtual;
    procedure Changed; virtual;
    property UpdateCount: integer read FUpdateCount;
  public
    StrictDelimiter: boolean;
    function Add(s: string): integer; virtual;
    function AddObject(s: string; item: TObject): integer; virtual;
    procedure Append(s: string);
    procedure Insert(i: integer; s: string); virtual;
    procedure InsertObject(i: integer; s: string; item: TObject); virtual;
    procedure Delete(i: integer); virtual;
    procedure Clear; virtual;
    procedure Exchange(i, k: integer); virtual;
    procedure Move(from, place: integer); virtual;
    procedure Assign(source: TPersistent); override;
    procedure AddStrings(source: TStrings); virtual;
    function Equals(other: TStrings): boolean;
    function IndexOf(s: string): integer; virtual;
    function IndexOfName(name: string): integer;
    function IndexOfObject(item: TObject): integer;
    procedure Sort; virtual;
    procedure BeginUpdate;
    procedure EndUpdate;
    procedure LoadFromFile(name: string); virtual;
    procedure SaveToFile(name: string); virtual;
    procedure LoadFromStream(source: TStream);
    procedure SaveToStream(target: TStream);
    property Count: integer read GetCount;
    property Text: string read GetTextStr write SetTextStr;
    property LineBreak: string read GetLineBreak write FLineBreak;
    property Strings[i: integer]: string read Get write Put; default;
    property Objects[i: integer]: TObject read GetObject write PutObject;
    property Names[i: integer]: string read GetName;
    property Values[name: string]: string read GetValue write SetValue;
    property ValueFromIndex[i: integer]: string read GetValueFromIndex write SetValueFromIndex;
    property NameValueSeparator: char read GetNameValueSeparator write FNameValueSeparator;
    property CommaText: string read GetCommaText write SetCommaText;
    property DelimitedText: string read GetDelimitedText write SetDelimitedText;
    property Delimiter: char read GetDelimiter write FDelimiter;
    property QuoteChar: char read GetQuoteChar write FQuoteChar;
  end;

  TStringList = class;
  TStringListSortCompare = function(list: TStringList; first, second: integer): integer;
  TDuplicates = (dupIgnore, dupAccept, dupError);

  TStringList = class(TStrings)
  private
    FSorted, FCaseSensitive: boolean;
    procedure SetSorted(value: boolean);
    procedure SetCaseSensitive(value: boolean);
    procedure RefuseIfSorted;
    function GetCapacity: integer;
    procedure SetCapacity(value: integer);
  protected
    procedure Put(i: integer; s: string); override;
    function CompareStrings(a, b: string): integer; override;
    procedure Changing; override;
    procedure Changed; override;
  public
    Duplicates: TDuplicates;
    OnChange, OnChanging: TNotifyEvent;
    function Add(s: string): integer; override;
    procedure Insert(i: integer; s: string); override;
    function IndexOf(s: string): integer; override;
    { In a sorted list: whether s is there, and where it is or belongs. }
    function Find(s: string; var place: integer): boolean;
    procedure CustomSort(compare: TStringListSortCompare);
    property Sorted: boolean read FSorted write SetSorted;
    property CaseSensitive: boolean read FCaseSensitive write SetCaseSensitive;
    property Capacity: integer read GetCapacity write SetCapacity;
  end;

/// Adds the pieces between separators to a list, each without its leading blanks, and tells how many there were.
/// Добавляет в список куски между разделителями, без пробельных знаков в начале, и сообщает их число.
function ExtractStrings(separators, blanks: TCharacterSet; s: string; list: TStrings): integer;

implementation

const
  LineFeed = #10;
  CarriageReturn = #13;

{ CR LF, as in Delphi; LF alone for a script that was recorded so. }
function UsualLineBreak: string; external;
{ The text of a file's bytes, each given as a character, in whichever encoding they are. }
function DecodeBytes(s: string): string; external;

procedure CheckLineIndex(i, count: integer);
begin
  if (i < 0) or (i >= count) then
    raise EStringListError.CreateFmt(OutOfBounds, [i]);
end;

function OrElse(chosen, usual: char): char;
begin
  Result := chosen;
  if chosen = #0 then
    Result := usual;
end;

function ExtractStrings(separators, blanks: TCharacterSet; s: string; list: TStrings): integer;
var
  piece: string;
  c, quote: char;
begin
  Result := 0;
  piece := '';
  quote := #0;
  Charge(Length(s) + 1, ItemTicks);
  for c in s + LineFeed do
    if (c in [LineFeed, CarriageReturn]) or (quote = #0) and (c in separators) then
    begin
      if piece <> '' then
      begin
        list.Add(piece);
        Inc(Result);
      end;
      piece := '';
      quote := #0;
    end
    else if (piece <> '') or not (c in blanks) then
    begin
      piece += c;
      if c = quote then
        quote := #0
      else if (quote = #0) and (c in ['"', '''']) then
        quote := c;
    end;
end;

{ TStrings: the lines that it keeps }

function TStrings.Get(i: integer): string;
begin
  CheckLineIndex(i, FCount);
  Result := FLines[i];
end;

function TStrings.GetCount: integer;
begin
  Result := FCount;
end;

procedure TStrings.Put(i: integer; s: string);
begin
  CheckLineIndex(i, FCount);
  BeforeChange;
  FLines[i] := s;
  AfterChange;
end;

function TStrings.GetObject(i: integer): TObject;
begin
  CheckLineIndex(i, Count);
  Result := nil;
  if i < Length(FObjects) then
    Result := FObjects[i];
end;

procedure TStrings.PutObject(i: integer; item: TObject);
begin
  if item = GetObject(i) then
    Exit;
  BeforeChange;
  if i >= Length(FObjects) then
    SetLength(FObjects, GrownCapacity(Count));
  FObjects[i] := item;
  AfterChange;
end;

procedure TStrings.Insert(i: integer; s: string);
var
  k: integer;
begin
  CheckLineIndex(i, FCount + 1);
  BeforeChange;
  if FCount = Length(FLines) then
    SetLength(FLines, GrownCapacity(FCount));
  if (FObjects <> nil) and (FCount >= Length(FObjects)) then
    SetLength(FObjects, Length(FLines));
  if i < FCount then
    Charge(FCount + 1 - i, ItemTicks);
  for k := FCount downto i + 1 do
  begin
    FLines[k] := FLines[k - 1];
    if FObjects <> nil then
      FObjects[k] := FObjects[k - 1];
  end;
  FLines[i] := s;
  if FObjects <> nil then
    FObjects[i] := nil;
  Inc(FCount);
  AfterChange;
end;

procedure TStrings.Delete(i: integer);
var
  k: integer;
begin
  CheckLineIndex(i, FCount);
  BeforeChange;
  Dec(FCount);
  Charge(FCount - i, ItemTicks);
  for k := i to FCount - 1 do
  begin
    FLines[k] := FLines[k + 1];
    if FObjects <> nil then
      FObjects[k] := FObjects[k + 1];
  end;
  AfterChange;
end;

procedure TStrings.Clear;
begin
  BeforeChange;
  FCount := 0;
  FObjects := nil;
  AfterChange;
end;

{ TStrings: changes }

procedure TStrings.Changing;
begin
end;

procedure TStrings.Changed;
begin
end;

procedure TStrings.BeforeChange;
begin
  if FUpdateCount = 0 then
    Changing;
end;

procedure TStrings.AfterChange;
begin
  if FUpdateCount = 0 then
    Changed;
end;

procedure TStrings.BeginUpdate;
begin
  BeforeChange;
  Inc(FUpdateCount);
end;

procedure TStrings.EndUpdate;
begin
  FUpdateCount := Max(FUpdateCount - 1, 0);
  AfterChange;
end;

function TStrings.Add(s: string): integer;
begin
  Result := Count;
  Insert(Result, s);
end;

function TStrings.AddObject(s: string; item: TObject): integer;
begin
  Result := Add(s);
  if item <> nil then
    PutObject(Result, item);
end;

procedure TStrings.Append(s: string);
begin
  Add(s);
end;

procedure TStrings.InsertObject(i: integer; s: string; item: TObject);
begin
  Insert(i, s);
  PutObject(i, item);
end;

procedure TStrings.Exchange(i, k: integer);
var
  first, second: string;
  item: TObject;
begin
  first := Get(i);
  second := Get(k);
  item := GetObject(i);
  BeginUpdate;
  { A sorted list refuses Put, yet its own lines may be exchanged. }
  if FCount = Count then
    Swap(FLines[i], FLines[k])
  else
  begin
    Put(i, second);
    Put(k, first);
  end;
  if item <> GetObject(k) then
  begin
    PutObject(i, GetObject(k));
    PutObject(k, item);
  end;
  EndUpdate;
end;

procedure TStrings.Move(from, place: integer);
var
  line: string;
  item: TObject;
begin
  CheckLineIndex(place, Count);
  line := Get(from);
  item := GetObject(from);
  BeginUpdate;
  try
    Delete(from);
    InsertObject(place, line, item);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.Assign(source: TPersistent);
begin
  if not (source is TStrings) then
    inherited
  else if source <> Self then
  begin
    BeginUpdate;
    try
      Clear;
      AddStrings(TStrings(source));
    finally
      EndUpdate;
    end;
  end;
end;

procedure TStrings.AddStrings(source: TStrings);
var
  i: integer;
begin
  BeginUpdate;
  try
    for i := 0 to source.Count - 1 do
    begin
      Charge(1, LineTicks);
      AddObject(source[i], source.Objects[i]);
    end;
  finally
    EndUpdate;
  end;
end;

{ TStrings: searching and sorting }

function TStrings.CompareStrings(a, b: string): integer;
begin
  if Length(a) + Length(b) < FreeTextLength then
    Result := CompareCaseless(a, b)
  else
    Result := CompareStr(AnsiUpperCase(a), AnsiUpperCase(b));
end;

function TStrings.Equals(other: TStrings): boolean;
var
  i: integer;
begin
  Result := Count = other.Count;
  Charge(Count, LineTicks);
  for i := 0 to Count - 1 do
    Result := Result and (Get(i) = other[i]);
end;

function TStrings.IndexOf(s: string): integer;
var
  i: integer;
begin
  for i := 0 to Count - 1 do
  begin
    Charge(1, LineTicks);
    if CompareStrings(Get(i), s) = 0 then
      Exit(i);
  end;
  Result := NotFound;
end;

function TStrings.IndexOfName(name: string): integer;
var
  i: integer;
begin
  for i := 0 to Count - 1 do
  begin
    Charge(1, LineTicks);
    if (Pos(NameValueSeparator, Get(i)) > 0) and (CompareStrings(Names[i], name) = 0) then
      Exit(i);
  end;
  Result := NotFound;
end;

function TStrings.IndexOfObject(item: TObject): integer;
var
  i: integer;
begin
  for i := 0 to Count - 1 do
  begin
    Charge(1, ItemTicks);
    if GetObject(i) = item then
      Exit(i);
  end;
  Result := NotFound;
end;

procedure TStrings.Sort;

  function IsBefore(a, b: integer): boolean;
  begin
    Result := CompareStrings(Get(a), Get(b)) < 0;
  end;

begin
  BeginUpdate;
  Heapsort(Count, IsBefore, Exchange);
  EndUpdate;
end;

{ TStrings: names and values }

function TStrings.GetNameValueSeparator: char;
begin
  Result := OrElse(FNameValueSeparator, '=');
end;

function TStrings.GetName(i: integer): string;
begin
  Result := Copy(Get(i), 1, Pos(NameValueSeparator, Get(i)) - 1);
end;

function TStrings.GetValueFromIndex(i: integer): string;
begin
  Result := '';
  if i <> NotFound then
    Result := Copy(Get(i), Length(Names[i]) + 2, MaxInt);
end;

procedure TStrings.SetValueFromIndex(i: integer; value: string);
begin
  if value = '' then
    Delete(i)
  else
    Put(i, Names[i] + NameValueSeparator + value);
end;

function TStrings.GetValue(name: string): string;
begin
  Result := ValueFromIndex[IndexOfName(name)];
end;

{ An empty value takes the line away. }
procedure TStrings.SetValue(name, value: string);
var
  i: integer;
begin
  i := IndexOfName(name);
  if (value = '') and (i <> NotFound) then
    Delete(i)
  else if i <> NotFound then
    Put(i, name + NameValueSeparator + value)
  else if value <> '' then
    Add(name + NameValueSeparator + value);
end;

{ TStrings: as one text }

function TStrings.GetLineBreak: string;
begin
  Result := FLineBreak;
  if Result = '' then
    Result := UsualLineBreak;
end;

function TStrings.GetTextStr: string;
var
  ending: string;
  i: integer;
begin
  Result := '';
  ending := LineBreak;
  Charge(Count, LineTicks);
  for i := 0 to Count - 1 do
    Result += Get(i) + ending;
end;

procedure TStrings.SetTextStr(s: string);
var
  line: string;
  i: integer;
begin
  BeginUpdate;
  try
    Clear;
    line := '';
    for i := 1 to Length(s) do
    begin
      Charge(1, ItemTicks);
      if (s[i] = LineFeed) or (s[i] = CarriageReturn) and (s[i + 1] <> LineFeed) then
      begin
        Add(line);
        line := '';
      end
      else if s[i] <> CarriageReturn then
        line += s[i];
    end;
    if line <> '' then
      Add(line);
  finally
    EndUpdate;
  end;
end;

function TStrings.GetDelimiter: char;
begin
  Result := OrElse(FDelimiter, ',');
end;

function TStrings.GetQuoteChar: char;
begin
  Result := OrElse(FQuoteChar, '"');
end;

function TStrings.Joined(delimiter, quote: char): string;

  function Written(line: string): string;
  var
    c: char;
    needsQuotes: boolean;
  begin
    needsQuotes := (line = '') and (Count = 1);
    Result := '';
    Charge(Length(line) + 1, ItemTicks);
    for c in line do
    begin
      needsQuotes := needsQuotes or (c in [delimiter, quote]) or (c <= ' ') and not StrictDelimiter;
      Result += c;
      if c = quote then
        Result += c;
    end;
    if needsQuotes then
      Result := quote + Result + quote;
  end;

var
  i: integer;
begin
  Result := '';
  Charge(Count, LineTicks);
  for i := 0 to Count - 1 do
  begin
    if i > 0 then
      Result += delimiter;
    Result += Written(Get(i));
  end;
end;

{ Outside quotes a blank parts two lines as well, unless StrictDelimiter is set. }
procedure TStrings.Split(s: string; delimiter, quote: char);
var
  at: integer;

  function IsAtBlank: boolean;
  begin
    Result := (at <= Length(s)) and (s[at] <= ' ') and not StrictDelimiter;
  end;

  procedure SkipBlanks;
  begin
    while IsAtBlank do
      Inc(at);
  end;

  function Plain: string;
  begin
    Result := '';
    while (at <= Length(s)) and (s[at] <> delimiter) and not IsAtBlank do
    begin
      Result += s[at];
      Inc(at);
    end;
  end;

  function Quoted: string;
  begin
    Result := '';
    Inc(at);
    while (at <= Length(s)) and ((s[at] <> quote) or (s[at + 1] = quote)) do
    begin
      Result += s[at];
      Inc(at, 1 + Ord(s[at] = quote));
    end;
    Inc(at);
  end;

begin
  BeginUpdate;
  try
    Clear;
    Charge(2 * Length(s), ItemTicks);
    at := 1;
    SkipBlanks;
    while at <= Length(s) do
    begin
      if s[at] = quote then
        Add(Quoted)
      else
        Add(Plain);
      SkipBlanks;
      if (at <= Length(s)) and (s[at] = delimiter) then
      begin
        Inc(at);
        SkipBlanks;
        if at > Length(s) then
          Add('');
      end;
    end;
  finally
    EndUpdate;
  end;
end;

function TStrings.GetCommaText: string;
begin
  Result := Joined(',', '"');
end;

procedure TStrings.SetCommaText(s: string);
begin
  Split(s, ',', '"');
end;

function TStrings.GetDelimitedText: string;
begin
  Result := Joined(Delimiter, QuoteChar);
end;

procedure TStrings.SetDelimitedText(s: string);
begin
  Split(s, Delimiter, QuoteChar);
end;

{ TStrings: files and streams }

procedure TStrings.LoadFromFile(name: string);
var
  f: TextFile;
  line: string;
begin
  if name = '' then
    CannotOpen(name);
  try
    Reset(f, name);
  except
    CannotOpen(name);
  end;
  BeginUpdate;
  try
    Clear;
    while not Eof(f) do
    begin
      Charge(1, LineTicks);
      ReadLn(f, line);
      Add(line);
    end;
  finally
    CloseFile(f);
    EndUpdate;
  end;
end;

procedure TStrings.SaveToFile(name: string);
var
  f: TextFile;
begin
  if name = '' then
    CannotCreate(name);
  try
    Rewrite(f, name);
  except
    CannotCreate(name);
  end;
  Write(f, Text);
  CloseFile(f);
end;

procedure TStrings.LoadFromStream(source: TStream);
begin
  Text := DecodeBytes(TextFrom(source, MaxInt));
end;

procedure TStrings.SaveToStream(target: TStream);
begin
  TextTo(target, Text);
end;

{ TStringList }

procedure TStringList.Changing;
begin
  if Assigned(OnChanging) then
    OnChanging(Self);
end;

procedure TStringList.Changed;
begin
  if Assigned(OnChange) then
    OnChange(Self);
end;

function TStringList.CompareStrings(a, b: string): integer;
begin
  if FCaseSensitive then
    Result := CompareStr(a, b)
  else
    Result := inherited CompareStrings(a, b);
end;

procedure TStringList.SetSorted(value: boolean);
begin
  if value and not FSorted then
    Sort;
  FSorted := value;
end;

procedure TStringList.SetCaseSensitive(value: boolean);
begin
  FCaseSensitive := value;
  if FSorted then
    Sort;
end;

function TStringList.GetCapacity: integer;
begin
  Result := Length(FLines);
end;

procedure TStringList.SetCapacity(value: integer);
begin
  SetLength(FLines, Max(value, FCount));
end;

procedure TStringList.RefuseIfSorted;
begin
  if FSorted then
    raise EStringListError.Create('Operation not allowed on sorted list');
end;

procedure TStringList.Put(i: integer; s: string);
begin
  RefuseIfSorted;
  inherited;
end;

procedure TStringList.Insert(i: integer; s: string);
begin
  RefuseIfSorted;
  inherited;
end;

function TStringList.Add(s: string): integer;
begin
  Result := Count;
  if FSorted and Find(s, Result) then
    case Duplicates of
      dupIgnore: Exit;
      dupError: raise EStringListError.Create('String list does not allow duplicates');
    end;
  inherited Insert(Result, s);
end;

function TStringList.Find(s: string; var place: integer): boolean;
var
  last, middle: integer;
begin
  place := 0;
  last := Count;
  Charge(Log2(Count + 1) + 1, LineTicks);
  while place < last do
  begin
    middle := (place + last) div 2;
    if CompareStrings(Get(middle), s) < 0 then
      place := middle + 1
    else
      last := middle;
  end;
  Result := (place < Count) and (CompareStrings(Get(place), s) = 0);
end;

function TStringList.IndexOf(s: string): integer;
begin
  if not FSorted then
    Result := inherited IndexOf(s)
  else if not Find(s, Result) then
    Result := NotFound;
end;

procedure TStringList.CustomSort(compare: TStringListSortCompare);

  function IsBefore(a, b: integer): boolean;
  begin
    Result := compare(Self, a, b) < 0;
  end;

begin
  BeginUpdate;
  try
    Heapsort(Count, IsBefore, Exchange);
  finally
    EndUpdate;
  end;
end;

end.
