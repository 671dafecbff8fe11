import { expect, test } from '@playwright/test';
import { zipSync } from 'fflate';
import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { launch } from 'puppeteer-core';
import { replayOnCommandLine, report, stored, storedFiles } from './pc.ts';

const executablePath = process.env.PC2005_FIREFOX;
const APPENDER = "var f: text; begin assign(f, 'log.txt'); append(f); writeln(f, 'two'); readln end.";
/** Sums every bit of some ten thousand results, and then runs long enough to be compiled. */
const MATHEMATICS = `uses Math;
var i: integer; x: real; digest: int64;
procedure Add(value: real);
var bits: ^int64;
begin bits := Pointer(@value); digest := (digest * 31) xor bits^ end;
begin
  for i := 1 to 1000 do
  begin
    x := i / 1001;
    Add(Sin(x * 50)); Add(Cos(x * 50)); Add(Tan(x * 50)); Add(ArcSin(x)); Add(ArcCos(x)); Add(ArcTan(x * 9));
    Add(Exp(x * 20)); Add(Ln(x)); Add(Log2(x)); Add(Log10(x)); Add(Power(x, x * 7)); Add(ArcTan2(x, 0.3));
    Add(Sinh(x)); Add(Cosh(x)); Add(Tanh(x)); Add(Hypot(x, 0.7));
  end;
  for i := 1 to 5000000 do digest := digest * 31 + i mod 7;
  Write(digest)
end.`;

test.skip(!executablePath, 'Firefox is not installed');

test('Firefox plays, imports, runs, computes as Node does, and shares its disk between two tabs', async ({
  baseURL,
}, testInfo) => {
  const browser = await launch({ browser: 'firefox', executablePath });
  async function open(query, ready) {
    const page = await browser.newPage();
    await page.goto(`${baseURL}?lang=en&program=${query}`);
    await page.waitForSelector(ready);
    return page;
  }
  const textOf = (page, selector) =>
    expect.poll(() => page.$eval(selector, ({ textContent }) => textContent));
  try {
    const game = await open('fifteen', 'canvas');
    await game.keyboard.press('ArrowRight');
    await expect.poll(async () => (await storedFiles(game))[0]?.text).toContain('press Right');
    const [recording] = await storedFiles(game);
    expect(replayOnCommandLine(recording.text).frame).toBe((await report(game)).frame);

    const zip = testInfo.outputPath('Lab.zip');
    const texts = { 'a.pas': APPENDER, 'log.txt': 'one\r\n', 'sines.pas': MATHEMATICS };
    writeFileSync(
      zip,
      zipSync(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]))),
    );
    const files = await open('files', '.name');
    await (await files.$('input[type=file]')).uploadFile(zip);
    await textOf(files, '.files-status').toContain('Files imported: 3');

    const editor = await open('pascal&file=Lab/log.txt', '.cm-content');
    await open('run&file=Lab/a.pas', '.xterm');
    await stored(editor).toMatchObject({ 'Lab/log.txt': 'one\r\ntwo\r\n' });
    await editor.bringToFront();
    await textOf(editor, '.cm-content').toBe('onetwo');

    const sines = await open('run&file=Lab/sines.pas', '.xterm');
    writeFileSync(testInfo.outputPath('sines.pas'), MATHEMATICS);
    const { output } = replayOnCommandLine(`program ${relative('.', testInfo.outputPath('sines.pas'))}`);
    expect(output).toMatch(/^-?\d{10,}$/);
    await expect.poll(async () => (await report(sines)).output).toBe(output);
  } finally {
    await browser.close();
  }
});
