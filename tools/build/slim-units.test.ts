import { readFileSync, readdirSync } from 'node:fs';
import { tokenize } from 'pc2005/pascal';
import { expect, it } from 'vitest';
import { slimmed } from './slim-units.ts';

const UNITS = 'libs/pascal/src/units';
const tokensOf = (source) =>
  tokenize(source, '<Unit>')
    .map(({ text }) => text)
    .join(' ');

it('drops comments and indentation, and nothing that only looks like them', () =>
  expect(slimmed("{$lazy}\n\n  { it's gone }\n  /// a {0}\n  x := $'{a}  {b}';{ too }y")).toBe(
    "{$lazy}\n/// a {0}\nx := $'{a}  {b}'; y",
  ));

it('leaves every file of the library its tokens', () => {
  const files = readdirSync(UNITS, { recursive: true }).filter((file) => file.endsWith('.pas'));
  const changed = files.filter((file) => {
    const source = readFileSync(`${UNITS}/${file}`, 'utf8');
    return tokensOf(slimmed(source)) !== tokensOf(source);
  });
  expect(files).toContain('system/System.pas');
  expect(changed).toEqual([]);
});
