import { expect, it } from 'vitest';
import { withUnitName } from './unit-name.ts';

it.each([
  ['unit Unit1;\ninterface', 'Stats.pas', 'unit Stats;\ninterface'],
  ['{ mine }\n UNIT  unit1 ;', 'Оценки.pas', '{ mine }\n UNIT  Оценки ;'],
  ['unit Other;', 'Stats.pas', 'unit Other;'],
  ['unit Unit1;', 'not a name.pas', 'unit Unit1;'],
  ['program Unit1;', 'Stats.pas', 'program Unit1;'],
])('takes %j to %s as %j', (text, name, renamed) =>
  expect(withUnitName(text, 'Documents/Unit1.pas', `Documents/${name}`)).toBe(renamed),
);
