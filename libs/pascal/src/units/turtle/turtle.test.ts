import { it } from 'vitest';
import { testExamples } from '../../testing/examples.ts';
import { expectRewinds } from '../../testing/rewind.ts';
import { TURTLE_EXAMPLES } from './testing/examples.ts';

testExamples(TURTLE_EXAMPLES);

it('rewinds to the middle of a walk', () =>
  expectRewinds('uses Turtle; begin Down; loop 4 do begin Forw(90); Turn(90) end end.', 450));
