import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { findGame } from 'pc2005/games';
import { Run } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { parseScript } from './index.ts';
import { runScript, shippedProgram } from './testing/pascal.ts';

const listing = shippedProgram('Fifteen', 'Fifteen.dpr');

function compare(seed, lines) {
  const pascal = runScript(listing, `seed ${seed}\n${lines}`).run;
  const own = runScript(findGame('fifteen'), `seed ${seed}\noption deal original\n${lines}`).run;
  const { pyatnashki, moves, idet_igra } = pascal.process.state();
  expect(own.process.state()).toMatchObject({
    board: pyatnashki.flat().map((tile) => tile % 16),
    moves,
    playing: idet_igra,
  });
  expect([pascal.machine.messages, pascal.machine.notes]).toEqual([own.machine.messages, []]);
  return own.machine.messages.length;
}

it('plays our Fifteen listing as the TypeScript game plays', () => {
  const line = fc.oneof(
    {
      weight: 9,
      arbitrary: fc
        .constantFrom(...'Num4 Num5 Num6 Num8 Num2 Left Right Up Down Esc Enter Space F2'.split(' '))
        .map((key) => `press ${key}`),
    },
    { weight: 4, arbitrary: fc.tuple(fc.nat(270), fc.nat(270)).map(([x, y]) => `click ${x} ${y}`) },
    fc.constant('button Button1'),
  );
  fc.assert(
    fc.property(
      fc.nat(2 ** 32 - 1),
      fc.array(line, { minLength: 40, maxLength: 80 }),
      (seed, lines) => void compare(seed, lines.join('\n')),
    ),
    { numRuns: 40 },
  );
});

it('wins alike', () => {
  const demo = readFileSync('libs/coursework/disk/Demos/fifteen-solved.keys', 'utf8');
  expect(compare(parseScript(demo).seed, demo.match(/^(press|button).*/gm).join('\n'))).toBe(1);
});

it("ships the TypeScript game's tile pictures", () => {
  const frame = new Run(findGame('fifteen')).machine.frame();
  const listed = runScript(listing, '').run.machine.frame();
  expect(listed.pixels.subarray(0, 276 * 270).every((pixel, at) => pixel === frame.pixels[at])).toBe(true);
});
