unit Tables;

{ Dictionaries and sets. Each stands on a KeyTable: a hash table, which gives its keys in the order that .NET's would,
  or a search tree. }
{$lazy}

interface

type
  KeyValuePair<K, V> = record
    Key: K;
    Value: V;
    constructor(key: K; value: V) := (Self.Key, Self.Value) := (key, value);
  end;

  IDictionary<K, V> = class(IEnumerable<KeyValuePair<K, V>>)
  private
    table: KeyTable<K>;
    { By the slots of their keys. }
    stored: array of V;

    function ValueAt(key: K): V;
    begin
      var slot := table.Find(key);
      if slot < 0 then
        Refuse&<KeyNotFoundException>($'в словаре нет ключа {key}', $'the dictionary has no key {key}');
      Result := stored[slot];
    end;

    procedure PutAt(key: K; value: V);
    begin
      var slot := table.Place(key);
      if slot >= stored.Length then
        SetLength(stored, RoomFor(slot + 1, stored.Length));
      stored[slot] := value;
    end;

    procedure AddPairs(pairs: sequence of KeyValuePair<K, V>) := pairs.ForEach(pair -> Add(pair.Key, pair.Value));

  public
    function Open: Cursor<KeyValuePair<K, V>> := table.Select(slot -> KV(table.keys[slot], stored[slot])).Open;
    property Count: integer read table.size;
    property Item[key: K]: V read ValueAt write PutAt; default;
    function Keys: sequence of K := table.InOrder;
    function Values: sequence of V := table.Select(slot -> stored[slot]);
    function ContainsKey(key: K): boolean := table.Find(key) >= 0;
    function ContainsValue(value: V): boolean := Values.Contains(value);
    function Remove(key: K): boolean := table.Remove(key);
    procedure Clear := table.Clear;

    procedure Add(key: K; value: V);
    begin
      if ContainsKey(key) then
        Refuse&<ArgumentException>($'в словаре уже есть ключ {key}', $'the dictionary has the key {key} already');
      PutAt(key, value);
    end;

    function TryGetValue(key: K; var value: V): boolean;
    begin
      var slot := table.Find(key);
      Result := slot >= 0;
      value := Result ? stored[slot] : default(V);
    end;

    function Get(key: K; fallback: V): V;
    begin
      if not TryGetValue(key, Result) then
        Result := fallback;
    end;

    function Get(key: K): V := Get(key, default(V));

    static function operator in(key: K; dictionary: IDictionary<K, V>): boolean := dictionary.ContainsKey(key);
    static procedure operator-=(dictionary: IDictionary<K, V>; key: K) := dictionary.Remove(key);
  end;

  Dictionary<K, V> = class(IDictionary<K, V>)
    constructor(capacity: integer := 0) := table := new HashTable<K>;

    constructor(source: sequence of KeyValuePair<K, V>);
    begin
      Create;
      AddPairs(source);
    end;
  end;

  SortedDictionary<K, V> = class(IDictionary<K, V>)
    constructor := table := new SearchTree<K>;

    constructor(source: sequence of KeyValuePair<K, V>);
    begin
      Create;
      AddPairs(source);
    end;
  end;

  SortedList<K, V> = SortedDictionary<K, V>;

  ISet<T> = class(IEnumerable<T>)
  private
    table: KeyTable<T>;
  public
    function Open: Cursor<T> := table.InOrder.Open;
    property Count: integer read table.size;
    function Contains(value: T): boolean := table.Find(value) >= 0;
    function Remove(value: T): boolean := table.Remove(value);
    procedure Clear := table.Clear;

    function Add(value: T): boolean;
    begin
      var before := table.size;
      table.Place(value);
      Result := table.size > before;
    end;

    function RemoveWhere(test: T -> boolean): integer := Self.Where(test).ToArray.Count(item -> Remove(item));
    procedure UnionWith(other: sequence of T) := other.ForEach(item -> Add(item));
    procedure ExceptWith(other: sequence of T) := other.ToArray.ForEach(item -> Remove(item));
    procedure IntersectWith(other: sequence of T) := ExceptWith(Self.Except(other));
    procedure SymmetricExceptWith(other: sequence of T) := other.Distinct.ToArray.ForEach(item -> if not Remove(item) then Add(item));
    function IsSupersetOf(other: sequence of T): boolean := other.All(item -> Contains(item));
    function IsSubsetOf(other: sequence of T): boolean := not Self.Except(other).Any;
    function IsProperSupersetOf(other: sequence of T): boolean := IsSupersetOf(other) and not IsSubsetOf(other);
    function IsProperSubsetOf(other: sequence of T): boolean := IsSubsetOf(other) and not IsSupersetOf(other);
    function SetEquals(other: sequence of T): boolean := IsSupersetOf(other) and IsSubsetOf(other);
    function Overlaps(other: sequence of T): boolean := other.Any(item -> Contains(item));

    static procedure operator+=(a: ISet<T>; value: T) := a.Add(value);
    static procedure operator+=(a: ISet<T>; b: sequence of T) := a.UnionWith(b);
    static procedure operator-=(a: ISet<T>; value: T) := a.Remove(value);
    static procedure operator-=(a: ISet<T>; b: sequence of T) := a.ExceptWith(b);
    static function operator in(value: T; a: ISet<T>): boolean := a.Contains(value);
    static function operator=(a, b: ISet<T>): boolean :=
      (AddressOf(a) = AddressOf(b)) or (AddressOf(a) <> 0) and (AddressOf(b) <> 0) and a.SetEquals(b);
    static function operator<>(a, b: ISet<T>): boolean := not (a = b);
    static function operator<=(a, b: ISet<T>): boolean := b.IsSupersetOf(a);
    static function operator>=(a, b: ISet<T>): boolean := a.IsSupersetOf(b);
    static function operator<(a, b: ISet<T>): boolean := (a.Count < b.Count) and (a <= b);
    static function operator>(a, b: ISet<T>): boolean := b < a;
  end;

  HashSet<T> = class(ISet<T>)
    constructor(capacity: integer := 0) := table := new HashTable<T>;

    constructor(source: sequence of T);
    begin
      Create;
      UnionWith(source);
    end;

    static function operator implicit(members: set of T): HashSet<T> := members.ToHashSet;
    static function operator+(a, b: HashSet<T>): HashSet<T> := a.Concat(b).ToHashSet;
    static function operator+(a: HashSet<T>; value: T): HashSet<T> := a.Append(value).ToHashSet;
    static function operator-(a, b: HashSet<T>): HashSet<T> := a.Except(b).ToHashSet;
    static function operator-(a: HashSet<T>; value: T): HashSet<T> := a.Except(|value|).ToHashSet;
    static function operator*(a, b: HashSet<T>): HashSet<T> := a.Intersect(b).ToHashSet;
  end;

  SortedSet<T> = class(ISet<T>)
    constructor := table := new SearchTree<T>;

    constructor(source: sequence of T);
    begin
      Create;
      UnionWith(source);
    end;

    function Min: T := SearchTree&<T>(table).Edge(Lesser);
    function Max: T := SearchTree&<T>(table).Edge(Greater);

    static function operator+(a, b: SortedSet<T>): SortedSet<T> := a.Concat(b).ToSortedSet;
    static function operator+(a: SortedSet<T>; value: T): SortedSet<T> := a.Append(value).ToSortedSet;
    static function operator-(a, b: SortedSet<T>): SortedSet<T> := a.Except(b).ToSortedSet;
    static function operator-(a: SortedSet<T>; value: T): SortedSet<T> := a.Except(|value|).ToSortedSet;
    static function operator*(a, b: SortedSet<T>): SortedSet<T> := a.Intersect(b).ToSortedSet;
  end;

