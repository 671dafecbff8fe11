import { type Phrase, phrase } from 'pc2005/base';
import type { Whole } from './operations.ts';
import type { Vm } from '../vm/vm.ts';

/** A run-time error. `className` is the exception that Pascal sees; without one it cannot be caught. */
export class RuntimeFault {
  constructor(
    readonly phrase: Phrase,
    readonly className?: string,
    /** What `IOResult` gives. */
    readonly ioCode?: number,
  ) {}
}

/** A Pascal exception object on its way to a handler. */
export class Raised {
  constructor(
    readonly object: number,
    readonly again = false,
  ) {}
}

export const MAX_TEXT: number = 2 ** 24;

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
export const nilAccess = (): never =>
  fault(
    'EAccessViolation',
    'обращение через nil: объект или переменная не созданы',
    'access through nil: the object or variable was never created',
  );
export const invalidArgument = (name: string, value: number): never =>
  fault('EInvalidOp', `${name}(${value}) не имеет значения`, `${name}(${value}) is undefined`);
export const tooLong = (): never =>
  fault(undefined, `строка длиннее ${MAX_TEXT} знаков`, `a string is limited to ${MAX_TEXT} characters`);

export function raiseObject(_: Vm, object: number): never {
  throw new Raised(object || nilAccess());
}

export function raiseAgain(_: Vm, object: number): never {
  throw new Raised(object, true);
}

const CLASSIC_MESSAGES: Readonly<Record<string, string>> = {
  EDivByZero: 'Division by zero',
  EZeroDivide: 'Floating point division by zero',
  EInvalidOp: 'Invalid floating point operation',
  ERangeError: 'Range check error',
  EIntOverflow: 'Arithmetic overflow',
  EInvalidCast: 'Invalid type cast',
  EAccessViolation: 'Access violation',
};

/** The `Message` that Free Pascal gives, which a console program may print or compare. */
export function classicMessage({ className = '', phrase: { en } }: RuntimeFault): string {
  return (
    CLASSIC_MESSAGES[className] ??
    en
      .replace(/is not an integer$/, 'is an invalid integer')
      .replace(/is not a number$/, 'is an invalid float')
  );
}
