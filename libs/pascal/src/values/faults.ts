import { type Phrase, phrase } from 'pc2005/base';
import type { Whole } from './operations.ts';

/** A run-time error. `className` is the exception that Pascal sees; without one it cannot be caught. */
export class RuntimeFault {
  constructor(
    readonly phrase: Phrase,
    readonly className?: string,
    /** What `IOResult` gives. */
    readonly ioCode?: number,
  ) {}
}

/** Real arithmetic has left the finite numbers. A dialect with Infinity and NaN goes on with `result`. */
export class RealFault extends RuntimeFault {
  constructor(
    cause: Phrase,
    className: string,
    readonly result: number,
  ) {
    super(cause, className);
  }
}

/** A Pascal exception object on its way to a handler. */
export class Raised {
  constructor(
    readonly object: number,
    readonly again = false,
  ) {}
}

export const MAX_TEXT: number = 2 ** 24;
const MEMORY_MEGABYTES = 200;
/** For all that a program holds: variables, the stack, the heap, strings, pictures and files. */
export const MAX_MEMORY: number = MEMORY_MEGABYTES * 2 ** 20;
export const MEMORY_LIMIT: Phrase = phrase(
  `предел — ${MEMORY_MEGABYTES} МБ`,
  `the limit is ${MEMORY_MEGABYTES} MB`,
);

export function fault(className: string | undefined, ru: string, en: string, ioCode?: number): never {
  throw new RuntimeFault(phrase(ru, en), className, ioCode);
}

export function indexFault(index: Whole, low: number, high: number): RuntimeFault {
  const [ru, en] =
    high < low
      ? [`индекс ${index}, а элементов нет`, `index ${index}, but there are no elements`]
      : [`индекс ${index} вне границ ${low}..${high}`, `index ${index} is outside ${low}..${high}`];
  return new RuntimeFault(phrase(ru, en), 'ERangeError');
}

export const outOfRange = (value: Whole, type: string): never =>
  fault(
    'ERangeError',
    `значение ${value} не входит в тип ${type}`,
    `the value ${value} is outside the range of ${type}`,
  );
export const overflow = (value: Whole, type: string): never =>
  fault(
    'EIntOverflow',
    `переполнение: ${value} не помещается в ${type}`,
    `overflow: ${value} does not fit in ${type}`,
  );
export const WILD_POINTER: RuntimeFault = new RuntimeFault(
  phrase('указатель ведёт за пределы памяти', 'a pointer leads outside the memory'),
  'EAccessViolation',
);
export const nilAccess = (): never =>
  fault(
    'EAccessViolation',
    'обращение через nil: объект или переменная не созданы',
    'access through nil: the object or variable was never created',
  );
export function invalidArgument(name: string, value: number, result = NaN): never {
  const cause = phrase(`${name}(${value}) не имеет значения`, `${name}(${value}) is undefined`);
  throw new RealFault(cause, 'EInvalidOp', result);
}
export const outOfMemory = (): never =>
  fault(undefined, `не хватает памяти: ${MEMORY_LIMIT.ru}`, `out of memory: ${MEMORY_LIMIT.en}`);
export const tooLong = (): never =>
  fault(undefined, `строка длиннее ${MAX_TEXT} знаков`, `a string is limited to ${MAX_TEXT} characters`);

const CLASSIC_MESSAGES: Readonly<Record<string, string>> = {
  EDivByZero: 'Division by zero',
  EZeroDivide: 'Floating point division by zero',
  EInvalidOp: 'Invalid floating point operation',
  ERangeError: 'Range check error',
  EIntOverflow: 'Arithmetic overflow',
  EInvalidCast: 'Invalid type cast',
  EAccessViolation: 'Access violation',
};

const DOT_NET_MESSAGES: Readonly<Record<string, string>> = {
  EDivByZero: 'Attempted to divide by zero.',
  ERangeError: 'Index was outside the bounds of the array.',
  EIntOverflow: 'Arithmetic operation resulted in an overflow.',
  EInvalidCast: 'Specified cast is not valid.',
  EAccessViolation: 'Object reference not set to an instance of an object',
};

/** The `Message` that .NET gives, where it is always the same. */
export function dotNetMessage({ className = '', phrase: { en } }: RuntimeFault): string {
  return DOT_NET_MESSAGES[className] ?? en;
}

const CLASSIC_ENDINGS = [
  ['is not an integer', 'is an invalid integer'],
  ['is not a number', 'is an invalid float'],
] as const;

/** The `Message` that Free Pascal gives, which a console program may print or compare. */
export function classicMessage({ className = '', phrase: { en } }: RuntimeFault): string {
  if (className in CLASSIC_MESSAGES) return CLASSIC_MESSAGES[className];
  const endings = CLASSIC_ENDINGS.find(([own]) => en.endsWith(own));
  return endings ? en.slice(0, -endings[0].length) + endings[1] : en;
}
