import { expect, it } from 'vitest';
import { startForm } from '../forms/testing/project.ts';

it.each([
  ['1', '12-34'],
  ['0', '1234'],
])('takes only what fits its mask, and keeps the literals at %s', (keeps, text) => {
  const form = `object E: TMaskEdit; EditMask = '00-00;${keeps};_'; OnChange = Log; end;`;
  expect(startForm(form, { Log: 's := E.Text' }, { uses: 'Mask' }).type('1a2345').state.s).toBe(text);
});
