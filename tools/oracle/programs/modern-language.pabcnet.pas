//// a short program has routines before its statements
##
function Half(x: real) := x / 2;
procedure Show(s: string) := Println('<' + s + '>');
function Sign3(n: integer) := if n > 0 then 1 else if n < 0 then -1 else 0;
Show(Half(5).ToString);
Println(Sign3(-4), 1_000 + 1, |1, 2|, |'a', 'b'|, ||1|, |2, 3||);
//// a closure outlives the call that made it
function Counter(from: integer): () -> integer;
begin
  Result := () -> begin from += 1; Result := from end;
end;
function Twice(f: real -> real): real -> real := x -> f(f(x));
begin
  var (a, b) := (Counter(0), Counter(10));
  Println(a(), a(), b(), a());
  Println(Twice(x -> x * x)(3), Twice(Sqrt)(16));
  var add := function(x, y: integer): integer -> x + y;
  var inc1: integer -> integer := x -> x + 1;
  var dbl: integer -> integer := x -> x * 2;
  Println(add(2, 3), (inc1 * dbl)(5));
end.
//// each round of a loop has its own variables
begin
  var primes := Range(2, 50);
  foreach var p in |2, 3, 5, 7| do
    primes := primes.Where(x -> (x = p) or (x mod p <> 0));
  primes.Println;
  var makers := new List<() -> integer>;
  for var i := 1 to 3 do
  begin
    var tens := i * 10;
    makers.Add(() -> tens);
  end;
  makers.Select(f -> f()).Println;
  loop 2 do
  begin
    var total := 0;
    |1, 2|.ForEach(x -> begin total += x end);
    Print(total);
  end;
end.
//// procedures add up and repeat
procedure A := Write('a');
procedure B := Write('b');
begin
  var p: procedure := A;
  p += B;
  p;
  var q: procedure := A + B;
  (q * 2)();
  (2 * q)();
end.
//// generic routines infer their types
function Last2<T>(a: array of T): (T, T) := (a[^2], a[^1]);
function Mapped<T, R>(x: T; f: T -> R): R := f(x);
procedure Exchange<T>(var a, b: T); begin (a, b) := (b, a) end;
function Empty<T>: T := default(T);
function Count<T>(params items: array of T) := items.Length;
begin
  Println(Last2(|1, 2, 3|), Last2(|'ab', 'cd'|), Mapped(4, n -> n * 1.5), Mapped('abc', s -> s.Length));
  var (x, y) := (1.5, 2.5);
  Exchange(x, y);
  Println(x, y, Empty&<integer>, Empty&<boolean>, Count(1, 2, 3), Count('a'));
end.
//// generic classes and records
type
  Node<T> = class
    value: T;
    next: Node<T>;
    constructor(value: T; next: Node<T>) := (Self.value, Self.next) := (value, next);
  end;
  Pile<T> = class
    static made: integer;
    top: Node<T>;
    constructor := made += 1;
    procedure Push(x: T);
    function Map<R>(f: T -> R): Pile<R>;
    begin
      Result := new Pile<R>;
      var n := top;
      while n <> nil do begin Result.Push(f(n.value)); n := n.next end;
    end;
  end;
  Pair<A, B> = record first: A; second: B; end;
procedure Pile<T>.Push(x: T); begin top := new Node<T>(x, top) end;
begin
  var p := new Pile<integer>;
  p.Push(1); p.Push(2);
  Println(p.Map(n -> n / 2).top.value, p.Map(n -> n * 3).top.next.value, Pile&<integer>.made, Pile&<real>.made);
  var r: Pair<char, (integer, string)>;
  r.first := 'x'; r.second := (1, 'one');
  Println(r);
end.
//// an iterator runs only as far as it is asked
function Naturals: sequence of integer;
begin
  var n := 0;
  while True do begin n += 1; Print('+'); yield n end;
end;
function Down(from: integer): sequence of integer;
begin
  for var i := from downto 1 do
  begin
    if i = 3 then continue;
    if i = 1 then exit;
    yield i;
  end;
end;
function Letters: sequence of char;
begin
  for var c := 'a' to 'c' do yield c;
  yield sequence 'xy';
  loop 2 do yield '!';
end;
begin
  var s := Naturals.Where(n -> n.IsEven);
  Print('made');
  s.Take(2).Println;
  var d := Down(5);
  Println(d, d, d.Zip(d.Skip(1), (a, b) -> a * b), Letters.JoinToString);
