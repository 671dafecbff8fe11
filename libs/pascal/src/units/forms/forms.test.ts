import { testExamples } from '../../testing/examples.ts';
import { FORMS_EXAMPLES } from './testing/examples.ts';

testExamples(FORMS_EXAMPLES);
