unit Complexes;

{ Complex numbers. }
{$lazy}

interface

type
  Complex = record
  private
    re, im: double;

  public
    constructor(re, im: double) := (Self.re, Self.im) := (re, im);
    property &Real: double read re;
    property Imaginary: double read im;
    property Magnitude: double read Hypotenuse(re, im);
    property Phase: double read AngleOf(im, re);
    function Conjugate: Complex := Cplx(re, -im);
    function ToString: string := $'({re}, {im})';

    static function Zero: Complex := Cplx(0, 0);
    static function One: Complex := Cplx(1, 0);
    static function ImaginaryOne: Complex := Cplx(0, 1);
    static function FromPolarCoordinates(magnitude, phase: double): Complex := CplxFromPolar(magnitude, phase);
    static function Abs(z: Complex): double := z.Magnitude;
    static function Sqrt(z: Complex): Complex := ComplexRoot(z);
    static function Pow(z, exponent: Complex): Complex := z ** exponent;

    static function operator implicit(x: double): Complex := Cplx(x, 0);
    static function operator implicit(pair: (double, double)): Complex := Cplx(pair[0], pair[1]);
    static function operator implicit(pair: (integer, double)): Complex := Cplx(pair[0], pair[1]);
    static function operator implicit(pair: (double, integer)): Complex := Cplx(pair[0], pair[1]);
    static function operator implicit(pair: (integer, integer)): Complex := Cplx(pair[0], pair[1]);
    static function operator-(z: Complex): Complex := Cplx(-z.re, -z.im);
    static function operator+(a, b: Complex): Complex := Cplx(a.re + b.re, a.im + b.im);
    static function operator-(a, b: Complex): Complex := Cplx(a.re - b.re, a.im - b.im);
    static function operator*(a, b: Complex): Complex := Cplx(a.re * b.re - a.im * b.im, a.im * b.re + a.re * b.im);
    static function operator=(a, b: Complex): boolean := (a.re = b.re) and (a.im = b.im);
    static function operator<>(a, b: Complex): boolean := not (a = b);

    { It divides through by the larger part of b, so that no square can overflow. }
    static function operator/(a, b: Complex): Complex;
    begin
      if Math.Abs(b.im) > Math.Abs(b.re) then
        exit(Cplx(a.im, -a.re) / Cplx(b.im, -b.re));
      var ratio := b.im / b.re;
      var scale := b.re + b.im * ratio;
      Result := Cplx((a.re + a.im * ratio) / scale, (a.im - a.re * ratio) / scale);
    end;

    static function operator**(z, exponent: Complex): Complex;
    begin
      if z = Zero then
        exit(exponent = Zero ? One : Zero);
      Result := CplxFromPolar(
        Power(z.Magnitude, exponent.re) * Exp(-exponent.im * z.Phase),
        exponent.re * z.Phase + exponent.im * Ln(z.Magnitude));
    end;
  end;

/// The complex number re + i*im.
/// Комплексное число re + i*im.
function Cplx(re, im: real): Complex := new Complex(re, im);

/// A complex number from its absolute value and its angle.
/// Комплексное число по модулю и углу.
function CplxFromPolar(magnitude, phase: real): Complex := Cplx(magnitude * Cos(phase), magnitude * Sin(phase));

/// The conjugate of a complex number.
/// Сопряжённое комплексное число.
function Conjugate(z: Complex): Complex := z.Conjugate;

/// The square root of a complex number.
/// Квадратный корень из комплексного числа.
function Sqrt(z: Complex): Complex := ComplexRoot(z);

/// The exponential of a complex number.
/// Экспонента комплексного числа.
function Exp(z: Complex): Complex := CplxFromPolar(Exp(z.re), z.im);

/// The natural logarithm of a complex number.
/// Натуральный логарифм комплексного числа.
function Ln(z: Complex): Complex := Cplx(Ln(z.Magnitude), z.Phase);

/// The same as Ln.
/// То же, что Ln.
function Log(z: Complex): Complex := Ln(z);

/// The decimal logarithm of a complex number.
/// Десятичный логарифм комплексного числа.
function Log10(z: Complex): Complex := Ln(z) / Ln(10);

/// The sine of a complex number.
/// Синус комплексного числа.
function Sin(z: Complex): Complex := Cplx(Sin(z.re) * Cosh(z.im), Cos(z.re) * Sinh(z.im));

/// The cosine of a complex number.
/// Косинус комплексного числа.
function Cos(z: Complex): Complex := Cplx(Cos(z.re) * Cosh(z.im), -Sin(z.re) * Sinh(z.im));

function Abs(z: Complex): real := z.Magnitude;
function Power(z, exponent: Complex): Complex := z ** exponent;

implementation

function Hypotenuse(x, y: real): real; external;
function ShownComplex(z: Complex): string := $'({z.re} + i*{z.im})';

{ The larger part is found first, since the other would lose digits to a subtraction. }
function ComplexRoot(z: Complex): Complex;
begin
  var larger := Sqrt((z.Magnitude + Abs(z.re)) / 2);
  if larger = 0 then
    exit(z);
  var smaller := Abs(z.im) / (2 * larger);
  Result := z.re >= 0 ? Cplx(larger, smaller) : Cplx(smaller, larger);
  if z.im < 0 then
    Result := Result.Conjugate;
end;

end.
