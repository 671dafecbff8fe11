unit Arrays;

{ Making and searching dynamic arrays. }
{$lazy}

interface

type
  &Array = class
    static procedure Sort<T>(items: array of T) := items.Sort((a, b) -> Compare(a, b));
    static procedure Sort<T>(items: array of T; order: (T, T) -> integer) := items.Sort(order);
    static procedure Sort<T>(items: array of T; comparer: IComparer<T>) := items.Sort((a, b) -> comparer.Compare(a, b));
    static procedure Reverse<T>(items: array of T; from, count: integer) := ReverseItems(items, from, count);
    static procedure Reverse<T>(items: array of T) := ReverseItems(items, 0, items.Length);
    static procedure Resize<T>(var items: array of T; count: integer) := SetLength(items, count);
    static procedure Copy<T>(source, target: array of T; count: integer) := CopyItems(source, 0, target, 0, count);
    static procedure Copy<T>(source: array of T; from: integer; target: array of T; at, count: integer) :=
      CopyItems(source, from, target, at, count);
    static procedure ForEach<T>(items: array of T; action: T -> ()) := items.ForEach(action);
    static function IndexOf<T>(items: array of T; value: T; from: integer := 0): integer := items.IndexOf(value, from);
    static function LastIndexOf<T>(items: array of T; value: T): integer := items.LastIndexOf(value);
    static function BinarySearch<T>(items: array of T; value: T): integer := items.BinarySearch(value);
    static function Exists<T>(items: array of T; test: T -> boolean): boolean := items.Any(test);
    static function TrueForAll<T>(items: array of T; test: T -> boolean): boolean := items.All(test);
    static function Find<T>(items: array of T; test: T -> boolean): T := items.Find(test);
    static function FindAll<T>(items: array of T; test: T -> boolean): array of T := items.FindAll(test);
    static function FindIndex<T>(items: array of T; test: T -> boolean): integer := items.FindIndex(test);
    static function ConvertAll<T, R>(items: array of T; map: T -> R): array of R := items.ConvertAll(map);
  end;

/// A dynamic array of the given values, or of a sequence's.
/// Динамический массив из данных значений или из последовательности.
function Arr<T>(params items: array of T): array of T := Copy(items);
function Arr<T>(items: sequence of T): array of T := items.ToArray;
function Arr(range: IntRange): array of integer := range.ToArray;
function Arr(range: CharRange): array of char := range.ToArray;

/// An array that holds the same value count times.
/// Массив, в котором одно значение повторено count раз.
function ArrFill<T>(count: integer; value: T): array of T;
begin
  Result := new T[count];
  Result.Fill(value);
end;

/// An array of count values, each computed from its number or from those before it.
/// Массив из count значений; каждое вычисляется по своему номеру или по предыдущим.
function ArrGen<T>(count: integer; item: integer -> T; from: integer := 0): array of T;
begin
  Result := new T[count];
  for var i := 0 to count - 1 do
    Result[i] := item(from + i);
end;

function ArrGen<T>(count: integer; first: T; next: T -> T): array of T := SeqGen(count, first, next).ToArray;
function ArrGen<T>(count: integer; first, second: T; next: (T, T) -> T): array of T := SeqGen(count, first, second, next).ToArray;

/// An array of n random integers from a to b.
/// Массив из n случайных целых от a до b.
function ArrRandomInteger(n: integer := 10; a: integer := 0; b: integer := 100): array of integer := ArrGen(n, i -> Random(a, b));

/// The same as ArrRandomInteger.
/// То же, что ArrRandomInteger.
function ArrRandom(n: integer := 10; a: integer := 0; b: integer := 100): array of integer := ArrRandomInteger(n, a, b);

/// An array of n random reals from a to b, rounded to so many digits.
/// Массив из n случайных вещественных от a до b, округлённых до digits знаков.
function ArrRandomReal(n: integer; a, b: real; digits: integer := 2): array of real := ArrGen(n, i -> RandomReal(a, b, digits));
function ArrRandomReal(n: integer := 10; digits: integer := 2): array of real := ArrRandomReal(n, 0, 10, digits);

/// Whether two arrays hold the same values.
/// Одинаковы ли значения в двух массивах.
function ArrEqual<T>(a, b: array of T): boolean := a.SequenceEqual(b);
function ArrEqual<T>(Self, other: array of T): boolean; extensionmethod := Self.SequenceEqual(other);

/// Turns an array or a list, or a part of it, back to front.
/// Переворачивает массив, список или их часть.
procedure Reverse<T>(items: array of T; from, count: integer);
begin
  for var i := 0 to count div 2 - 1 do
    Swap(items[from + i], items[from + count - 1 - i]);
end;

procedure Reverse<T>(items: array of T) := Reverse(items, 0, items.Length);
procedure Reverse<T>(items: List<T>; from, count: integer) := items.Reverse(from, count);
procedure Reverse<T>(items: List<T>) := items.Reverse;

/// Puts an array or a list in a random order.
/// Перемешивает массив или список.
procedure Shuffle<T>(items: array of T) := ShuffleItems(items, items.Length);
procedure Shuffle<T>(items: List<T>) := ShuffleItems(items.items, items.Count);

function Shuffle<T>(Self: array of T): array of T; extensionmethod;
begin
  Shuffle(Self);
  Result := Self;
end;

function RandomElement<T>(Self: array of T): T; extensionmethod := Self[Random(Self.Length)];

procedure Fill<T>(Self: array of T; value: T); extensionmethod;
begin
  for var i := 0 to Self.High do
    Self[i] := value;
end;

procedure Transform<T>(Self: array of T; map: (T, integer) -> T); extensionmethod;
begin
  for var i := 0 to Self.High do
    Self[i] := map(Self[i], i);
