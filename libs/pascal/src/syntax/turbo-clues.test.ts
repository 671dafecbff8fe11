import { expect, it } from 'vitest';
import { compile } from '../index.ts';

const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const DATABASE = {
  cp866: [0x81, 0xa0, 0xa7, 0xa0, 32, 0xa4, 0xa0, 0xad, 0xad, 0xeb, 0xe5],
  cp1251: [0xc1, 0xe0, 0xe7, 0xe0, 32, 0xe4, 0xe0, 0xed, 0xed, 0xfb, 0xf5],
};

it.each([
  ['cp866', 'turbo'],
  ['cp1251', 'delphi'],
])('takes a file with only a comment in %s for %s', (encoding, dialect) => {
  const bytes = bytesOf('{ ', DATABASE[encoding], ' } var n: integer; begin n := 1 end.');
  expect(compile('a.pas', { read: () => bytes }).loader.compilation.choice.dialect).toBe(dialect);
});