end.
//// an iterator may be a method and call itself
type Tree = auto class
  left: Tree; value: integer; right: Tree;
  function Walk: sequence of integer;
  begin
    if left <> nil then yield sequence left.Walk;
    yield value;
    if right <> nil then yield sequence right.Walk;
  end;
end;
begin
  var t := new Tree(new Tree(nil, 1, nil), 2, new Tree(new Tree(nil, 3, nil), 4, nil));
  Println(t.Walk, t.left, t.left?.right = nil, (t.left.left ?? t).value);
end.
//// extension methods
function Doubled(Self: string): string; extensionmethod := Self + Self;
function Second<T>(Self: sequence of T): T; extensionmethod := Self.Skip(1).First;
function integer.Cube := Self * Self * Self;
function operator-(a: string; n: integer): string; extensionmethod := Copy(a, 1, a.Length - n);
begin
  var n := 3;
  Println('ab'.Doubled, |5, 6|.Second, 'xyz'.Second, n.Cube, 'hello' - 2);
end.
//// tuples
function Divide(a, b: integer) := (a div b, a mod b);
begin
  var (q, r) := Divide(17, 5);
  var t: (real, string) := (q / 2, 'rs');
  (var u, var v) := t;
  var (first, second) := Arr(7, 8, 9);
  Println(q, r, t, t[0], t.Item2, u, v, first, second, (1, 2) + 3, (1, 2, 3) + 4);
  Println((1, 'b') < (1, 'c'), (2, 1) > (1, 9), (1, 2) = (1, 2), (1, 2) <> (1, 2), Rec(1, 2), Rec(1, 2, 3), Rec(1, 2, 3, 4));
  foreach var (name, age) in |('Ann', 7), ('Bob', 9)| index i do Print(i, name, age);
  Println(|(1, 2), (3, 4)|.Select(\(a, b) -> a * b), Tuple.Create(1, 'a'), Tuple.Create(1, 2, 3), (1, 2).ToArray, (1, 2, 3).ToArray);
  Println(new class(Name := 'x', q), (new class(A := 1)).A);
end.
//// slices
begin
  var a := |0, 1, 2, 3, 4, 5|;
  var s := 'abcdef';
  Println(a[1:3], a[:2], a[4:], a[::2], a[::-1], a[4:1:-2], a[^2:], a[:^4], a[^1], a?[4:99], a?[-3::2], a?[10:-10:-4]);
  Println(s[2:4], s[:3], s[::-1], s[^2], s[^2:], s?[5:50], Lst(1, 2, 3)[1:], Lst(1, 2, 3)[^1]);
  a[^1] := 9; a[:2] := |7, 8|; s[1:3] := 'XY';
  var l := Lst(1, 2, 3); l[1:] := Lst(5, 6); l[^3] += 1;
  Println(a, s, l, a.Slice(1, 2), a.Slice(1, 2, 2), l.Slice(0, 2), s.Slice(0, 3));
  var m := MatrGen(3, 3, (i, j) -> i * 3 + j);
  Println(m[1:, :2], m[1, :], m[:, 2]);
  try Println(a[9:]) except on e: System.ArgumentException do Println('out') end;
end.
//// strings may count from zero
{$zerobasedstrings}
begin
  var s := 'abc';
  s[0] := 'X';
  Println(s[0], s[^1], s[1:], s);
end.
//// loops with a step, and ranges
begin
  for var i := 1 to 10 step 4 do Print(i);
  for var i := 10 to 1 step -4 do Print(i);
  for var c := 'a' to 'f' step 2 do Print(c);
  foreach var x in 5..7 index i do Print(i * x);
  var r := 2..5;
  Println(r, r.Count, 3 in r, 9 not in r, r.Step(2), r.IsEmpty, r = (2..5), r <> (2..5), 2.5 in 1.5..3);
  var letters := 'a'..'e';
  var reals := 0.5..2.0;
  Println(letters, letters.Step(2), letters.Last, 'c' in letters, letters.IsEmpty, reals, reals.Size, reals.IsEmpty, 1.0 in reals);
end.
//// records with operators
type Money = record
  cents: integer := 5;
  static zero: integer := 0;
  constructor(n: integer) := cents := n;
  static function operator implicit(n: integer): Money := new Money(n * 100);
  static function operator explicit(m: Money): real := m.cents / 100;
  static function operator+(a, b: Money) := new Money(a.cents + b.cents);
  static function operator-(a: Money) := new Money(-a.cents);
  static function operator<(a, b: Money) := a.cents < b.cents;
  static procedure operator*=(var a: Money; n: integer) := a.cents *= n;
  function ToString: string; override := $'{cents}c';
