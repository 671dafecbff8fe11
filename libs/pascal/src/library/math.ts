import { indexFault } from '../values/faults.ts';
import type { Span } from '../vm/memory.ts';
import { finite, power } from '../values/operations.ts';
import type { Vm } from '../vm/vm.ts';
import { type LibraryUnit, type NativeRoutine, also, formula, pascal, routine } from './definition.ts';
import { realFunction, roundHalfEven } from './system.ts';

export function numbersIn({ memory }: Vm, { address, length }: Span): number[] {
  return [...memory.num.subarray(address, address + length)];
}

function summary(
  name: string,
  about: string,
  type: string,
  combine: (a: number, b: number) => number,
): NativeRoutine {
  return routine(`function ${name}(const values: array of ${type}): ${type}`, about, (vm, span: Span) =>
    span.length > 0 ? numbersIn(vm.spendOn(span.length * 8), span).reduce((a, b) => combine(a, b)) : 0,
  );
}

const routines = (): NativeRoutine[] => [
  realFunction('Sinh', 'The hyperbolic sine.', Math.sinh),
  realFunction('Cosh', 'The hyperbolic cosine.', Math.cosh),
  realFunction('Tanh', 'The hyperbolic tangent.', Math.tanh),
  ...also(
    'Cot',
    realFunction('Cotan', 'The cotangent.', (x) => 1 / Math.tan(x)),
  ),
  formula('function ArcTan2(y, x: real): real', 'The angle of a point.', Math.atan2),
  formula('function Hypot(x, y: real): real', 'The hypotenuse.', (x, y) => finite(Math.hypot(x, y))),
  formula('function LogN(base, x: real): real', 'A logarithm to any base.', (base, x) =>
    finite(Math.log(x) / Math.log(base)),
  ),
  formula('function IntPower(base: real; exponent: integer): real', 'Raises to a whole power.', power),
  formula(
    'function RoundTo(x: real; digit: integer): real',
    'Rounds to a power of ten.',
    (x, digit: number) =>
      finite(
        digit < 0
          ? roundHalfEven(x * 10 ** -digit) / 10 ** -digit
          : roundHalfEven(x / 10 ** digit) * 10 ** digit,
      ),
  ),
  formula(
    'function SameValue(a, b: real; epsilon: real = 1e-12): boolean',
    'Whether two reals are close.',
    (a, b, epsilon) => Math.abs(a - b) <= epsilon,
  ),
  formula(
    'function IsZero(x: real; epsilon: real = 1e-12): boolean',
    'Whether a real is close to 0.',
    (x, epsilon) => Math.abs(x) <= epsilon,
  ),
  formula(
    'function InRange(x, low, high: real): boolean',
    'Whether x lies between two bounds.',
    (x, low, high) => x >= low && x <= high,
  ),
  ...['integer', 'real'].flatMap((type) => [
    formula(
      `function EnsureRange(x, low, high: ${type}): ${type}`,
      'The nearest value between two bounds.',
      (x, low, high) => Math.min(Math.max(x, low), high),
    ),
    formula(
      `function IfThen(condition: boolean; yes, no: ${type}): ${type}`,
      'One of two values.',
      (condition, yes, no) => (condition ? yes : no),
    ),
  ]),
  summary('Sum', 'The sum.', 'real', (a, b) => a + b),
  summary('SumInt', 'The sum.', 'integer', (a, b) => (a + b) | 0),
  summary('MinValue', 'The least.', 'real', Math.min),
  summary('MaxValue', 'The greatest.', 'real', Math.max),
  summary('MinIntValue', 'The least.', 'integer', Math.min),
  summary('MaxIntValue', 'The greatest.', 'integer', Math.max),
  routine(
    'function RandomRange(from, upTo: integer): integer',
    'From the smaller up to, but not including, the larger.',
    ({ machine }, a, b) => Math.min(a, b) + machine.random.Random(Math.abs(b - a)),
  ),
  routine(
    'function RandomFrom(const values: array of integer): integer',
    'One of the values.',
    ({ machine, memory }, { address, length }: Span) => {
      if (length === 0) throw indexFault(0, 0, -1);
      return memory.num[address + machine.random.Random(length)];
    },
  ),
];

export const mathSource = (): LibraryUnit => pascal`unit Math;
interface
type Float = real;
${routines()}
function Mean(const values: array of real): real;
implementation
function Mean(const values: array of real): real; begin Result := Sum(values) / Length(values) end;
end.`;
