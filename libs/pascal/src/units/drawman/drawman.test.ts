import { it } from 'vitest';
import { testExamples } from '../../testing/examples.ts';
import { expectRewinds } from '../../testing/rewind.ts';
import { DRAWMAN_EXAMPLES } from './testing/examples.ts';

testExamples(DRAWMAN_EXAMPLES);

it('rewinds to the middle of a line', () =>
  expectRewinds("uses Drawman; begin Task('t'); PenDown; ToPoint(4, 4); ToPoint(4, 0) end.", 250, {
    't.field': 'line 0,0 4,4',
  }));
