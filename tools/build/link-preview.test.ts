import { expect, it } from 'vitest';
import { previewTags } from './link-preview.ts';

const pictureFor = (address) =>
  previewTags(address).find(({ attrs }) => attrs.property === 'og:image').attrs.content;

it('gives the picture its full address when the site has one', () => {
  expect(pictureFor(undefined)).toBe('preview.jpg');
  for (const address of ['https://example.org/pc', 'https://example.org/pc/'])
    expect(pictureFor(address)).toBe('https://example.org/pc/preview.jpg');
});

it('refuses what is not an address', () => {
  expect(() => pictureFor('example.org')).toThrow(/PC2005_URL .* not "example.org"/);
});
