//// fields, methods and constructors
type C = class n: integer; constructor Create(n: integer); function Twice: integer; end;
constructor C.Create(n: integer); begin Self.n := n end; function C.Twice: integer; begin Twice := n * 2 end;
var a, b: C; begin a := C.Create(4); b := a; b.n := 5; WriteLn(a.Twice, a = b); a.Free end.
//// virtual and static methods
type A = class procedure V; virtual; procedure S; end; B = class(A) procedure V; override; procedure S; end;
procedure A.V; begin Write('Av') end; procedure A.S; begin Write('As'); V end; procedure B.V; begin inherited; Write('Bv') end; procedure B.S; begin Write('Bs') end;
var x: A; begin x := B.Create; x.V; x.S; B(x).S end.
//// abstract methods and inherited functions
type A = class function N(k: integer): integer; virtual; abstract; end; B = class(A) function N(k: integer): integer; override; end; C = class(B) function N(k: integer): integer; override; end;
function B.N(k: integer): integer; begin N := k + 1 end; function C.N(k: integer): integer; begin Result := inherited N(k) * 10 end; var x: A; begin x := C.Create; WriteLn(x.N(1)) end.
//// destructors
uses SysUtils; type A = class destructor Destroy; override; end; destructor A.Destroy; begin Write('gone'); inherited Destroy end;
var x: A; begin x.Free; x := A.Create; FreeAndNil(x); WriteLn(Assigned(x)) end.
//// is and as
uses SysUtils; type A = class end; B = class(A) n: integer end; var x: TObject;
begin Write(x is A); x := A.Create; Write(x is A, x is B, x.ClassName, x.InheritsFrom(TObject)); try (x as B).n := 1 except on e: EInvalidCast do WriteLn(e.ClassName) end end.
//// properties
type A = class private f: integer; procedure Put(v: integer); public property N: integer read f write Put; property Raw: integer read f write f; end;
procedure A.Put(v: integer); begin f := v * 2 end; begin with A.Create do begin N := 4; Write(N); Raw := 1; WriteLn(N) end end.
//// indexed and default properties
type G = class c: array[0..3] of string; function Get(x, y: integer): string; procedure Put(x, y: integer; s: string); function At(i: integer): string;
  property Cells[x, y: integer]: string read Get write Put; default; property Last: string index 3 read At; end;
function G.Get(x, y: integer): string; begin Get := c[x * 2 + y] end; procedure G.Put(x, y: integer; s: string); begin c[x * 2 + y] := s end; function G.At(i: integer): string; begin At := c[i] end;
var v: G; begin v := G.Create; v[1, 1] := 'ab'; WriteLn(v.Cells[1, 1][2], v.Last) end.
//// method pointers
type E = procedure(s: string) of object; A = class name: string; OnSay: E; procedure Say(s: string); virtual; end; procedure A.Say(s: string); begin WriteLn(name, s) end;
var x, y: A; begin x := A.Create; y := A.Create; y.name := 'y'; Write(Assigned(x.OnSay)); x.OnSay := y.Say; x.OnSay('!') end.
//// class references and virtual constructors
type A = class constructor Create; virtual; class function Kind: string; virtual; end; B = class(A) constructor Create; override; class function Kind: string; override; end; K = class of A;
constructor A.Create; begin Write(Kind) end; constructor B.Create; begin inherited Create; Write('!') end; class function A.Kind: string; begin Kind := 'a' end; class function B.Kind: string; begin Kind := 'b' end;
var c: K; begin c := B; WriteLn(c.Create.ClassName, c.Kind, A.Kind) end.
//// forward classes
type B = class; A = class other: B end; B = class other: A; n: integer end; var x: A; begin x := A.Create; x.other := B.Create; x.other.other := x; WriteLn(x.other.other.other.n) end.
//// a routine nested in a method
type A = class n: integer; procedure Run; end; procedure A.Run; procedure Step; begin Inc(n) end; begin Step; Step; WriteLn(n) end; begin A.Create.Run end.
//// handlers are tried in order
uses SysUtils; type EMine = class(Exception); var i: integer;
begin for i := 1 to 3 do try if i = 1 then raise EMine.Create('m'); if i = 2 then raise Exception.CreateFmt('n%d', [i]); raise TObject.Create
  except on e: EMine do Write('mine ', e.Message); on e: Exception do Write(' any ', e.Message) else Write(' other') end end.
//// run-time errors are exceptions
uses SysUtils; var z: integer; r: real; p: ^integer; f: text;
begin try Write(1 div z) except on EDivByZero do Write('a') end; try Write(1 / r) except on EMathError do Write('b') end; try StrToInt('x') except on EConvertError do Write('c') end;
  try p^ := 1 except on EAccessViolation do Write('d') end; try Assign(f, 'absent'); Reset(f) except on EInOutError do Write('e') end end.
//// range checks
{$R+} uses SysUtils; var d: 1..9; a: array[1..2] of byte; i: integer;
begin i := 10; try d := i except on ERangeError do Write('a') end; try a[i] := 0 except on ERangeError do Write('b') end;
  try i := MaxInt; i := i + 1; Write(i) except on EIntError do Write('c') end end.
//// finally runs on every way out
uses SysUtils; procedure P; var i: integer; begin for i := 1 to 4 do try if i = 1 then Continue; if i = 3 then Exit; Write('b') finally Write(i) end end;
begin P; while True do try try Break finally Write('x') end finally Write('y') end; try try Abort finally Write('f') end except Write('e') end end.
//// raising again through many frames
uses SysUtils; procedure Dive(n: integer); begin if n = 0 then raise Exception.Create('deep'); Dive(n - 1) end;
begin try try Dive(5000) except Write('first '); raise end except on e: Exception do WriteLn(e.Message) end; try Dive(9) except Write('again') end end.
//// messages of exceptions
uses SysUtils; type E1 = class(Exception) constructor Create(c: integer); end; constructor E1.Create(c: integer); begin inherited CreateFmt('c%d', [c]) end;
var z: integer; begin try raise E1.Create(3) except on e: E1 do WriteLn(e.Message, e.ClassParent.ClassName) end;
  try z := 1 div z except on e: Exception do WriteLn(e.Message) end; try StrToInt('q') except on e: Exception do WriteLn(e.Message) end end.
//// string lists and ToString
uses Classes; type A = class function ToString: string; override; end; function A.ToString: string; begin Result := 'an ' + inherited ToString end;
var l: TStringList; s: string; begin l := TStringList.Create; l.Add('b'); l.Add(A.Create.ToString); l.Sort; for s in l do Write(s, l.IndexOf(s)) end.
