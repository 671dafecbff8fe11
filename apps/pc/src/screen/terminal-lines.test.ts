import { Console, Ink } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { LineStream } from './terminal-lines.ts';

function followed() {
  const console = new Console();
  const stream = new LineStream(console);
  stream.take();
  return { console, take: () => stream.take().replace('\x1b[?25h', '') };
}

it("keeps the program's own control codes inert, between its colours and its clearing", () => {
  const { console, take } = followed();
  console.write('a\x1b[5m');
  console.foreground = Ink.Green;
  console.write('b');
  console.clear();
  console.write('\x9bc');
  expect(take()).toBe('\x1b[0ma [5m\x1b[38;5;2;48;5;0mb\x1b[2J\x1b[3J\x1b[H c');
});

it('keeps whole lines from the end of a flood, in their colours', () => {
  const { console, take } = followed();
  console.foreground = Ink.Green;
  for (let line = 0; line < 50_000; line++) console.write(`${line}\n`);
  const text = take();
  expect(text.length).toBeLessThan(210_000);
  expect(text.startsWith('\x1b[38;5;2;48;5;0m\n')).toBe(true);
  expect(text.endsWith('49998\n49999\n')).toBe(true);
});
