unit Queries;

{ The methods that make one sequence from others. None does any work until its result is walked. }
{$lazy}

interface

function Where<T>(Self: sequence of T; test: T -> boolean): sequence of T; extensionmethod;
begin
  foreach var item in Self do
    if test(item) then
      yield item;
end;

function Where<T>(Self: sequence of T; test: (T, integer) -> boolean): sequence of T; extensionmethod;
begin
  foreach var item in Self index i do
    if test(item, i) then
      yield item;
end;

function Select<T, R>(Self: sequence of T; map: T -> R): sequence of R; extensionmethod;
begin
  foreach var item in Self do
    yield map(item);
end;

function Select<T, R>(Self: sequence of T; map: (T, integer) -> R): sequence of R; extensionmethod;
begin
  foreach var item in Self index i do
    yield map(item, i);
end;

function SelectMany<T, R>(Self: sequence of T; parts: T -> sequence of R): sequence of R; extensionmethod;
begin
  foreach var item in Self do
    yield sequence parts(item);
end;

function SelectMany<T, R>(Self: sequence of T; parts: (T, integer) -> sequence of R): sequence of R; extensionmethod;
begin
  foreach var item in Self index i do
    yield sequence parts(item, i);
end;

function SelectMany<T, U, R>(Self: sequence of T; parts: T -> sequence of U; map: (T, U) -> R): sequence of R; extensionmethod;
begin
  foreach var item in Self do
    foreach var part in parts(item) do
      yield map(item, part);
end;

function Flatten<T>(Self: sequence of sequence of T): sequence of T; extensionmethod := Self.SelectMany(part -> part);
function Flatten<T>(Self: sequence of array of T): sequence of T; extensionmethod := Self.SelectMany(part -> part);

{ It asks for no element beyond those that it gives. }
function Take<T>(Self: sequence of T; count: integer): sequence of T; extensionmethod;
begin
  if count > 0 then
    foreach var item in Self index i do
    begin
      yield item;
      if i + 1 = count then
        exit;
    end;
end;

function TakeWhile<T>(Self: sequence of T; test: (T, integer) -> boolean): sequence of T; extensionmethod;
begin
  foreach var item in Self index i do
    if test(item, i) then
      yield item
    else
      exit;
end;

function SkipWhile<T>(Self: sequence of T; test: (T, integer) -> boolean): sequence of T; extensionmethod;
begin
  var skips := True;
  foreach var item in Self index i do
  begin
    skips := skips and test(item, i);
    if not skips then
      yield item;
  end;
end;

function TakeWhile<T>(Self: sequence of T; test: T -> boolean): sequence of T; extensionmethod := Self.TakeWhile((item, i) -> test(item));
function SkipWhile<T>(Self: sequence of T; test: T -> boolean): sequence of T; extensionmethod := Self.SkipWhile((item, i) -> test(item));
function Skip<T>(Self: sequence of T; count: integer): sequence of T; extensionmethod := Self.Where((item, i) -> i >= count);
function TakeLast<T>(Self: sequence of T; count: integer): sequence of T; extensionmethod := Self.Reverse.Take(count).Reverse;
function SkipLast<T>(Self: sequence of T; count: integer := 1): sequence of T; extensionmethod := Self.Reverse.Skip(count).Reverse;

function Slice<T>(Self: sequence of T; from, step: integer): sequence of T; extensionmethod;
begin
  RequireAtLeast('step', step, 1);
  Result := Self.Skip(from).Where((item, i) -> i mod step = 0);
end;

function Slice<T>(Self: sequence of T; from, step, count: integer): sequence of T; extensionmethod := Self.Slice(from, step).Take(count);

function Reverse<T>(Self: sequence of T): sequence of T; extensionmethod;
begin
  var items := Self.ToArray;
  for var i := items.High downto 0 do
    yield items[i];
end;

function Concat<T>(Self, other: sequence of T): sequence of T; extensionmethod;
begin
  yield sequence Self;
  yield sequence other;
end;

function Append<T>(Self: sequence of T; item: T): sequence of T; extensionmethod := Self.Concat(|item|);
function Prepend<T>(Self: sequence of T; item: T): sequence of T; extensionmethod := |item|.Concat(Self);

function operator+<T>(a, b: sequence of T): sequence of T := a.Concat(b);
function operator+<T>(items: sequence of T; item: T): sequence of T := items.Append(item);
function operator+<T>(item: T; items: sequence of T): sequence of T := items.Prepend(item);

function Cycle<T>(Self: sequence of T): sequence of T; extensionmethod;
begin
  while True do
    yield sequence Self;
end;

function DefaultIfEmpty<T>(Self: sequence of T; fallback: T): sequence of T; extensionmethod;
begin
  var isEmpty := True;
  foreach var item in Self do
  begin
    isEmpty := False;
    yield item;
  end;
  if isEmpty then
    yield fallback;
end;

function DefaultIfEmpty<T>(Self: sequence of T): sequence of T; extensionmethod := Self.DefaultIfEmpty(default(T));

function DistinctBy<T, K>(Self: sequence of T; key: T -> K): sequence of T; extensionmethod;
begin
  var seen := new HashSet<K>;
  yield sequence Self.Where(item -> seen.Add(key(item)));
end;

function &Except<T>(Self, other: sequence of T): sequence of T; extensionmethod;
begin
  var seen := other.ToHashSet;
  yield sequence Self.Where(item -> seen.Add(item));
end;

function Intersect<T>(Self, other: sequence of T): sequence of T; extensionmethod;
begin
  var wanted := other.ToHashSet;
  yield sequence Self.Where(item -> wanted.Remove(item));
