import { expect, it } from 'vitest';
import { markdownIn } from './markdown.ts';

it('takes the sign of a product for no italics', () => {
  const [{ tokens }] = markdownIn('S = pi*R*R, *where* `2*(a)*b`', 'en');
  expect(tokens.map(({ type, text }) => `${type} ${text}`)).toEqual([
    'text S = pi*R*R, ',
    'em where',
    'text  ',
    'codespan 2*(a)*b',
  ]);
});
