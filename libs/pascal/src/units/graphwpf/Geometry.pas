unit Geometry;

{ Points, vectors and rectangles. }
{$lazy}

interface

type
  Vector = record
    X, Y: real;
    constructor(x, y: real) := (Self.X, Self.Y) := (x, y);
    property LengthSquared: real read X * X + Y * Y;
    property Length: real read Sqrt(LengthSquared);
    function Norm: Vector := Self / Length;
    function Ortog: Vector := Vect(Y, -X);
    procedure Normalize := Self := Norm;
    procedure Negate := Self := -Self;
    function ToString: string := $'{X},{Y}';
    static function operator+(a, b: Vector): Vector := Vect(a.X + b.X, a.Y + b.Y);
    static function operator-(a, b: Vector): Vector := Vect(a.X - b.X, a.Y - b.Y);
    static function operator-(v: Vector): Vector := Vect(-v.X, -v.Y);
    static function operator*(v: Vector; times: real): Vector := Vect(v.X * times, v.Y * times);
    static function operator*(times: real; v: Vector): Vector := v * times;
    static function operator*(a, b: Vector): real := a.X * b.X + a.Y * b.Y;
    static function operator/(v: Vector; divisor: real): Vector := Vect(v.X / divisor, v.Y / divisor);
  end;

  Point = record
    X, Y: real;
    constructor(x, y: real) := (Self.X, Self.Y) := (x, y);
    procedure Offset(dx, dy: real) := (X, Y) := (X + dx, Y + dy);
    function ToString: string := $'{X},{Y}';
    static function operator+(p: Point; v: Vector): Point := Pnt(p.X + v.X, p.Y + v.Y);
    static function operator+(v: Vector; p: Point): Point := p + v;
    static function operator-(p: Point; v: Vector): Point := Pnt(p.X - v.X, p.Y - v.Y);
    static function operator-(a, b: Point): Vector := Vect(a.X - b.X, a.Y - b.Y);
    static function operator implicit(pair: (real, real)): Point := Pnt(pair[0], pair[1]);
    static function operator implicit(pair: (integer, integer)): Point := Pnt(pair[0], pair[1]);
    static function operator implicit(pair: (integer, real)): Point := Pnt(pair[0], pair[1]);
    static function operator implicit(pair: (real, integer)): Point := Pnt(pair[0], pair[1]);
  end;

  GPoint = Point;

  Size = record
    Width, Height: real;
    constructor(width, height: real) := (Self.Width, Self.Height) := (width, height);
    function ToString: string := $'{Width},{Height}';
  end;

  GRect = record
    X, Y, Width, Height: real;
    constructor(x, y, width, height: real) := (Self.X, Self.Y, Self.Width, Self.Height) := (x, y, width, height);
    property Left: real read X;
    property Top: real read Y;
    property Right: real read X + Width;
    property Bottom: real read Y + Height;
    property TopLeft: Point read Pnt(Left, Top);
    property TopRight: Point read Pnt(Right, Top);
    property BottomLeft: Point read Pnt(Left, Bottom);
    property BottomRight: Point read Pnt(Right, Bottom);
    function Contains(p: Point): boolean := (p.X >= Left) and (p.X <= Right) and (p.Y >= Top) and (p.Y <= Bottom);
    function Contains(x, y: real): boolean := Contains(Pnt(x, y));
    function IntersectsWith(other: GRect): boolean :=
      (other.Left <= Right) and (other.Right >= Left) and (other.Top <= Bottom) and (other.Bottom >= Top);
    function ToString: string := $'{X},{Y},{Width},{Height}';
  end;

function operator implicit(Self: array of (real, real)): array of Point; extensionmethod :=
  Self.ConvertAll(pair -> Pnt(pair[0], pair[1]));
function operator implicit(Self: array of (integer, integer)): array of Point; extensionmethod :=
  Self.ConvertAll(pair -> Pnt(pair[0], pair[1]));

/// The point with these coordinates.
/// Точка с данными координатами.
function Pnt(x, y: real): Point := new Point(x, y);

/// The vector with these coordinates.
/// Вектор с данными координатами.
function Vect(x, y: real): Vector := new Vector(x, y);

/// The rectangle with this corner, width and height.
/// Прямоугольник с данными углом, шириной и высотой.
function Rect(x, y, w, h: real): GRect := new GRect(x, y, w, h);

implementation

end.
