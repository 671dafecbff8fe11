import { it } from 'vitest';
import { testExamples } from '../../testing/examples.ts';
import { expectRewinds } from '../../testing/rewind.ts';
import { ABC_SPRITES_EXAMPLES } from './testing/examples.ts';
import { withSprite } from './testing/programs.ts';

testExamples(ABC_SPRITES_EXAMPLES);

it('plays sprites after the main block, and rewinds them', () => expectRewinds(withSprite(''), 125));
