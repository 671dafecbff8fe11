import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { PACKED_MONO, PACKED_SANS } from './fonts.generated.ts';
import { strikeOf } from './typeface.ts';

/** Later characters come after this one. */
const FIRST_ADDED = '÷';

it('has the released glyphs at every size, since recordings keep their frames', () => {
  const digest = createHash('sha1');
  for (const [name, { characters }] of Object.entries({ Arial: PACKED_SANS, 'Courier New': PACKED_MONO })) {
    for (let size = 6; size <= 26; size++) {
      const { glyphs, ascent, height, scale } = strikeOf({ name, size, color: 0, style: 0 });
      const all = [...`${characters.split(FIRST_ADDED)[0]}\u00a0\t`].map((character) => [
        character,
        glyphs.get(character),
      ]);
      digest.update(JSON.stringify([{ ascent, height, scale }, all]));
    }
  }
  expect(digest.digest('hex')).toBe('b9ffb00e0eecd4adf57b3a8b47e1d1029eceebc3');
});

it.each(['Arial', 'Courier New'])('has signs of their own for school mathematics in %s', (name) => {
  const { glyphs } = strikeOf({ name, size: 10, color: 0, style: 0 });
  const signs = [...'?÷π√∞≈≠≤≥²³αβΔΣ♥♦♣♠'];
  expect(new Set(signs.map((sign) => String(glyphs.get(sign)!.runs))).size).toBe(signs.length);
});

it.each([8, 9, 10, 11, 12])('leaves one blank column between even letters of size %i', (size) => {
  const { glyphs } = strikeOf({ name: 'Arial', size, color: 0, style: 0, isEven: true });
  for (const letter of PACKED_SANS.characters.match(/\p{L}/gu)!) {
    const { advance, runs } = glyphs.get(letter)!;
    const columns = runs.flatMap((start, at) => (at % 3 ? [] : [start, start + runs[at + 2]]));
    expect([Math.min(...columns), Math.max(...columns)]).toEqual([0, advance - 1]);
  }
});
