// Plays every script as real key and mouse events, in step with a headless run of the same script.
import { expect } from '@playwright/test';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isPascal, loadProgram, readScript } from 'pc2005/programs';
import { Player, findButton, isAction, reportOf } from 'pc2005/session';
import { openProgram, report, test } from './pc.ts';

const FOLDERS = ['e2e/scripts', 'libs/coursework/disk/Demos'];
const files = FOLDERS.flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.keys'))
    .map((name) => join(folder, name)),
);

const canvasHash = (page) =>
  page.locator('canvas').evaluate(async (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-1', data));
    return [...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  });

/** With NumLock off, the browser's numpad sends arrows as `key`, which must not matter. */
async function act(page, step, run) {
  const pixel = async ({ x, y }) => {
    const canvas = await page.locator('canvas').boundingBox();
    return [canvas.x + x + 0.5, canvas.y + y + 0.5];
  };
  if (step.kind === 'press' || step.kind === 'down' || step.kind === 'up') {
    await page.keyboard[step.kind](step.text?.match(/^[!-~]$/) ? step.text : step.code);
  } else if (step.kind === 'set') {
    if (step.value !== (await page.getAttribute('html', 'lang')))
      await page.locator('.tray-language').click();
  } else if (step.kind === 'button') {
    const { box } = findButton(run, step.name);
    await page.mouse.click(
      ...(await pixel({ x: (box.left + box.right) >> 1, y: (box.top + box.bottom) >> 1 })),
    );
  } else if (step.kind === 'click') await page.mouse.click(...(await pixel(step)), { button: step.button });
  else {
    await page.mouse.move(...(await pixel(step)));
    if (step.kind !== 'mousemove') await page.mouse[step.kind.slice(5)]({ button: step.button });
  }
}

for (const file of files) {
  test(file, async ({ page }) => {
    const script = readScript(readFileSync(file));
    const beside = (folder) => ({
      read: (name) =>
        existsSync(join(dirname(file), folder, name))
          ? readFileSync(join(dirname(file), folder, name))
          : undefined,
    });
    const player = new Player(await loadProgram(script, beside), script);
    const query = isPascal(script.program) ? `run&file=${script.program.split('/disk/')[1]}` : script.program;
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await openProgram(
      page,
      `${query}&${new URLSearchParams({ seed: script.seed, lang: 'ru', answers: 'computed', ...script.options })}`,
      'canvas, .xterm',
    );

    let pageMs = 0;
    async function catchUp() {
      // Live time moves in hundredths of a second.
      const dueMs = Math.ceil(player.run.timeMs / 10) * 10;
      if (dueMs > pageMs) await page.clock.runFor(dueMs - pageMs);
      pageMs = dueMs;
    }
    async function compare() {
      const { state, messages, exited, output } = reportOf(script.program, player.run);
      expect(await report(page)).toMatchObject({ state, messages, exited, output });
      if (exited || player.run.machine.display === 'console') return;
      expect(await canvasHash(page)).toBe(
        createHash('sha1').update(player.run.machine.frame().rgba).digest('hex'),
      );
    }

    for (const step of [...script.steps, undefined]) {
      if (step?.kind === 'button') player.run.settle(Infinity);
      await catchUp();
      if (step && isAction(step)) await act(page, step, player.run);
      player.playTo(Infinity, player.index + 1);
      await catchUp();
      if (!step || step.kind === 'expect') await compare();
    }
    expect(player.failures.map(({ line, message }) => `${line}: ${message}`)).toEqual([]);
  });
}
