import { KEY_CODES, virtualKey } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { runSource } from '../../testing/run.ts';

it.each(['GraphABC', 'Windows'])('gives %s the number that a handler gets for each key', (unit) => {
  const names = KEY_CODES.map((code) => `VK_${code.replace(/^(Key|Digit|Arrow|Numpad(?=[ASMD]))/, '')}`);
  const source = `uses ${unit}; var all: array of integer; begin all := [${names}] end.`;
  expect(runSource(source).process.state().all).toEqual(KEY_CODES.map((code) => virtualKey(code)));
});