end;
begin
  var a: Money;
  var b: Money := 2;
  b *= 3;
  Println(a, a + b, -b, a < b, real(b + 1), |a, b|, Money.zero);
end.
//// interfaces
type
  INamed = interface property Name: string read; end;
  IShape = interface(INamed) function Area: real; end;
  Shape = class(IShape)
  public
    function Area: real; virtual := 0;
    property Name: string read 'shape'; virtual;
  end;
  Square = class(Shape)
  public
    auto property Side: real := 1;
    function Area: real; override := Side * Side;
    property Name: string read 'square'; override;
  end;
  Dot = record(IShape)
    label1: string;
    public function Area: real := 0;
    public property Name: string read label1;
  end;
  Hidden = class(IShape)
    public auto property Name: string := 'hidden';
    public function Area: real := -1;
  end;
begin
  var big := new Square; big.Side := 3;
  var d: Dot; d.label1 := 'dot';
  var shapes := new List<IShape>;
  shapes.Add(big); shapes.Add(d); shapes.Add(new Hidden);
  foreach var s in shapes do Print(s.Name, s.Area, s is Shape, (s as Square) = nil);
  Println(shapes.OfType&<Square>.Count, shapes.Cast&<INamed>.Last.Name);
end.
//// a class says how its objects are ordered
type Card = class(IComparable<Card>)
  rank: integer;
  constructor(n: integer) := rank := n;
  public function CompareTo(other: Card): integer := other.rank.CompareTo(rank);
end;
begin Println(|new Card(1), new Card(3), new Card(2)|.Order.Select(c -> c.rank)) end.
//// static members, and constructors that call their ancestors'
type
  Base = class
    static count := 0;
    public id := 100;
    static constructor := Print('static');
    constructor; begin count += 1; id += count end;
    static property Total: integer read count;
    static function Describe := $'{count} made';
  end;
  Heir = class(Base)
    private fSize := 1;
    public constructor(size: integer) := fSize := size;
    public property Size: integer read fSize write fSize := Max(value, 0);
  end;
begin
  var h := new Heir(5);
  h.Size := -3;
  Println(new Base, h.id, h.Size, Base.Total, Base.Describe);
end.
//// match and case
type Person = class
  name: string; age: integer;
  constructor(n: string; a: integer) := (name, age) := (n, a);
  procedure Deconstruct(var n: string; var a: integer) := (n, a) := (name, age);
end;
procedure Tell(o: object);
begin
  match o with
    integer(n) when n > 9: Print('big', n);
    integer(n): Print('small', n);
    string(s): Print('text', s);
    Person(n, a): Print(n, a);
    else Print('other', o);
  end;
end;
begin
  Tell(10); Tell(3); Tell('hi'); Tell(new Person('Ann', 7)); Tell(2.5);
  match (1, 'b') with (1, 'a'): Print('1a'); (1, _): Print('1?'); end;
  match |1, 2| with [1]: Print('one'); [1, var x]: Print('two', x); end;
  var o: object := 4;
  if o is integer(var n) then Print(n + integer(o));
  case 'two' of 'one': Print(1); 'two', 'три': Print(2); end;
end.
//// any value may be an object
type Cell = class
  n: integer;
  constructor(n: integer) := Self.n := n;
  public function Equals(o: object): boolean; override := (o is Cell) and (Cell(o).n = n);
  function GetHashCode: integer; override := n;
end;
type Link = class public next: Link; private secret := 1; end;
begin
  var all := new object[](1, 'two', 3.5, Rec(4, 'x'), Lst(5), nil);
  Println(all, all[0].Equals(1), all[1].ToString, all.Take(3).Select(o -> o.GetType.Name), typeof(real), typeof(Cell).Name);
  Println(HSet(new Cell(1), new Cell(1), new Cell(2)).Count, HSet(new Link, new Link).Count, HSet(all[0], all[1], object(1)).Count);
  var ring := new Link; ring.next := ring;
  Println(ring, ring.GetType.Name, ring.Equals(ring), 5.Equals(5), 5.GetHashCode, 'a'.CompareTo('a'), ObjectToString(|1|), TypeName(1.5));
  var maybe: integer? := nil;
  Print(maybe.HasValue, maybe = nil, maybe.GetValueOrDefault);
  maybe := 4;
  Println(maybe, maybe.Value, integer(maybe), maybe <> nil, integer(2.9));
  5.Print; 'a'.Print; 'bc'.Print; 2.5.Println; 'de'.Println;
