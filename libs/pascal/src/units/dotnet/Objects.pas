unit Objects;

{ What any value can do: be an object, be compared, be written. }
{$lazy}

interface

type
  &Object = TObject;

  Action0 = procedure;
  Action = procedure;
  Action<T> = T -> ();
  Action<T1, T2> = (T1, T2) -> ();
  Action<T1, T2, T3> = (T1, T2, T3) -> ();
  Func0<R> = () -> R;
  Func<R> = () -> R;
  Func<T, R> = T -> R;
  Func<T1, T2, R> = (T1, T2) -> R;
  Func<T1, T2, T3, R> = (T1, T2, T3) -> R;
  Func2<T1, T2, R> = (T1, T2) -> R;
  Func3<T1, T2, T3, R> = (T1, T2, T3) -> R;
  Predicate<T> = T -> boolean;
  Predicate2<T1, T2> = (T1, T2) -> boolean;
  Comparison<T> = (T, T) -> integer;
  IntFunc = integer -> integer;
  RealFunc = real -> real;
  StringFunc = string -> string;

  Tuple<T1, T2> = (T1, T2);
  Tuple<T1, T2, T3> = (T1, T2, T3);
  Tuple<T1, T2, T3, T4> = (T1, T2, T3, T4);

  Tuple = class
    static function Create<T1, T2>(a: T1; b: T2): (T1, T2) := (a, b);
    static function Create<T1, T2, T3>(a: T1; b: T2; c: T3): (T1, T2, T3) := (a, b, c);
  end;

  IComparable<T> = interface
    function CompareTo(other: T): integer;
  end;

  IComparer<T> = interface
    function Compare(a, b: T): integer;
  end;

  IEquatable<T> = interface
    function Equals(other: T): boolean;
  end;

  IDisposable = interface
    procedure Dispose;
  end;

  { What typeof and GetType give. }
  &Type = record
    FullName: string;
    constructor(fullName: string) := Self.FullName := fullName;
    function Name: string := FullName[FullName.LastIndexOf&<char>('.') + 2:];
    function ToString: string := FullName;
  end;

  { A value of a simple type, or nil: integer? }
  Nullable<T> = record
  private
    held: T;
    isHeld: boolean;

    function Known: T;
    begin
      if not isHeld then
        Refuse&<InvalidOperationException>('здесь nil, а не значение', 'this is nil, not a value');
      Result := held;
    end;

  public
    property HasValue: boolean read isHeld;
    property Value: T read Known;
    function GetValueOrDefault: T := held;
    function ToString: string := isHeld ? Shown(held) : 'nil';

    static function operator implicit(value: T): Nullable<T>;
    begin
      Result.held := value;
      Result.isHeld := True;
    end;

    static function operator implicit(nothing: Pointer): Nullable<T> := default(Nullable<T>);
    static function operator explicit(a: Nullable<T>): T := a.Value;
    static function operator=(a, b: Nullable<T>): boolean := (a.isHeld = b.isHeld) and Equal(a.held, b.held);
    static function operator<>(a, b: Nullable<T>): boolean := not (a = b);
  end;

/// A tuple of the values.
/// Кортеж из данных значений.
function Rec<T1, T2>(a: T1; b: T2): (T1, T2) := (a, b);
function Rec<T1, T2, T3>(a: T1; b: T2; c: T3): (T1, T2, T3) := (a, b, c);
function Rec<T1, T2, T3, T4>(a: T1; b: T2; c: T3; d: T4): (T1, T2, T3, T4) := (a, b, c, d);

/// A value as Print writes it.
/// Значение в том виде, в каком его выводит Print.
function ObjectToString<T>(value: T): string := Shown(value);

/// The name of a value's type.
/// Имя типа значения.
function TypeName<T>(value: T): string := PascalTypeName(T);

function Print<T>(Self: T): T; extensionmethod;
begin
  Print(Self);
  Result := Self;
end;

function Println<T>(Self: T): T; extensionmethod;
begin
  Println(Self);
  Result := Self;
