unit Aggregates;

{ The methods that walk a sequence at once, for one result. }
{$lazy}

interface

function ToArray<T>(Self: sequence of T): array of T; extensionmethod := Self.ToList.ToArray;
function ToArray<T>(Self: array of T): array of T; extensionmethod := Copy(Self);
function ToList<T>(Self: sequence of T): List<T>; extensionmethod := new List<T>(Self);
function ToHashSet<T>(Self: sequence of T): HashSet<T>; extensionmethod := new HashSet<T>(Self);
function ToSortedSet<T>(Self: sequence of T): SortedSet<T>; extensionmethod := new SortedSet<T>(Self);
function ToLinkedList<T>(Self: sequence of T): LinkedList<T>; extensionmethod := new LinkedList<T>(Self);

function ToDictionary<T, K, V>(Self: sequence of T; key: T -> K; value: T -> V): Dictionary<K, V>; extensionmethod;
begin
  Result := new Dictionary<K, V>;
  foreach var item in Self do
    Result.Add(key(item), value(item));
end;

function ToDictionary<T, K>(Self: sequence of T; key: T -> K): Dictionary<K, T>; extensionmethod := Self.ToDictionary(key, item -> item);

procedure ForEach<T>(Self: sequence of T; action: T -> ()); extensionmethod;
begin
  foreach var item in Self do
    action(item);
end;

procedure ForEach<T>(Self: sequence of T; action: (T, integer) -> ()); extensionmethod;
begin
  foreach var item in Self index i do
    action(item, i);
end;

function Aggregate<T, R>(Self: sequence of T; seed: R; next: (R, T) -> R): R; extensionmethod;
begin
  Result := seed;
  foreach var item in Self do
    Result := next(Result, item);
end;

function Aggregate<T, U, R>(Self: sequence of T; seed: U; next: (U, T) -> U; map: U -> R): R; extensionmethod := map(Self.Aggregate(seed, next));

function Aggregate<T>(Self: sequence of T; next: (T, T) -> T): T; extensionmethod;
begin
  var cursor := Self.Open;
  if not cursor(Result) then
    RefuseEmpty;
  var item: T;
  while cursor(item) do
    Result := next(Result, item);
end;

function Count<T>(Self: sequence of T): integer; extensionmethod;
begin
  foreach var item in Self do
    Result += 1;
end;

function Count<T>(Self: sequence of T; test: T -> boolean): integer; extensionmethod;
begin
  foreach var item in Self do
    if test(item) then
      Result += 1;
end;

function Count<T>(Self: array of T): integer; extensionmethod := Self.Length;
function LongCount<T>(Self: sequence of T): int64; extensionmethod := Self.Count;
function CountOf<T>(Self: sequence of T; value: T): integer; extensionmethod := Self.Count(item -> Equal(item, value));

{ A sum of integers fails where it overflows, though + does not. }
function Sum(Self: sequence of integer): integer; extensionmethod;
begin
  var total: int64 := 0;
  foreach var item in Self do
  begin
    total += item;
    if (total > MaxInt) or (total < integer.MinValue) then
      Refuse&<OverflowException>('сумма не умещается в integer', 'the sum is too large for an integer');
  end;
  Result := total;
end;

function Sum<T>(Self: sequence of T): T; extensionmethod;
begin
  foreach var item in Self do
    Result := Result + item;
end;

function Sum<T, R>(Self: sequence of T; map: T -> R): R; extensionmethod := Self.Select(map).Sum;

function Product(Self: sequence of integer): int64; extensionmethod := Self.Aggregate(int64(1), (total, item) -> total * item);
function Product<T>(Self: sequence of T): T; extensionmethod := Self.Aggregate(T(1), (total, item) -> total * item);
function Product<T>(Self: sequence of T; map: T -> integer): int64; extensionmethod := Self.Select(map).Product;
function Product<T, R>(Self: sequence of T; map: T -> R): R; extensionmethod := Self.Select(map).Product;

function Average<T>(Self: sequence of T): real; extensionmethod;
begin
  var count := 0;
  foreach var item in Self do
  begin
    Result += real(item);
    count += 1;
  end;
  if count = 0 then
    RefuseEmpty;
  Result /= count;
end;

function Average<T, R>(Self: sequence of T; map: T -> R): real; extensionmethod := Self.Select(map).Average;

function Min<T>(Self: sequence of T): T; extensionmethod := Extreme(Self, -1);
function Max<T>(Self: sequence of T): T; extensionmethod := Extreme(Self, 1);
function Min<T, R>(Self: sequence of T; map: T -> R): R; extensionmethod := Self.Select(map).Min;
function Max<T, R>(Self: sequence of T; map: T -> R): R; extensionmethod := Self.Select(map).Max;
function MinBy<T, K>(Self: sequence of T; key: T -> K): T; extensionmethod := BestBy(Self, key, order -> order < 0);
function MaxBy<T, K>(Self: sequence of T; key: T -> K): T; extensionmethod := BestBy(Self, key, order -> order > 0);
function LastMinBy<T, K>(Self: sequence of T; key: T -> K): T; extensionmethod := BestBy(Self, key, order -> order <= 0);
function LastMaxBy<T, K>(Self: sequence of T; key: T -> K): T; extensionmethod := BestBy(Self, key, order -> order >= 0);

function Any<T>(Self: sequence of T): boolean; extensionmethod := Self.Take(1).Count > 0;

