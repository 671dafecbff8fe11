import type { Phrase } from 'pc2005/base';
import type { Intrinsic } from '../check/library.ts';

export interface IntrinsicRoutine {
  readonly heading: string;
  readonly description: Phrase;
  readonly check: Intrinsic;
}

const LEADING_NAME = /^\w+/;

export const nameInHeading = (heading: string): string => LEADING_NAME.exec(heading)![0];

/** A routine, and the same routine under another name. */
export function also(name: string, routine: IntrinsicRoutine): IntrinsicRoutine[] {
  return [routine, { ...routine, heading: routine.heading.replace(LEADING_NAME, name) }];
}
