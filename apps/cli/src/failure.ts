import { InvalidArgumentError } from 'commander';
import { PhrasedError } from 'pc2005/base';
import { printable } from 'pc2005/machine';
import { ScriptError } from 'pc2005/session';

export const FAILED = 1;
export const BAD_INPUT = 2;

const SYSTEM_ERRORS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'this is a folder, not a file',
  EEXIST: 'this is a file, not a folder',
  EACCES: 'permission denied',
  EADDRINUSE: 'the port is in use',
};

export class UsageError extends Error {}

/** The worst exit status wins. */
export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** Writes to stderr and raises the exit status. */
export function complain(message: string, status: number): void {
  process.stderr.write(`${printable(message)}\n`);
  raiseStatus(status);
}

/** Reports what the user can mend. Anything else is our fault, and is thrown on with its stack. */
export function reportFailure(error: unknown, file = 'pc2005', status = BAD_INPUT): void {
  if (error instanceof ScriptError) return complain(`${file}:${error.line}: ${error.message}`, status);
  if (error instanceof PhrasedError || error instanceof UsageError)
    return complain(`${file}: ${error.message}`, status);
  const { code, path, syscall, message } = error as NodeJS.ErrnoException;
  if (!code || !syscall) throw error;
  complain(`${path ?? file}: ${SYSTEM_ERRORS[code] ?? message}`, status);
}

/** Lets one of our parsers check a flag's value. */
export function flagParser<Value>(parse: (text: string) => Value): (text: string) => Value {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(printable((error as Error).message));
    }
  };
}
