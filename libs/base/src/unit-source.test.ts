import { expect, it } from 'vitest';
import { encodeText } from './encoding.ts';
import { looksLikeUnit } from './unit-source.ts';

it.each([
  ['UNIT A;', true],
  ["{ it's a program } (* of *) // sorts\nunit{$R+}A;", true],
  ['{ unit A; } program B;', false],
  ['units := 1', false],
  ['{ unit A;', false],
  ['', false],
])('tells whether %j is a unit', (text, isUnit) => expect(looksLikeUnit(encodeText(text))).toBe(isUnit));
