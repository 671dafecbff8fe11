import { expect, it } from 'vitest';
import { MaskEdit } from './mask-edit.ts';

const STAGE = { hasSecondRules: true, tell() {} };

function typed(editMask, keys) {
  const edit = Object.assign(new MaskEdit(), { editMask, width: 200 });
  for (const text of keys) edit.key({ code: '', text }, STAGE);
  return [edit.caption, edit.text];
}

it.each([
  ['!99/99/0000;1;_', '01092005', '01.09.2005', '01.09.2005'],
  ['!99/99/0000;1;_', '1.9x', '1_.9_.____', '1 .9 .    '],
  ['!\\(999\\)000-00;0;*', '495123', '(495)123-**', '495123'],
  ['>LL<ll;1;_', 'abCD1', 'ABcd', 'ABcd'],
  ['00:00', '123\b\b', '1_:__', '1 :  '],
  ['00', '123', '12', '12'],
  ['', 'a1', 'a1', 'a1'],
])('with the mask %s, typing %j shows %s', (mask, keys, shown, text) =>
  expect(typed(mask, keys)).toEqual([shown, text]),
);

it.each([
  ['99/99;1;_', '1.12', '1_.12'],
  ['99/99;0;_', '0112', '01.12'],
])('fits a text to the mask %s', (editMask, text, shown) =>
  expect(Object.assign(new MaskEdit(), { editMask, text }).caption).toBe(shown),
);
