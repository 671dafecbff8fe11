import { type Dialect, findDialect } from 'pc2005/base';
import type { Header } from 'pc2005/session';

/** The dialect of a header's `option dialect`. Without one, the program's text decides. */
export function dialectOf({ options }: Header): Dialect | undefined {
  // `loadProgram` was released needing no options, and callers in JavaScript leave them out.
  return findDialect(options?.dialect);
}

/** The header with `option dialect`, which also puts a run under the second rules. Every new Pascal run has it. */
export function withDialect<Whole extends Header>(header: Whole, dialect: Dialect | undefined): Whole {
  return dialect ? { ...header, options: { ...header.options, dialect } } : header;
}

/** Overrules the dialect that a script names. One that names none keeps the first rules, and so gets no such line. */
export function overruled<Whole extends Header>(header: Whole, dialect: Dialect | undefined): Whole {
  return dialectOf(header) ? withDialect(header, dialect) : header;
}
