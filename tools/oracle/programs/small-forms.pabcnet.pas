//// records with methods
type
  Vec = record
    x, y: integer;
    constructor(a, b: integer);
    begin x := a; y := b end;
    function Dot(other: Vec) := x * other.x + y * other.y;
    procedure Flip := (x, y) := (y, x);
  end;
  Cell = record place: Vec; name: string end;
var a, b: Cell;
begin
  var v := new Vec(2, 3);
  v.Flip;
  Println(v.x, v.y, v.Dot(Vec.Create(10, 1)), v = new Vec(3, 2), v <> new Vec(3, 2));
  a.place := v; b.place := v; a.name := 'a';
  Println(a = b);
  b.name := 'a';
  Println(a = b, (new Vec).x);
end.
//// first values of fields
type
  Animal = class
    legs := 4;
    name: string := 'зверь';
    function Half := legs / 2;
  end;
  Bird = class(Animal)
    wings: integer := 2;
    constructor Create(n: string);
    begin legs -= wings; name += n end;
  end;
  Box = auto class
    w, h: integer;
    tag: string;
    function Area := w * h;
  end;
begin
  var b := new Bird('!');
  Println(b.legs, b.wings, b.name, b.Half, (new Box(2, 3, 'x')).Area);
end.
//// for with a step
begin
  for var i := 1 to 10 step 3 do Print(i);
  for var i := 10 to 1 step -4 do Print(i);
  for var i := 5 to 4 step 2 do Print(i);
  for var i := 0 to 9 step 2 do
  begin
    if i = 2 then continue;
    if i = 6 then break;
    Print(i);
  end;
end.
//// matrices
var m: array [,] of integer;
begin
  m := new integer[2, 3];
  m[1, 2] := 7;
  Println(Length(m), Length(m, 0), Length(m, 1), m.RowCount, m.ColCount, m.GetLength(1), m[1, 2]);
  SetLength(m, 3, 4);
  Println(m[1, 2], m[2, 3], m.Length);
  Println(Arr(1, 2, 3).Length, Arr('ab', 'cd')[1], Arr(0.5, 2.0)[1]);
end.
//// lambdas and chains of handlers
var handler: procedure(n: integer);
function Twice(f: real -> real; x: real) := f(f(x));
function Adder(n: integer): integer -> integer;
begin Result := x -> x + n end;
procedure Say(n: integer) := Print('say', n);
begin
  var total := 0;
  handler += Say;
  for var i := 1 to 2 do handler += procedure(n: integer) -> total += n;
  handler += n -> begin Print(total); Print(n) end;
  handler(5);
  var act: () -> () := () -> Println('done');
  act();
  Println(Twice(x -> x * x, 3), Adder(4)(5));
end.
