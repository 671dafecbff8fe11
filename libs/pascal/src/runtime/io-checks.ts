// `{$I-}` and `IOResult`.
import { phrase } from 'pc2005/base';
import { RuntimeFault } from '../values/faults.ts';
import type { Native } from '../vm/image.ts';

/** An error of input or output, with what its routine gives under `{$I-}`. */
class FaultWithResult extends RuntimeFault {
  constructor(
    { phrase, className, ioCode }: RuntimeFault,
    readonly result: unknown,
  ) {
    super(phrase, className, ioCode);
  }
}

export function isInputOutputFault(error: unknown): error is RuntimeFault {
  return error instanceof RuntimeFault && !!error.ioCode;
}

/** The error that `{$I-}` let pass. Until `IOResult` takes it, all input and output fails with it again. */
export class IoResult {
  private kept?: RuntimeFault;

  keep({ phrase, className, ioCode }: RuntimeFault): void {
    this.kept = new RuntimeFault(phrase, className, ioCode);
  }

  get code(): number {
    return this.kept?.ioCode ?? 0;
  }

  set code(code: number) {
    const cause = phrase(`ошибка ввода-вывода ${code}`, `input or output error ${code}`);
    this.kept = code === 0 ? undefined : new RuntimeFault(cause, 'EInOutError', code);
  }

  take(): RuntimeFault | undefined {
    const { kept } = this;
    this.kept = undefined;
    return kept;
  }

  requireNone(): void {
    if (this.kept) throw this.take();
  }
}

/** Says what an action gives if it fails under `{$I-}`, where that is not 0. */
export function failingAs<Result>(result: Result, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw isInputOutputFault(error) ? new FaultWithResult(error, result) : error;
  }
}

/** Under `{$I-}` an input or output error goes to `IOResult` instead of stopping the program. */
export function unchecked(run: Native): Native {
  return (vm, ...args) => {
    try {
      return run(vm, ...args);
    } catch (error) {
      if (!isInputOutputFault(error)) throw error;
      vm.use(IoResult).keep(error);
      return error instanceof FaultWithResult ? error.result : 0;
    }
  };
}
