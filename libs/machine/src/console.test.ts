import fc from 'fast-check';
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

it('shows the same screen after any scrolling, whether or not somebody looked meanwhile', () => {
  const doing = fc.oneof(
    fc
      .string({ unit: fc.constantFrom(...'ab \n\n\n\t\b\r\x07\x01'), maxLength: 200, size: 'max' })
      .map((text) => (console) => console.write(text)),
    fc.tuple(fc.integer({ min: -2, max: 82 }), fc.integer({ min: -1, max: 26 })).map(
      ([column, row]) =>
        (console) =>
          console.put(column, row, 'xyz', 1, 2),
    ),
    fc.nat(7).map((ink) => (console) => (console.background = ink)),
    fc.nat(24).map((row) => (console) => console.shiftRows(row, 1)),
  );
  fc.assert(
    fc.property(fc.array(doing, { minLength: 10 }), (doings) => {
      const [alone, watched] = [new Console(), new Console()];
      watched.watchers.push({ written() {}, copied() {} });
      for (const console of [alone, watched]) {
        console.scrolledOff = [];
        for (const act of doings) act(console);
      }
      expect([alone.text(), alone.cells.join(), alone.scrolledOff.join()]).toEqual([
        watched.text(),
        watched.cells.join(),
        watched.scrolledOff.join(),
      ]);
    }),
  );
});

it('brings cells that somebody holds up to date when it settles', () => {
  const console = new Console();
  const { cells } = console;
  console.write(`${'\n'.repeat(30)}z`);
  console.settle();
  expect(String.fromCharCode(cells[24 * 80])).toBe('z');
});
