unit Combinations;

{ Products, permutations and combinations. Each comes in the order of the places of its elements. }
{$lazy}

interface

function Cartesian<T, U, R>(Self: sequence of T; other: sequence of U; map: (T, U) -> R): sequence of R; extensionmethod :=
  Self.SelectMany(item -> other, map);
function Cartesian<T, U>(Self: sequence of T; other: sequence of U): sequence of (T, U); extensionmethod := Self.Cartesian(other, (a, b) -> (a, b));

function CartesianPower<T>(Self: sequence of T; size: integer): sequence of array of T; extensionmethod;
begin
  RequireAtLeast('size', size, 0);
  var items := Self.ToArray;
  if (items.Length = 0) and (size > 0) then
    exit;
  var places := new integer[size];
  repeat
    yield Picked(items, places);
  until not NextWord(places, items.Length);
end;

function Cartesian<T>(Self: sequence of T; size: integer): sequence of array of T; extensionmethod := Self.CartesianPower(size);

function Combinations<T>(Self: sequence of T; size: integer): sequence of array of T; extensionmethod;
begin
  RequireAtLeast('size', size, 0);
  var items := Self.ToArray;
  if size > items.Length then
    exit;
  var places := ArrGen(size, i -> i);
  repeat
    yield Picked(items, places);
  until not NextCombination(places, items.Length);
end;

function Permutations<T>(Self: sequence of T): sequence of array of T; extensionmethod;
begin
  var items := Self.ToArray;
  var places := ArrGen(items.Length, i -> i);
  repeat
    yield Picked(items, places);
  until not NextPermutation(places);
end;

function Permutations<T>(Self: sequence of T; size: integer): sequence of array of T; extensionmethod :=
  Self.Combinations(size).SelectMany(chosen -> chosen.Permutations);

function CartesianPower(Self: string; size: integer): sequence of string; extensionmethod := AsWords(Self.CartesianPower&<char>(size));
function Cartesian(Self: string; size: integer): sequence of string; extensionmethod := Self.CartesianPower(size);
function Combinations(Self: string; size: integer): sequence of string; extensionmethod := AsWords(Self.Combinations&<char>(size));
function Permutations(Self: string): sequence of string; extensionmethod := AsWords(Self.Permutations&<char>);
function Permutations(Self: string; size: integer): sequence of string; extensionmethod := AsWords(Self.Permutations&<char>(size));

/// Rearranges an array into the next order as in a dictionary, and tells whether there was one.
/// Переставляет массив в следующий по алфавиту порядок и сообщает, был ли такой.
function NextPermutation(items: array of integer): boolean;
begin
  var pivot := items.High - 1;
  while (pivot >= 0) and (items[pivot] >= items[pivot + 1]) do
    pivot -= 1;
  if pivot < 0 then
    exit(False);
  var larger := items.High;
  while items[larger] <= items[pivot] do
    larger -= 1;
  Swap(items[pivot], items[larger]);
  Reverse(items, pivot + 1, items.High - pivot);
  Result := True;
end;

implementation

function Picked<T>(items: array of T; places: array of integer): array of T;
begin
  Result := new T[places.Length];
  for var i := 0 to places.High do
    Result[i] := items[places[i]];
end;

function TextOfLetters(const letters: array of char): string; external;

{ A short word is made at once, and costs a round for each letter all the same. }
function WordOf(letters: array of char): string;
const
  ShortWord = 100;
begin
  var isShort := letters.Length <= ShortWord;
  foreach var letter in letters do
    if not isShort then
      Result += letter;
  if isShort then
    Result := TextOfLetters(letters);
end;

function AsWords(rows: sequence of array of char): sequence of string := rows.Select(WordOf);

{ Adds one, as to a number with so many digits. }
function NextWord(places: array of integer; count: integer): boolean;
begin
  for var i := places.High downto 0 do
  begin
    places[i] := (places[i] + 1) mod count;
    if places[i] > 0 then
      exit(True);
  end;
end;

function NextCombination(places: array of integer; count: integer): boolean;
begin
  for var i := places.High downto 0 do
    if places[i] < count - places.Length + i then
    begin
      places[i] += 1;
      for var later := i + 1 to places.High do
        places[later] := places[later - 1] + 1;
      exit(True);
    end;
end;

end.
