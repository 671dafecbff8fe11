import { testExamples } from '../../testing/examples.ts';
import { OVERLAY_EXAMPLES } from './testing/examples.ts';

testExamples(OVERLAY_EXAMPLES);
