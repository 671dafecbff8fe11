import { expect, it } from 'vitest';
import { absentLocal } from './absent-local.ts';
import { fromText } from './testing/debug.ts';

it('tells a local whose routine is not running from a slip', () => {
  const session = fromText(
    'var a: byte; procedure Sort(b: byte); var a: byte; begin end; begin Sort(1) end.',
  );
  expect(['a + B', 'a div 0', 'c', "a.b + 'b'"].map((source) => absentLocal(session, source)?.en)).toEqual([
    '"B" exists only inside Sort',
    undefined,
    undefined,
    undefined,
  ]);
});