end;

procedure Transform<T>(Self: array of T; map: T -> T); extensionmethod := Self.Transform((item, i) -> map(item));
procedure Fill<T>(Self: array of T; item: integer -> T); extensionmethod := Self.Transform((old, i) -> item(i));
procedure FillRandom<T>(Self: array of T; a, b: T); extensionmethod := Self.Transform(old -> Random(a, b));
procedure Replace<T>(Self: array of T; old, value: T); extensionmethod := Self.Transform(item -> Equal(item, old) ? value : item);
procedure CopyTo<T>(Self, target: array of T; at: integer); extensionmethod := CopyItems(Self, 0, target, at, Self.Length);

function ConvertAll<T, R>(Self: array of T; map: T -> R): array of R; extensionmethod := ArrGen(Self.Length, i -> map(Self[i]));
function ConvertAll<T, R>(Self: array of T; map: (T, integer) -> R): array of R; extensionmethod := ArrGen(Self.Length, i -> map(Self[i], i));

function Indices<T>(Self: sequence of T): sequence of integer; extensionmethod := Self.Select((item, i) -> i);
function Indices<T>(Self: sequence of T; test: (T, integer) -> boolean): sequence of integer; extensionmethod;
begin
  foreach var item in Self index i do
    if test(item, i) then
      yield i;
end;

function Indices<T>(Self: sequence of T; test: T -> boolean): sequence of integer; extensionmethod := Self.Indices((item, i) -> test(item));

{ These take a list as well. }
function FindIndex<T>(Self: sequence of T; from: integer; test: T -> boolean): integer; extensionmethod;
begin
  foreach var item in Self index i do
    if (i >= from) and test(item) then
      exit(i);
  Result := -1;
end;

function FindLastIndex<T>(Self: sequence of T; from: integer; test: T -> boolean): integer; extensionmethod :=
  Self.Take(from + 1).FindLastIndex(test);
function FindIndex<T>(Self: sequence of T; test: T -> boolean): integer; extensionmethod := Self.FindIndex(0, test);
function FindLastIndex<T>(Self: sequence of T; test: T -> boolean): integer; extensionmethod := Self.Indices(test).DefaultIfEmpty(-1).Last;
function Find<T>(Self: sequence of T; test: T -> boolean): T; extensionmethod := Self.FirstOrDefault(test);
function FindLast<T>(Self: sequence of T; test: T -> boolean): T; extensionmethod := Self.LastOrDefault(test);
function FindAll<T>(Self: array of T; test: T -> boolean): array of T; extensionmethod := Self.Where(test).ToArray;
function IndexOf<T>(Self: sequence of T; value: T; from: integer := 0): integer; extensionmethod := Self.FindIndex(from, item -> Equal(item, value));
function LastIndexOf<T>(Self: sequence of T; value: T): integer; extensionmethod := Self.FindLastIndex(item -> Equal(item, value));
function LastIndexOf<T>(Self: sequence of T; value: T; from: integer): integer; extensionmethod := Self.Take(from + 1).LastIndexOf(value);
function AdjacentFind<T>(Self: sequence of T; from: integer := 0): integer; extensionmethod := Self.Pairwise.FindIndex(from, \(a, b) -> Equal(a, b));

function IndexMin<T>(Self: sequence of T; from: integer := 0): integer; extensionmethod := Self.Numerate(0).Skip(from).MinBy(pair -> pair[1])[0];
function IndexMax<T>(Self: sequence of T; from: integer := 0): integer; extensionmethod := Self.Numerate(0).Skip(from).MaxBy(pair -> pair[1])[0];
function LastIndexMin<T>(Self: sequence of T): integer; extensionmethod := Self.Numerate(0).LastMinBy(pair -> pair[1])[0];
function LastIndexMax<T>(Self: sequence of T): integer; extensionmethod := Self.Numerate(0).LastMaxBy(pair -> pair[1])[0];
function LastIndexMin<T>(Self: sequence of T; from: integer): integer; extensionmethod := Self.Take(from + 1).LastIndexMin;
function LastIndexMax<T>(Self: sequence of T; from: integer): integer; extensionmethod := Self.Take(from + 1).LastIndexMax;

function BinarySearch<T>(Self: array of T; value: T): integer; extensionmethod := SearchSorted(Self, Self.Length, value);

function operator+<T>(a, b: array of T): array of T;
begin
  Result := new T[a.Length + b.Length];
  a.CopyTo(Result, 0);
  b.CopyTo(Result, a.Length);
end;

function operator*<T>(items: array of T; count: integer): array of T := ArrGen(items.Length * count, i -> items[i mod items.Length]);
function operator*<T>(count: integer; items: array of T): array of T := items * count;

implementation

{ The two parts may overlap. }
procedure CopyItems<T>(source: array of T; from: integer; target: array of T; at, count: integer);
begin
  if at <= from then
    for var i := 0 to count - 1 do
      target[at + i] := source[from + i]
  else
    for var i := count - 1 downto 0 do
      target[at + i] := source[from + i];
end;

procedure ShuffleItems<T>(items: array of T; count: integer);
begin
  for var i := count - 1 downto 1 do
  begin
    var other := Random(i + 1);
    Swap(items[i], items[other]);
  end;
end;

{ The place of a value, or else the complement of the place where it would go. }
function SearchSorted<T>(items: array of T; count: integer; value: T): integer;
begin
  var (low, high) := (0, count - 1);
  while low <= high do
  begin
    var middle := low + (high - low) div 2;
    var order := Compare(items[middle], value);
    if order = 0 then
      exit(middle);
    if order < 0 then
      low := middle + 1
    else
      high := middle - 1;
  end;
  Result := not low;
end;

end.
