import { expect, it } from 'vitest';
import { Input } from './input.ts';

it('gives a long backlog in order, while more is added', () => {
  const input = new Input();
  const sent = Array.from({ length: 20_000 }, (_, x) => x);
  const taken = [];
  for (const x of sent) {
    input.mouse('mousemove', x, 0);
    if (x % 3 === 0) taken.push(input.take().x);
  }
  while (input.peek()) taken.push(input.take().x);
  expect(taken).toEqual(sent);
  expect(input.take()).toBeUndefined();
});
