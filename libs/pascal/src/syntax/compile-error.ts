import { type Phrase, PhrasedError, phrase } from 'pc2005/base';

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** The place alone, without the token or the error that has it. */
export const placeOf = ({ file, line, column }: Place): Place => ({ file, line, column });

export class CompileError extends PhrasedError implements Place {
  /** A program's other errors, when this one is thrown as its first. */
  following: readonly CompileError[] = [];
  readonly file: string;
  readonly line: number;
  readonly column: number;

  constructor(at: Place, cause: Phrase) {
    super(cause);
    ({ file: this.file, line: this.line, column: this.column } = at);
  }
}

export function fail(at: Place, ru: string, en: string): never {
  throw new CompileError(at, phrase(ru, en));
}

/** An English noun after its number. */
export const counted = (count: string | number, noun: string): string =>
  `${count} ${noun}${String(count) === '1' ? '' : 's'}`;

/** For real Pascal that lies outside our dialect. */
export function unsupported(at: Place, ru: string, en = ru): never {
  fail(at, `не поддерживается: ${ru}`, `not supported: ${en}`);
}
