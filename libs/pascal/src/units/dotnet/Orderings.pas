unit Orderings;

{ Sorting and grouping. }
{$lazy}

interface

type
  { A sorted sequence, whose ties ThenBy can still break. }
  IOrderedEnumerable<T> = class(IEnumerable<T>)
  private
    source: sequence of T;
    ranking: Ranking<T>;
  public
    function Open: Cursor<T>;
    begin
      var items := source.ToArray;
      var places := ArrGen(items.Length, i -> i);
      MergeSort(places, places.Length, ranking(items));
      Result := Rearranged(items, places);
    end;

    function ThenBy<K>(key: T -> K): IOrderedEnumerable<T> := Ordered(source, RankingThen(ranking, RankingBy(key, 1)));
    function ThenByDescending<K>(key: T -> K): IOrderedEnumerable<T> := Ordered(source, RankingThen(ranking, RankingBy(key, -1)));
  end;

  IGrouping<K, T> = class(IEnumerable<T>)
  private
    shared: K;
    items := new List<T>;
  public
    property Key: K read shared;
    function Open: Cursor<T> := items.Open;
  end;

function OrderBy<T, K>(Self: sequence of T; key: T -> K): IOrderedEnumerable<T>; extensionmethod := Ordered(Self, RankingBy(key, 1));
function OrderByDescending<T, K>(Self: sequence of T; key: T -> K): IOrderedEnumerable<T>; extensionmethod := Ordered(Self, RankingBy(key, -1));
function Sorted<T>(Self: sequence of T): sequence of T; extensionmethod := Self.OrderBy(item -> item);
function SortedDescending<T>(Self: sequence of T): sequence of T; extensionmethod := Self.OrderByDescending(item -> item);
function Order<T>(Self: sequence of T): sequence of T; extensionmethod := Self.OrderBy(item -> PlainKey(item));
function OrderDescending<T>(Self: sequence of T): sequence of T; extensionmethod := Self.OrderByDescending(item -> PlainKey(item));

/// Sorts an array or a list: by its values, by a key, or by a comparison.
/// Сортирует массив или список: по значениям, по ключу или по сравнению.
procedure Sort<T>(items: array of T) := items.Sort;
procedure Sort<T, K>(items: array of T; key: T -> K) := items.Sort(key);
procedure Sort<T>(items: array of T; order: (T, T) -> integer) := items.Sort(order);
procedure Sort<T>(items: array of T; less: (T, T) -> boolean) := items.Sort(OrderFrom(less));
procedure Sort<T>(items: List<T>) := items.Sort((a, b) -> Compare(PlainKey(a), PlainKey(b)));
procedure Sort<T, K>(items: List<T>; key: T -> K) := items.Sort(OrderByKey(key, 1));
procedure Sort<T>(items: List<T>; order: (T, T) -> integer) := items.Sort(order);
procedure Sort<T>(items: List<T>; less: (T, T) -> boolean) := items.Sort(OrderFrom(less));

/// Sorts an array or a list, the greatest first.
/// Сортирует массив или список по убыванию.
procedure SortDescending<T>(items: array of T) := items.SortDescending;
procedure SortDescending<T, K>(items: array of T; key: T -> K) := items.SortDescending(key);
procedure SortDescending<T>(items: List<T>) := SortDescending(items, item -> item);
procedure SortDescending<T, K>(items: List<T>; key: T -> K) := items.Sort(OrderByKey(key, -1));

procedure Sort<T>(Self: array of T; order: (T, T) -> integer); extensionmethod := MergeSort(Self, Self.Length, order);
procedure Sort<T>(Self: array of T); extensionmethod := Self.Sort((a, b) -> Compare(PlainKey(a), PlainKey(b)));
procedure Sort<T, K>(Self: array of T; key: T -> K); extensionmethod := Self.Sort(OrderByKey(key, 1));
procedure SortDescending<T>(Self: array of T); extensionmethod := Self.SortDescending(item -> item);
procedure SortDescending<T, K>(Self: array of T; key: T -> K); extensionmethod := Self.Sort(OrderByKey(key, -1));

function GroupBy<T, K, V>(Self: sequence of T; key: T -> K; value: T -> V): sequence of IGrouping<K, V>; extensionmethod;
begin
  yield sequence Groups(Self, key, value).Values;
end;

function GroupBy<T, K>(Self: sequence of T; key: T -> K): sequence of IGrouping<K, T>; extensionmethod := Self.GroupBy(key, item -> item);
function GroupBy<T, K, R>(Self: sequence of T; key: T -> K; map: (K, sequence of T) -> R): sequence of R; extensionmethod :=
  Self.GroupBy(key).Select(group -> map(group.Key, group));
function GroupBy<T, K, V, R>(Self: sequence of T; key: T -> K; value: T -> V; map: (K, sequence of V) -> R): sequence of R; extensionmethod :=
  Self.GroupBy(key, value).Select(group -> map(group.Key, group));