function Any<T>(Self: sequence of T; test: T -> boolean): boolean; extensionmethod;
begin
  foreach var item in Self do
    if test(item) then
      exit(True);
end;

function All<T>(Self: sequence of T; test: T -> boolean): boolean; extensionmethod := not Self.Any(item -> not test(item));

function Contains<T>(Self: sequence of T; value: T): boolean; extensionmethod;
begin
  foreach var item in Self do
    if Equal(item, value) then
      exit(True);
end;

function operator in<T>(value: T; items: sequence of T): boolean := items.Contains(value);

function SequenceEqual<T>(Self, other: sequence of T): boolean; extensionmethod;
begin
  var next := other.Open;
  var partner: T;
  foreach var item in Self do
    if not (next(partner) and Equal(item, partner)) then
      exit(False);
  Result := not next(partner);
end;

function First<T>(Self: sequence of T): T; extensionmethod := Self.Take(1).Last;
function Last<T>(Self: sequence of T): T; extensionmethod := Self.Aggregate((earlier, item) -> item);
function First<T>(Self: sequence of T; test: T -> boolean): T; extensionmethod := Self.Where(test).First;
function Last<T>(Self: sequence of T; test: T -> boolean): T; extensionmethod := Self.Where(test).Last;
function FirstOrDefault<T>(Self: sequence of T): T; extensionmethod := Self.DefaultIfEmpty.First;
function LastOrDefault<T>(Self: sequence of T): T; extensionmethod := Self.DefaultIfEmpty.Last;
function FirstOrDefault<T>(Self: sequence of T; test: T -> boolean): T; extensionmethod := Self.Where(test).FirstOrDefault;
function LastOrDefault<T>(Self: sequence of T; test: T -> boolean): T; extensionmethod := Self.Where(test).LastOrDefault;

function Single<T>(Self: sequence of T): T; extensionmethod;
begin
  var items := Self.Take(2).ToArray;
  if items.Length > 1 then
    Refuse&<InvalidOperationException>('в последовательности больше одного элемента', 'the sequence has more than one element');
  Result := items.First;
end;

function Single<T>(Self: sequence of T; test: T -> boolean): T; extensionmethod := Self.Where(test).Single;
function SingleOrDefault<T>(Self: sequence of T): T; extensionmethod := Self.DefaultIfEmpty.Single;
function SingleOrDefault<T>(Self: sequence of T; test: T -> boolean): T; extensionmethod := Self.Where(test).SingleOrDefault;

function ElementAt<T>(Self: sequence of T; index: integer): T; extensionmethod;
begin
  var count := 0;
  foreach var item in Self do
  begin
    if count = index then
      exit(item);
    count += 1;
  end;
  RefuseIndex(index, count);
end;

function ElementAtOrDefault<T>(Self: sequence of T; index: integer): T; extensionmethod := Self.Where((item, i) -> i = index).FirstOrDefault;

function JoinToString<T>(Self: sequence of T; separator: string): string; extensionmethod;
begin
  foreach var item in Self index i do
    Result += i = 0 ? Shown(item) : separator + Shown(item);
end;

function JoinToString<T>(Self: sequence of T): string; extensionmethod := Self.JoinToString(SeparatorOf(Self));
function JoinIntoString<T>(Self: sequence of T; separator: string): string; extensionmethod := Self.JoinToString(separator);
function JoinIntoString<T>(Self: sequence of T): string; extensionmethod := Self.JoinToString;

function Print<T>(Self: sequence of T; separator: string): sequence of T; extensionmethod;
begin
  foreach var item in Self index i do
    Write(i = 0 ? '' : separator, item);
  Result := Self;
end;

function Println<T>(Self: sequence of T; separator: string): sequence of T; extensionmethod;
begin
  Result := Self.Print(separator);
  Writeln;
end;

function Print<T>(Self: sequence of T): sequence of T; extensionmethod := Self.Print(SeparatorOf(Self));
function Println<T>(Self: sequence of T): sequence of T; extensionmethod := Self.Println(SeparatorOf(Self));

{ A string is a sequence too, but is written as any single value is. }
function Print(Self: string): string; extensionmethod := Self.Print&<string>;
function Println(Self: string): string; extensionmethod := Self.Println&<string>;

function PrintLines<T, R>(Self: sequence of T; map: T -> R): sequence of T; extensionmethod;
begin
  foreach var item in Self do
    Writeln(map(item));
  Result := Self;
end;

function PrintLines<T>(Self: sequence of T): sequence of T; extensionmethod := Self.PrintLines(item -> item);

implementation

{ Characters make a word. }
function SeparatorOf(items: sequence of char): string := '';
function SeparatorOf<T>(items: sequence of T): string := ' ';

{ The greatest element for a sign of 1, and the least for -1. }
function Extreme<T>(items: sequence of T; sign: integer): T;
begin
  var next := items.Open;
  if not next(Result) then
    RefuseEmpty;
  var item: T;
  while next(item) do
    if sign * Compare(item, Result) > 0 then
      Result := item;
end;

{ wins is told how a key compares with the best so far. }
function BestBy<T, K>(items: sequence of T; key: T -> K; wins: integer -> boolean): T :=
  items.Tabulate(key).Aggregate((best, next) -> wins(Compare(next[1], best[1])) ? next : best)[0];

end.