/// A key and its value, for a dictionary.
/// Пара из ключа и значения для словаря.
function KV<K, V>(key: K; value: V): KeyValuePair<K, V> := new KeyValuePair<K, V>(key, value);

/// A dictionary of the given pairs.
/// Словарь из данных пар.
function Dict<K, V>(params pairs: array of (K, V)): Dictionary<K, V> := pairs.ToDictionary(pair -> pair[0], pair -> pair[1]);
function Dict<K, V>(params pairs: array of KeyValuePair<K, V>): Dictionary<K, V> := new Dictionary<K, V>(pairs);

/// A hash set of the given values, or of a sequence's.
/// Множество HashSet из данных значений или из последовательности.
function HSet<T>(params items: array of T): HashSet<T> := items.ToHashSet;
function HSet<T>(items: sequence of T): HashSet<T> := items.ToHashSet;
function HSet(range: IntRange): HashSet<integer> := range.ToHashSet;
function HSet(range: CharRange): HashSet<char> := range.ToHashSet;

/// A hash set of integers, which may be empty.
/// HashSet целых, возможно пустое.
function HSetInt(params items: array of integer): HashSet<integer> := items.ToHashSet;

/// A hash set of strings, which may be empty.
/// HashSet строк, возможно пустое.
function HSetStr(params items: array of string): HashSet<string> := items.ToHashSet;

/// A sorted set of the given values, or of a sequence's.
/// Упорядоченное множество из данных значений или из последовательности.
function SSet<T>(params items: array of T): SortedSet<T> := items.ToSortedSet;
function SSet<T>(items: sequence of T): SortedSet<T> := items.ToSortedSet;

implementation

{ These two are for a function with [cache]. }
function Recall<K, V>(var results: Dictionary<K, V>; key: K; var value: V): boolean;
begin
  results := results ?? new Dictionary<K, V>;
  Result := results.TryGetValue(key, value);
end;

procedure Remember<K, V>(results: Dictionary<K, V>; key: K; value: V) := results[key] := value;

end.
