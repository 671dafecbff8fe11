import { describe, expect, it } from 'vitest';
import { errorsOf, outputOf, runSource } from '../testing/run.ts';

const printed = (source) => outputOf(`{$mode pabcnet} ${source}`).trim();

describe('a class', () => {
  it('may be called abstract or sealed', () =>
    expect(
      printed(`type A = abstract class function F: integer; abstract; end;
        B = sealed class(A) function F: integer; override; begin Result := 2 end; end;
        begin var one: A := new B; Print(one.F) end.`),
    ).toBe('2'));

  it.each(['class', 'static', 'class var'])('shares a field marked "%s" with its objects and heirs', (mark) =>
    expect(
      printed(`type A = class ${mark} made: integer := 10; constructor; begin made += 1 end;
          static function Count: integer; end;
        B = class(A) end;
        var made := 0;
        static function A.Count: integer := made;
        begin new A; var one := new B; Print(A.made, one.made, B.Count, made) end.`),
    ).toBe('12 12 12 0'),
  );

  it('shows a shared field under its own name', () =>
    expect(
      runSource(
        'type A = class class var n, m: byte; k: byte; end; var n: byte; begin A.n := 1; A.k := 2 end.',
      ).process.state(),
    ).toEqual({ 'a.n': 1, 'a.m': 0, 'a.k': 2, n: 0 }));

  it('has constants, which its fields may use and nobody may change', () => {
    const type = 'type A = class const Size = 3; Last = Size - 1; cells: array[0..Last] of byte; end;';
    expect(printed(`${type} begin Print(A.Size, Length(A.Create.cells)) end.`)).toBe('3 3');
    expect(errorsOf(`${type} begin A.Size := 4 end.`)[0]).toContain('cannot be changed');
    expect(errorsOf(`${type} begin Write(Last) end.`)[0]).toContain('unknown name "Last"');
  });

  it('leaves its constants out of an automatic constructor', () =>
    expect(
      printed('type A = auto class const Step = 2; n: byte; end; begin Print(A.Create(5).n + A.Step) end.'),
    ).toBe('7'));

  it('names a constructor that stands in the place of a type', () =>
    expect(errorsOf('type A = class n: constructor; end; begin end.')[0]).toContain(
      'but found "constructor"',
    ));

  it("takes its own constructor, though its parent's fits better", () =>
    expect(
      printed(`type A = class constructor(n: integer) := Print('A'); end;
        B = class(A) constructor(x: real) := Print('B'); end;
        begin new B(1) end.`),
    ).toBe('B'));
});

it('asks whether a value is in a range', () =>
  expect(
    printed("begin var c := 'q'; Print(c in 'a'..'z', 5 in 1..2 + 2, (0.5 in 0..1) and True) end."),
  ).toBe('True False True'));

it('formats numbers in braces', () =>
  expect(
    printed(
      "begin var Format := 7; Print(string.Format('{0:d2}:{1:D3}', Format, -5), $'{Pi:f2}|{Format,3}|{Max(1,2):d2}') end.",
    ),
  ).toBe('07:-005 3.14|  7|02'));

it('has the scientific format', () =>
  expect(printed("begin Print($'{Pi:e}', Pi.ToString('E1')) end.")).toBe('3.141593e+000 3.1E+000'));

it('knows the ends of real', () =>
  expect(printed('begin Print(real.MaxValue > 1e308, real.MinValue = -real.MaxValue) end.')).toBe(
    'True True',
  ));

it('reaches a hidden routine through PABCSystem', () =>
  expect(printed('function Sqrt(x: real) := 0; begin Print(PABCSystem.Sqrt(9)) end.')).toBe('3'));

it("lets .NET's namespaces be named, and takes none for a unit of Delphi's", () => {
  const uses = 'uses System.Threading, System.Windows.Forms;';
  expect(printed(`${uses} begin Print(1) end.`)).toBe('1');
  expect(errorsOf(`${uses} var f: TForm; begin end.`)).toHaveLength(1);
});

it('fills a new array with as many elements as its size', () => {
  expect(printed('begin Print(new real[3](1, 2.5, 3)) end.')).toBe('[1,2.5,3]');
  expect(errorsOf('begin var a := new byte[3](1, 2) end.')[0]).toContain(
    'expected 3 elements, but there are 2',
  );
});

describe(".NET's classes", () => {
  it.each([
    ["Convert.ToInt32(2.5), Convert.ToInt32(3.5), Convert.ToInt32('12'), Convert.ToInt32('A')", '2 4 12 65'],
    ["System.Convert.ToString(5) + '!', Convert.ToDouble('1.5') + Convert.ToDouble(1)", '5! 2.5'],
    ['Math.Pow(2, 3), System.Math.Ceiling(Math.PI), Math.Abs(-2), Math.Acos(1)', '8 4 2 0'],
    ["integer.Parse('12') + real.Parse('0.5')", '12.5'],
    ["Pi.ToString('0.000'), Pi.ToString('F1'), MaxInt.ToString('d2')", '3.142 3.1 2147483647'],
  ])('give for %s', (values, text) => expect(printed(`begin Print(${values}) end.`)).toBe(text));

  it('sleep in virtual time', () =>
    expect(printed('begin System.Threading.Thread.Sleep(40); Print(Milliseconds) end.')).toBe('40'));

  it("give way to a program's own name", () =>
    expect(printed('var Math: record Pi: byte end; begin Print(Math.Pi) end.')).toBe('0'));

  it.each([['Math.Cbrt(8)', 'Math.Cbrt']])('name what they lack in %s', (value, lacked) =>
    expect(errorsOf(`begin Print(${value}) end.`)[0]).toContain(`not supported: ${lacked}`),
  );
});

it("lets a lambda in the main program use a handler's exception", () => {
  const handler = 'on e: Exception do Arr(1).ForEach(x -> Print(e.Message))';
  expect(printed(`begin try raise new Exception('a') except ${handler} end end.`)).toBe('a');
});