function GroupJoin<T, U, K, R>(Self: sequence of T; other: sequence of U; key: T -> K; otherKey: U -> K;
  map: (T, sequence of U) -> R): sequence of R; extensionmethod;
begin
  var partners := Groups(other, otherKey, item -> item);
  foreach var item in Self do
    yield map(item, partners.Get(key(item)) ?? new IGrouping<K, U>);
end;

function Join<T, U, K, R>(Self: sequence of T; other: sequence of U; key: T -> K; otherKey: U -> K; map: (T, U) -> R): sequence of R; extensionmethod :=
  Self.GroupJoin(other, key, otherKey, (item, partners) -> partners.Select(partner -> map(item, partner))).Flatten;

function EachCount<T>(Self: sequence of T): Dictionary<T, integer>; extensionmethod;
begin
  Result := new Dictionary<T, integer>;
  foreach var item in Self do
    Result[item] := Result.Get(item) + 1;
end;

function EachCount<K, T>(Self: sequence of IGrouping<K, T>): Dictionary<K, integer>; extensionmethod := Self.Each(group -> group.Count);
function Each<K, T, R>(Self: sequence of IGrouping<K, T>; map: IGrouping<K, T> -> R): Dictionary<K, R>; extensionmethod :=
  Self.ToDictionary(group -> group.Key, map);
function Each<T, R>(Self: sequence of T; map: T -> R): Dictionary<T, R>; extensionmethod := Self.Distinct.ToDictionary(item -> item, map);

implementation

type
  { Given the elements, it computes their keys once, and then compares two by their places. }
  Ranking<T> = (array of T) -> Comparison<integer>;

  { A string that is ordered by its codes, and not as in a dictionary. }
  ByCodes = record
    text: string;
    function CompareTo(other: ByCodes): integer := CompareStr(text, other.text);
  end;

{ Sort and Order take strings by their codes; the methods that come from .NET itself do not. }
function PlainKey(text: string): ByCodes;
begin
  Result.text := text;
end;

{ Or else a character would be taken for a string. }
function PlainKey(c: char): char := c;
function PlainKey<T>(value: T): T := value;

function OrderByKey<T, K>(key: T -> K; sign: integer): Comparison<T> := (a, b) -> sign * Compare(PlainKey(key(a)), PlainKey(key(b)));
function OrderFrom<T>(less: (T, T) -> boolean): Comparison<T> := (a, b) -> less(a, b) ? -1 : Ord(less(b, a));

function RankingBy<T, K>(key: T -> K; sign: integer): Ranking<T> := items ->
begin
  var keys := items.ConvertAll(key);
  Result := (i, j) -> sign * Compare(keys[i], keys[j]);
end;

function RankingThen<T>(first, second: Ranking<T>): Ranking<T> := items ->
begin
  var (major, minor) := (first(items), second(items));
  Result := (i, j) ->
  begin
    Result := major(i, j);
    if Result = 0 then
      Result := minor(i, j);
  end;
end;

function Ordered<T>(source: sequence of T; ranking: Ranking<T>): IOrderedEnumerable<T>;
begin
  Result := new IOrderedEnumerable<T>;
  Result.source := source;
  Result.ranking := ranking;
end;

function Rearranged<T>(items: array of T; places: array of integer): Cursor<T>;
begin
  var count := 0;
  while count < places.Length do
  begin
    yield items[places[count]];
    count += 1;
  end;
end;

{ It keeps equal elements in their order, and ends whatever the comparison says. }
procedure MergeSort<T>(items: array of T; count: integer; order: Comparison<T>);
begin
  var (source, target) := (items, new T[count]);
  var width := 1;
  while width < count do
  begin
    for var start := 0 to count - 1 step 2 * width do
    begin
      var (middle, finish) := (Min(start + width, count), Min(start + 2 * width, count));
      var (left, right) := (start, middle);
      for var i := start to finish - 1 do
        if (right = finish) or ((left < middle) and (order(source[left], source[right]) <= 0)) then
        begin
          target[i] := source[left];
          left += 1;
        end
        else
        begin
          target[i] := source[right];
          right += 1;
        end;
    end;
    Swap(source, target);
    width *= 2;
  end;
  if source <> items then
    CopyItems(source, 0, items, 0, count);
end;

function Groups<T, K, V>(items: sequence of T; key: T -> K; value: T -> V): Dictionary<K, IGrouping<K, V>>;
begin
  Result := new Dictionary<K, IGrouping<K, V>>;
  foreach var item in items do
  begin
    var own := key(item);
    var group: IGrouping<K, V>;
    if not Result.TryGetValue(own, group) then
    begin
      group := new IGrouping<K, V>;
      group.shared := own;
      Result.Add(own, group);
    end;
    group.items.Add(value(item));
  end;
end;

end.
