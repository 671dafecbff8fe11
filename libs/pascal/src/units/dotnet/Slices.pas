unit Slices;

{ What the compiler calls for a[from:to:step]. }
{$lazy}

interface

function Slice<T>(Self: array of T; from, step: integer; count: integer := MaxInt): array of T; extensionmethod :=
  Sliced(Self, Stepping(from, step)).Take(count).ToArray;
function Slice<T>(Self: List<T>; from, step: integer; count: integer := MaxInt): List<T>; extensionmethod :=
  Sliced(Self, Stepping(from, step)).Take(count).ToList;
function Slice(Self: string; from, step: integer; count: integer := MaxInt): string; extensionmethod :=
  Sliced(Self, Stepping(from, step)).Take(count).JoinToString;

implementation

const
  { How a bound was written. }
  BoundAbsent = 0;
  BoundPlain = 1;
  BoundFromEnd = 2;

type
  { The places that a slice takes, counted from 0. }
  Places = record
    first, step, count: integer;
    function At(i: integer): integer := first + i * step;
  end;

  Slicing = record
    fromKind, from, toKind, till, step: integer;
    { The index of the first element. }
    origin: integer;
    isSafe: boolean;

    function Place(kind, bound, absent, length: integer): int64 :=
      kind = BoundAbsent ? int64(absent) : (kind = BoundPlain ? int64(bound) - origin : int64(length) - bound);

    procedure RequireWithin(place, least, most: int64);
    begin
      if not isSafe and ((place < least) or (place > most)) then
        Refuse&<ArgumentException>(
          $'граница среза {place + origin} вне диапазона {least + origin}..{most + origin}',
          $'the slice''s bound {place + origin} is outside {least + origin}..{most + origin}');
    end;

    function Within(length: integer): Places;
    begin
      if step = 0 then
        RefuseZeroStep;
      var first := Place(fromKind, from, step > 0 ? 0 : length - 1, length);
      var beyond := Place(toKind, till, step > 0 ? length : -1, length);
      if fromKind <> BoundAbsent then
        RequireWithin(first, 0, length - 1);
      RequireWithin(beyond, -1, length);
      var stride := Abs(step);
      var outside := step > 0 ? -first : first - (length - 1);
      if outside > 0 then
        first += (outside + stride - 1) div stride * step;
      var span := step > 0 ? Min(beyond, length) - first : first - Max(beyond, -1);
      Result.first := first;
      Result.step := step;
      Result.count := stride = 1 ? Max(span, 0) : Max(span + stride - 1, 0) div stride;
    end;
  end;

function NewSlice(fromKind, from, toKind, till, step, origin: integer; isSafe: boolean): Slicing;
begin
  (Result.fromKind, Result.from, Result.toKind, Result.till) := (fromKind, from, toKind, till);
  (Result.step, Result.origin, Result.isSafe) := (step, origin, isSafe);
end;

function Stepping(from, step: integer): Slicing := NewSlice(BoundPlain, from, BoundAbsent, 0, step, 0, False);

function Sliced<T>(items: array of T; slice: Slicing): array of T;
begin
  var places := slice.Within(items.Length);
  Result := new T[places.count];
  for var i := 0 to places.count - 1 do
    Result[i] := items[places.At(i)];
end;

function Sliced<T>(items: List<T>; slice: Slicing): List<T>;
begin
  var places := slice.Within(items.Count);
  Result := SeqGen(places.count, i -> items[places.At(i)]).ToList;
end;

function Sliced(text: string; slice: Slicing): string;
begin
  var places := slice.Within(text.Length);
  if places.step = 1 then
    exit(Copy(text, places.first + 1, places.count));
  for var i := 0 to places.count - 1 do
    Result += text[places.At(i) + 1];
end;

function Sliced<T>(matrix: array [,] of T; rows, columns: Slicing): array [,] of T;
begin
  var (down, across) := (rows.Within(matrix.RowCount), columns.Within(matrix.ColCount));
  Result := MatrGen(down.count, across.count, (i, j) -> matrix[down.At(i), across.At(j)]);
end;

function Sliced<T>(matrix: array [,] of T; row: integer; columns: Slicing): array of T := Sliced(matrix.Row(row), columns);
function Sliced<T>(matrix: array [,] of T; rows: Slicing; column: integer): array of T := Sliced(matrix.Col(column), rows);

function PlacesFor(slice: Slicing; length, given: integer): Places;
begin
  Result := slice.Within(length);
  if Result.count <> given then
    Refuse&<ArgumentException>(
      $'в срезе элементов {Result.count}, а присваивается {given}',
      $'the slice has {Result.count} elements, but is given {given}');
end;

procedure WithSlice<T>(items: array of T; slice: Slicing; part: array of T);
begin
  var places := PlacesFor(slice, items.Length, part.Length);
  foreach var item in Copy(part) index i do
    items[places.At(i)] := item;
end;

procedure WithSlice<T>(items: List<T>; slice: Slicing; part: List<T>);
begin
  var places := PlacesFor(slice, items.Count, part.Count);
  foreach var item in part.ToArray index i do
    items[places.At(i)] := item;
end;

function WithSlice(text: string; slice: Slicing; part: string): string;
begin
  var places := PlacesFor(slice, text.Length, part.Length);
  Result := text;
  foreach var c in part index i do
    Result[places.At(i) + 1] := c;
end;

end.
