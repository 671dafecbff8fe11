import { readFileSync, readdirSync } from 'node:fs';
import { tokenize } from 'pc2005/pascal';
import { expect, it } from 'vitest';
import { LAZY_UNITS, shelfDifferences } from '../../libs/pascal/src/library/testing/shelf-differences.ts';
import { slimmed } from './slim-units.ts';

const FOLDER = 'libs/pascal/src/units';
const tokensOf = (source) =>
  tokenize(source, '<Unit>')
    .map(({ text }) => text)
    .join(' ');

it('drops comments and indentation, and nothing that only looks like them', () =>
  expect(slimmed("{$lazy}\n\n  { it's gone }\n  /// a {0}\n  x := $'{a}  {b}';{ too }y")).toBe(
    "{$lazy}\n/// a {0}\nx := $'{a}  {b}'; y",
  ));

it('leaves every file of the library its tokens', () => {
  const files = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith('.pas'));
  const changed = files.filter((file) => {
    const source = readFileSync(`${FOLDER}/${file}`, 'utf8');
    return tokensOf(slimmed(source)) !== tokensOf(source);
  });
  expect(files).toContain('system/System.pas');
  expect(changed).toEqual([]);
});

it.each(LAZY_UNITS)('leaves $name its shelf', (unit) =>
  expect(shelfDifferences({ ...unit, sources: unit.sources.map(slimmed) })).toEqual([]),
);
