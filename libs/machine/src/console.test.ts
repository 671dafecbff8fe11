import { expect, it } from 'vitest';
import { Console } from './console.ts';

it('keeps the end of a long output whole, with the typed lines in their places', () => {
  const console = new Console();
  const lines = Array.from({ length: 700_000 }, (_, index) => `line ${index}\n`);
  for (const line of lines) console.write(line);
  console.echo('typed');
  console.write('end');
  expect(console.transcript.length).toBeGreaterThanOrEqual(4_000_000);
  expect(console.transcript.length).toBeLessThanOrEqual(6_000_000);
  expect(`${lines.join('')}typed\nend`.endsWith(console.transcript)).toBe(true);
  expect([console.typed, console.written.slice(-10)]).toEqual(['typed\n', '699999\nend']);
});