end;

function Distinct<T>(Self: sequence of T): sequence of T; extensionmethod := Self.DistinctBy(item -> item);
function Union<T>(Self, other: sequence of T): sequence of T; extensionmethod := Self.Concat(other).Distinct;

function Zip<T, U, R>(Self: sequence of T; other: sequence of U; map: (T, U) -> R): sequence of R; extensionmethod;
begin
  var next := other.Open;
  var partner: U;
  foreach var item in Self do
    if next(partner) then
      yield map(item, partner)
    else
      exit;
end;

function Zip<T, U>(Self: sequence of T; other: sequence of U): sequence of (T, U); extensionmethod := Self.Zip(other, (a, b) -> (a, b));
function Zip<T, U, V>(Self: sequence of T; second: sequence of U; third: sequence of V): sequence of (T, U, V); extensionmethod :=
  Self.Zip(second).Zip(third, (pair, c) -> (pair[0], pair[1], c));
function ZipTuple<T, U>(Self: sequence of T; other: sequence of U): sequence of (T, U); extensionmethod := Self.Zip(other);
function ZipTuple<T, U, V>(Self: sequence of T; second: sequence of U; third: sequence of V): sequence of (T, U, V); extensionmethod :=
  Self.Zip(second, third);
function UnZipTuple<T, U>(Self: sequence of (T, U)): (sequence of T, sequence of U); extensionmethod :=
  (Self.Select(pair -> pair[0]), Self.Select(pair -> pair[1]));
function Interleave<T>(Self, other: sequence of T): sequence of T; extensionmethod := Self.Zip(other, (a, b) -> |a, b|).Flatten;
function Interleave<T>(Self, second, third: sequence of T): sequence of T; extensionmethod :=
  Self.Zip(second, third).SelectMany(\(a, b, c) -> |a, b, c|);

function Numerate<T>(Self: sequence of T; from: integer := 1): sequence of (integer, T); extensionmethod := Self.Select((item, i) -> (from + i, item));
function Tabulate<T, R>(Self: sequence of T; map: T -> R): sequence of (T, R); extensionmethod := Self.Select(item -> (item, map(item)));

function Pairwise<T, R>(Self: sequence of T; map: (T, T) -> R): sequence of R; extensionmethod;
begin
  var previous: T;
  foreach var item in Self index i do
  begin
    if i > 0 then
      yield map(previous, item);
    previous := item;
  end;
end;

function Pairwise<T>(Self: sequence of T): sequence of (T, T); extensionmethod := Self.Pairwise((a, b) -> (a, b));
function Incremental<T>(Self: sequence of T): sequence of T; extensionmethod := Self.Pairwise((a, b) -> b - a);
function Incremental<T, R>(Self: sequence of T; map: (T, T) -> R): sequence of R; extensionmethod := Self.Pairwise(map);

function Nwise<T>(Self: sequence of T; size: integer): sequence of array of T; extensionmethod;
begin
  var window := new Queue<T>;
  foreach var item in Self do
  begin
    window.Enqueue(item);
    if window.Count < size then
      continue;
    yield window.ToArray;
    window.Dequeue;
  end;
end;

function Scan<T>(Self: sequence of T; next: (T, T) -> T): sequence of T; extensionmethod;
begin
  var total: T;
  foreach var item in Self index i do
  begin
    total := i = 0 ? item : next(total, item);
    yield total;
  end;
end;

function Scan<T, R>(Self: sequence of T; total: R; next: (R, T) -> R): sequence of R; extensionmethod;
begin
  yield total;
  foreach var item in Self do
  begin
    total := next(total, item);
    yield total;
  end;
end;

function PartialSum<T>(Self: sequence of T): sequence of T; extensionmethod := Self.Scan((total, item) -> total + item);

function Batch<T>(Self: sequence of T; size: integer): sequence of sequence of T; extensionmethod;
begin
  RequireAtLeast('size', size, 1);
  foreach var part in Runs(Self, (run, item) -> run.Count < size) do
    yield part;
end;

function Batch<T, R>(Self: sequence of T; size: integer; map: (sequence of T) -> R): sequence of R; extensionmethod := Self.Batch(size).Select(map);
function AdjacentGroup<T>(Self: sequence of T): sequence of array of T; extensionmethod := Runs(Self, (run, item) -> Equal(run[0], item));

function SplitAt<T>(Self: sequence of T; count: integer): (sequence of T, sequence of T); extensionmethod := (Self.Take(count), Self.Skip(count));
function Partition<T>(Self: sequence of T; test: T -> boolean): (sequence of T, sequence of T); extensionmethod :=
  (Self.Where(test), Self.Where(item -> not test(item)));
function Partition<T>(Self: sequence of T; test: (T, integer) -> boolean): (sequence of T, sequence of T); extensionmethod :=
  (Self.Where(test), Self.Where((item, i) -> not test(item, i)));

function OfType<R, T>(Self: sequence of T): sequence of R; extensionmethod := Self.Where(item -> item is R).Cast&<R>;
function Cast<R, T>(Self: sequence of T): sequence of R; extensionmethod := Self.Select(item -> R(object(item)));

implementation

{ Cuts a sequence before each element that does not join the run before it. }
function Runs<T>(items: sequence of T; joins: (List<T>, T) -> boolean): sequence of array of T;
begin
  var run := new List<T>;
  foreach var item in items do
  begin
    if (run.Count > 0) and not joins(run, item) then
    begin
      yield run.ToArray;
      run.Clear;
    end;
    run.Add(item);
  end;
  if run.Count > 0 then
    yield run.ToArray;
end;

end.
