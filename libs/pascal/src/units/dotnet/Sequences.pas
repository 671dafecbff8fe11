unit Sequences;

{ What a sequence is, and the ways to make one. }
{$lazy}

interface

type
  { Each call of Open starts a walk of its own. A program's class has GetEnumerator instead. }
  IEnumerable<T> = interface
    function Open: Cursor<T> := Self.GetEnumerator.next;
  end;

  IEnumerator<T> = class
  private
    next: Cursor<T>;
    item: T;
  public
    constructor(items: sequence of T) := next := items.Open;
    function MoveNext: boolean := next(item);
    property Current: T read item;
  end;

  IntRange = class(IEnumerable<integer>)
    Low, High: integer;
    constructor(low, high: integer) := (Self.Low, Self.High) := (low, high);
    function Open: Cursor<integer> := Counting(Low, High, 1);
    function Count: integer := Max(High - Low + 1, 0);
    function IsEmpty: boolean := Low > High;
    function Step(size: integer): sequence of integer := Range(Low, High, size);
    function ToString: string; override := $'{Low}..{High}';
    static function operator=(a, b: IntRange): boolean := (a.Low, a.High) = (b.Low, b.High);
    static function operator<>(a, b: IntRange): boolean := not (a = b);
    static function operator in(n: integer; range: IntRange): boolean := (n >= range.Low) and (n <= range.High);
  end;

  CharRange = class(IEnumerable<char>)
    Low, High: char;
    constructor(low, high: char) := (Self.Low, Self.High) := (low, high);
    function Open: Cursor<char> := Range(Low, High).Open;
    function IsEmpty: boolean := Low > High;
    function Step(size: integer): sequence of char := Range(Low, High, size);
    function ToString: string; override := $'''{Low}''..''{High}''';
    static function operator in(c: char; range: CharRange): boolean := (c >= range.Low) and (c <= range.High);
  end;

  RealRange = record
    Low, High: real;
    constructor(low, high: real) := (Self.Low, Self.High) := (low, high);
    function Size: real := Max(High - Low, 0);
    function IsEmpty: boolean := Low > High;
    function ToString: string := $'{Low}..{High}';
    static function operator in(x: real; range: RealRange): boolean := (x >= range.Low) and (x <= range.High);
  end;

function GetEnumerator<T>(Self: sequence of T): IEnumerator<T>; extensionmethod := new IEnumerator<T>(Self);
function AsEnumerable<T>(Self: sequence of T): sequence of T; extensionmethod := Self;

/// The values from a to b, both included.
/// Значения от a до b включительно.
function Range(a, b: integer; step: integer := 1): sequence of integer;
begin
  if step = 0 then
    RefuseZeroStep;
  Result := SequenceFrom&<integer>(() -> Counting(a, b, step));
end;

function Range(a, b: char; step: integer := 1): sequence of char := Range(Ord(a), Ord(b), step).Select(code -> Chr(code));

function Range(a, b, step: real): sequence of real;
const
  { So that rounding does not lose b itself. }
  Slack = 1e-9;
begin
  if step = 0 then
    RefuseZeroStep;
  Result := SeqGen(Floor((b - a) / step + Slack) + 1, i -> a + i * step);
end;

/// The n + 1 points that cut the segment from a to b into n equal parts.
/// n + 1 точка, делящая отрезок от a до b на n равных частей.
function PartitionPoints(a, b: real; n: integer): sequence of real := SeqGen(n + 1, i -> a + i * ((b - a) / n));

/// A sequence of the given values.
/// Последовательность из данных значений.
function Seq<T>(params items: array of T): sequence of T := items;

/// The same value, count times.
/// Одно и то же значение count раз.
function SeqFill<T>(count: integer; value: T): sequence of T;
begin
  loop count do
    yield value;
end;

/// count values, each computed from its number or from those before it.
/// count значений; каждое вычисляется по своему номеру или по предыдущим.
function SeqGen<T>(count: integer; item: integer -> T; from: integer := 0): sequence of T;
begin
  for var i := from to from + count - 1 do
    yield item(i);
end;

function SeqGen<T>(count: integer; first: T; next: T -> T): sequence of T := Iterate(first, next).Take(count);
function SeqGen<T>(count: integer; first, second: T; next: (T, T) -> T): sequence of T := Iterate(first, second, next).Take(count);

/// Values computed from those before them, for as long as they pass the test.
/// Значения, вычисляемые по предыдущим, пока они подходят под условие.
function SeqWhile<T>(first: T; next: T -> T; test: T -> boolean): sequence of T := Iterate(first, next).TakeWhile(test);
function SeqWhile<T>(first, second: T; next: (T, T) -> T; test: T -> boolean): sequence of T := Iterate(first, second, next).TakeWhile(test);

/// An endless sequence, each value computed from those before it.
/// Бесконечная последовательность: каждое значение вычисляется по предыдущим.
function Iterate<T>(first: T; next: T -> T): sequence of T;
begin
  while True do
  begin
    yield first;
    first := next(first);
  end;
end;

function Iterate<T>(first, second: T; next: (T, T) -> T): sequence of T;
begin
  yield first;
  while True do
  begin
    yield second;
    (first, second) := (second, next(first, second));
  end;
end;

function Iterate<T>(Self: T; next: T -> T): sequence of T; extensionmethod := Iterate(Self, next);

/// n random integers from a to b.
/// n случайных целых от a до b.
function SeqRandomInteger(n: integer := 10; a: integer := 0; b: integer := 100): sequence of integer := SeqGen(n, i -> Random(a, b));

/// The same as SeqRandomInteger.
/// То же, что SeqRandomInteger.
function SeqRandom(n: integer := 10; a: integer := 0; b: integer := 100): sequence of integer := SeqRandomInteger(n, a, b);

/// n random reals from a to b, rounded to so many digits.
/// n случайных вещественных от a до b, округлённых до digits знаков.
function SeqRandomReal(n: integer := 10; a: real := 0; b: real := 10; digits: integer := 1): sequence of real :=
  SeqGen(n, i -> RandomReal(a, b, digits));

function Times(Self: integer): sequence of integer; extensionmethod := Range(0, Self - 1);
function Range(Self: integer): sequence of integer; extensionmethod := Range(1, Self);
function &To(Self, last: integer): sequence of integer; extensionmethod := Range(Self, last);
function &Downto(Self, last: integer): sequence of integer; extensionmethod := Range(Self, last, -1);
function Step(Self: integer; size: integer := 1): sequence of integer; extensionmethod := Iterate(Self, n -> n + size);
function Step(Self, size: real): sequence of real; extensionmethod := Iterate(Self, x -> x + size);

implementation

type
  { It puts the next element into item, or tells that there is none. }
  Cursor<T> = function(var item: T): boolean;

  Generated<T> = class(IEnumerable<T>)
    opener: () -> Cursor<T>;
    function Open: Cursor<T> := opener();
  end;

  { Most chains start with one, so it is written by hand, without the cost of yield. }
  ArrayItems<T> = class(IEnumerable<T>)
    items: array of T;

    function Open: Cursor<T>;
    var
      place: integer;

      function Next(var item: T): boolean;
      begin
        Result := place < items.Length;
        if Result then
          item := items[place];
        place += Ord(Result);
      end;

    begin
      Result := Next;
    end;
  end;

function SequenceFrom<T>(opener: () -> Cursor<T>): sequence of T;
begin
  var made := new Generated<T>;
  made.opener := opener;
  Result := made;
end;

function CursorOf<T>(items: sequence of T): Cursor<T> := items.Open;

{ It counts in 64 bits, so that it can end at MaxInt. }
function Counting(from: int64; last, step: integer): Cursor<integer>;

  function Next(var item: integer): boolean;
  begin
    Result := step > 0 ? from <= last : from >= last;
    item := from;
    from += step;
  end;

begin
  Result := Next;
end;

function RangeOf(low, high: integer): IntRange := new IntRange(low, high);
function RangeOf(low, high: char): CharRange := new CharRange(low, high);
function RangeOf(low, high: real): RealRange := new RealRange(low, high);

function ItemsOf<T>(items: array of T): sequence of T;
begin
  var made := new ArrayItems<T>;
  made.items := items;
  Result := made;
end;

function ItemsOf(text: string): sequence of char;
begin
  foreach var c in text do
    yield c;
end;

function ItemsOf<T>(matrix: array [,] of T): sequence of T := matrix.ElementsByRow;

function ItemsOf<T>(cube: array [,,] of T): sequence of T;
begin
  for var layer := 0 to Length(cube, 0) - 1 do
    yield sequence cube[layer].ElementsByRow;
end;

function Widened<T, Base>(items: sequence of T): sequence of Base;
begin
  foreach var item in items do
    yield item;
end;

function SameItems<T>(a, b: sequence of T): boolean := a.SequenceEqual(b);

function FirstItems<T>(items: sequence of T; count: integer): array of T;
begin
  Result := items.Take(count).ToArray;
  if Result.Length < count then
    Refuse&<ArgumentException>(
      $'нужно значений: {count}, а есть: {Result.Length}',
      $'{count} values are needed, but there are {Result.Length}');
end;

end.
