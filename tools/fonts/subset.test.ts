import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { gameSubset } from './subset.ts';

const FONTS = '../../libs/graphabc/src/fonts.generated.ts';
const DEMOS = 'libs/coursework/disk/Demos';
const SCRIPTS = [
  ...readdirSync(DEMOS).map((name) => readFileSync(`${DEMOS}/${name}`, 'utf8')),
  'program fifteen\noption rules 2\npress F2 Left\nbutton Position\ntype "Ёж №7 ÷ π\\n"\nwait 61s',
  'program tictactoe\noption rules 2\nwait 5s\ncommand opponent easy\ncommand new\npress Enter F3 F4\nwait 1s\npress Esc\nwait 100ms',
];

/** A digest of every frame of the scripts in both languages, with the fonts as they are now. */
async function framesOfGames() {
  const { loadProgram, parseScript } = await import('pc2005/programs');
  const { Player } = await import('pc2005/session');
  const digests = [];
  for (const text of SCRIPTS) {
    for (const lang of ['ru', 'en']) {
      const parsed = parseScript(text);
      const script = { ...parsed, options: { ...parsed.options, lang } };
      const player = new Player(await loadProgram(script), script);
      const digest = createHash('sha1');
      for (let index = 1; index <= script.steps.length; index++) {
        player.playTo(Infinity, index);
        digest.update(player.run.machine.frame().rgba);
      }
      digests.push(digest.digest('hex'));
    }
  }
  return digests;
}

async function keepOnlyGameGlyphs() {
  const whole = await import(FONTS);
  vi.resetModules();
  vi.doMock(FONTS, () => ({ ...whole, PACKED_SANS: gameSubset(whole.PACKED_SANS) }));
}

afterEach(() => {
  vi.doUnmock(FONTS);
  vi.resetModules();
});

it('has every glyph that the games draw', async () => {
  const whole = await framesOfGames();
  await keepOnlyGameGlyphs();
  expect(await framesOfGames()).toEqual(whole);
});

it('lacks the others', async () => {
  await keepOnlyGameGlyphs();
  const { textWidth } = await import('pc2005/graphabc');
  const width = (text) => textWidth({ name: 'Arial', size: 24, style: 0, color: 0 }, text);
  expect(width('Ж')).toBe(width('?'));
});