end;

function ToString<T>(Self: T): string; extensionmethod := Shown(Self);
function Equals<T>(Self, other: T): boolean; extensionmethod := Equal(Self, other);
function GetHashCode<T>(Self: T): integer; extensionmethod := Hash(Self);
function CompareTo<T>(Self, other: T): integer; extensionmethod := Compare(Self, other);
function GetType<T>(Self: T): &Type; extensionmethod := new &Type(TypeNameOf(Self));

function ToArray<T>(Self: (T, T)): array of T; extensionmethod := |Self[0], Self[1]|;
function ToArray<T>(Self: (T, T, T)): array of T; extensionmethod := |Self[0], Self[1], Self[2]|;
function operator+<T1, T2, T3>(a: (T1, T2); b: T3): (T1, T2, T3) := (a[0], a[1], b);
function operator+<T1, T2, T3, T4>(a: (T1, T2, T3); b: T4): (T1, T2, T3, T4) := (a[0], a[1], a[2], b);

function operator*<T1, T2, R>(outer: T2 -> R; inner: T1 -> T2): T1 -> R := x -> outer(inner(x));
function operator+(first, second: procedure): procedure := procedure -> begin first; second end;
function operator*(action: procedure; count: integer): procedure := procedure -> loop count do action;
function operator*(count: integer; action: procedure): procedure := action * count;

implementation

const
  MostShownItems = 100;

type
  { Every class has these. One that does not declare a method gets the body that stands here. }
  IAnyObject = interface
    function Equals(other: object): boolean := AddressOf(Self) = AddressOf(other);
    function GetHashCode: integer := AddressOf(Self);
    function NameOfOwnType: string := StaticTypeName(Self);

    function DescribeInstance: string;
    begin
      if not Describing.Enter(Self) then
        exit('(...)');
      try
        Result := InstanceText(Self);
      finally
        Describing.Leave;
      end;
    end;
  end;

  { The objects whose text is being made, so that one that leads back to itself ends. }
  Describing = class
    static innermost: Describing;
    subject: object;
    outer: Describing;

    static function Enter(subject: object): boolean;
    begin
      var link := innermost;
      while (link <> nil) and (link.subject <> subject) do
        link := link.outer;
      Result := link = nil;
      if not Result then
        exit;
      link := new Describing;
      (link.subject, link.outer, innermost) := (subject, innermost, link);
    end;

    static procedure Leave := innermost := innermost.outer;
  end;

  { A value where an object is wanted. }
  Boxed<T> = class
    Value: T;
    function ToString: string; override := Shown(Value);
    function Equals(other: object): boolean := (other is Boxed<T>) and Equal(Value, Boxed&<T>(other).Value);
    function GetHashCode: integer := Hash(Value);
    function NameOfOwnType: string := StaticTypeName(T);
  end;

function Box<T>(value: T): Boxed<T>;
begin
  Result := new Boxed<T>;
  Result.Value := value;
end;

function TypeFor<T>: &Type := new &Type(StaticTypeName(T));
function AreEqual<T>(a, b: T): boolean := Equal(a, b);
function OrderOf<T>(a, b: T): integer := Compare(a, b);
function WholePart(x: real): int64 := System.Trunc(x);
function ShownWhole<T>(const value: T): string := WholeText(value);

function HashOfSimple(s: string): integer; external name 'HashOfText';
function HashOfSimple(x: real): integer; external name 'HashOfReal';
function HashOfBits(bits: Unbounded): integer; external;
function OrderOfTexts(a, b: string): integer; external;

{ Where there are too many, the dots take the place of the last that would fit. }
function ShownItems<T>(items: sequence of T; opening, closing: string): string;
begin
  Result := opening;
  var latest: string;
  foreach var item in items index i do
  begin
    if i = MostShownItems then
      exit(Result + '...' + closing);
    if i > 0 then
      Result += latest + ',';
    latest := Shown(item);
  end;
  Result += latest + closing;
end;

end.