end.
//// a cache makes a recursion quick
[cache]
function Fib(n: integer): int64 := n < 2 ? int64(n) : Fib(n - 1) + Fib(n - 2);
[cache]
function Ways(a, b: integer): int64;
begin
  Result := 1;
  if (a = 0) or (b = 0) then exit;
  Result := Ways(a - 1, b) + Ways(a, b - 1);
end;
begin Println(Fib(90), Ways(30, 30)) end.
//// sets of anything
var small: set of 1..3 := [1..5];
begin
  var a: set of integer := [-5, 1000000, 1..3];
  var b := a;
  b += [7]; Exclude(b, -5); Include(b, 8);
  Println(a, b, a * b, a - b, a + [0], -5 in a, -5 in b, a = b, a <> b, [1, 2] < a, a > [1], a <= a, a >= b, small, small < [1..9]);
  var words: set of string := ['pear', 'fig'];
  Println(words + ['apple'], 'fig' in words, [2.5, 1.5]);
  var total := 0;
  foreach var n in b do total += n;
  var bytes: set of byte := a * [0..255];
  var hashed: HashSet<integer> := [1];
  Println(total, bytes, hashed);
end.
//// arrays with several indices
begin
  var m: array [,] of integer := ((1, 2), (3, 4));
  var cube := new integer[2, 3, 4];
  cube[1, 2, 3] := 7;
  var total := 0;
  foreach var x in m do total += x;
  foreach var x in cube do total += x;
  Println(m, total, Length(cube, 2), cube.Length, (new real[2, 2]((1.5, 2), (2.5, 3))).RowCount, new integer[](1, 2));
end.
//// what is compared by its parts
type
  Animal = class end;
  Cat = class(Animal) end;
  Row = record cells: array [1..2] of integer; members: set of integer; end;
function Counted(all: sequence of Animal) := all.Count;
begin
  var a, b: Row;
  b.cells[2] := 1;
  var wide: (int64, real) := (int64(1), 2.0);
  Println(Counted(Lst(new Cat, new Cat)), |a|.Contains(b), |a.members, a.members|.ToHashSet.Count >= 1, wide.Item1 = 1);
end.
//// an auto class comes apart into its fields
type
  Term = interface end;
  Number = auto class(Term) value: integer; end;
  Plus = auto class(Term) left, right: Term; end;
function Reckoned(t: Term): integer;
begin
  match t with
    Number(n): Result := n;
    Plus(zero, other) when Reckoned(zero) = 0: Result := Reckoned(other);
    Plus(a, b): Result := Reckoned(a) + Reckoned(b);
  end;
end;
begin Println(Reckoned(new Plus(new Number(0), new Plus(new Number(2), new Number(3))))) end.
//// an untyped file takes values of any simple type
begin
  var f: file;
  Assign(f, 'a.dat'); Rewrite(f);
  Write(f, 7, 2.5, 'ab' * 100, 'z', True, byte(3));
  Close(f); Reset(f);
  var (n, x, s, c, b) := (0, 0.0, '', ' ', False);
  Read(f, n, x, s, c, b);
  Println(FileSize(f), FilePos(f), n, x, s.Length, s[200], c, b, Eof(f));
  Close(f);
end.
//// a target's index is computed once
var calls := 0;
function Next: integer; begin calls += 1; Result := calls mod 3 end;
begin
  var a := |10, 20, 30|;
  Swap(a[Next], a[Next]);
  Println(a, calls);
end.
//// a class of the program's may be a sequence
type Bag = class(IEnumerable<integer>)
public
  function GetEnumerator: IEnumerator<integer> := Seq(1, 2).GetEnumerator;
  function System.Collections.IEnumerable.GetEnumerator: System.Collections.IEnumerator := GetEnumerator;
end;
begin
  foreach var n in new Bag do Print(n);
  Println((new Bag).Sum, 1.Iterate(x -> x * 2).Take(5));
end.
//// a routine's name stands for its plainest overload
begin
  Println('a1b'.Where(char.IsLetter), 'a1b'.Where(char.IsDigit), |'12', '3'|.Select(StrToInt));
  try ReadAllText('none.txt') except on e: System.IO.FileNotFoundException do Println('no file') end;
end.
//// a program may name the unit that it has anyway
uses PABCSystem;
begin Println(Abs(-2bi), PABCSystem.Sqrt(4)) end.
