// Programs of the kinds that pupils write, beside the compilers that they were written for.
import type { Browser } from '@playwright/test';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { compileWithPascalAbcNet } from '../oracle/pascal-abc-net.ts';
import { runIn } from '../oracle/scratch.ts';
import { percentile, rounded, show } from './measure.ts';
import { withSite } from './site.ts';

const PROGRAMS = new URL('programs/', import.meta.url);
const MODERN = '.net.pas';
const RUNS = 3;
const MOST_MEAN = 3;
const MOST_EACH = { classic: 8, modern: 3 };
const NUMBERS = 1_000_000;
const TIMEOUT_MS = 120_000;

/** What starting costs is taken off each time, the peer's too. */
const EMPTY = { classic: "begin WriteLn('done') end.", modern: "## Println('done')" };

const PLACES = { command: 'pc2005 run', browser: 'Chromium' } as const;

type Kind = keyof typeof EMPTY;
type Times = Record<'peer' | 'command' | 'browser', number>;

interface Bench {
  readonly folder: string;
  readonly browser: Browser;
  readonly url: string;
}

const wordsOf = (text: string): string => text.replace('\uFEFF', '').trim().split(/\s+/).join(' ');

function compiledByPeer(folder: string, kind: Kind, source: string): string[] {
  if (kind === 'modern') return compileWithPascalAbcNet(folder, source);
  runIn(folder, ['fpc', '-Mdelphi', '-O2', '-v0', 'main.pas']);
  return [join(folder, 'main')];
}

function timeCommand(folder: string, command: string[]): { ms: number; output: string } {
  const start = performance.now();
  const { stdout } = runIn(folder, command);
  return { ms: performance.now() - start, output: wordsOf(String(stdout)) };
}

/** From the start of a fresh page until its terminal shows the output. */
async function timeInBrowser(
  { browser, url, folder }: Bench,
  files: string[],
  output: string,
): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${url}?lang=en&program=files`);
  await page.locator('.name').first().waitFor();
  await page
    .locator('input[type=file]:not([webkitdirectory])')
    .setInputFiles(files.map((name) => join(folder, name)));
  await page.getByText('Files imported').waitFor();
  await page.addInitScript(`window.shown = new Promise((resolve) => {
    new MutationObserver(() => {
      const text = document.querySelector('.xterm-rows')?.textContent.replace(/\\s/g, '');
      if (text?.includes(${JSON.stringify(output.replaceAll(' ', ''))})) resolve(performance.now());
    }).observe(document, { childList: true, subtree: true });
    setTimeout(() => resolve(NaN), ${TIMEOUT_MS});
  })`);
  await page.goto(`${url}?lang=en&program=run&file=main.pas`);
  return page.evaluate<number>('shown').finally(() => page.close());
}

/** The three take turns, so that a slow spell of the host falls on all. A wrong output makes the time NaN. */
async function measure(bench: Bench, kind: Kind, source: string): Promise<Times> {
  const { folder } = bench;
  writeFileSync(join(folder, 'main.pas'), source);
  const peer = compiledByPeer(folder, kind, source);
  const ours = [process.execPath, resolve('dist/node/cli.js'), 'run', 'main.pas', '--max-time', '1000s'];
  const files = source.includes('numbers.txt') ? ['main.pas', 'numbers.txt'] : ['main.pas'];
  const rounds: Times[] = [];
  while (rounds.length < RUNS) {
    const theirs = timeCommand(folder, peer);
    const own = timeCommand(folder, ours);
    const browser = await timeInBrowser(bench, files, theirs.output);
    rounds.push({ peer: theirs.ms, command: own.output === theirs.output ? own.ms : NaN, browser });
  }
  const median = (of: keyof Times): number =>
    percentile(
      rounds.map((times) => times[of]),
      0.5,
    );
  return { peer: median('peer'), command: median('command'), browser: median('browser') };
}

const geometricMean = (values: number[]): number =>
  values.reduce((product, value) => product * value) ** (1 / values.length);

async function compare(bench: Bench, kind: Kind, names: string[]): Promise<void> {
  if (names.length === 0) return;
  const peerName = kind === 'modern' ? 'PascalABC.NET' : 'fpc -O2';
  const start = await measure(bench, kind, EMPTY[kind]);
  show(`starting a ${kind} program: pc2005 run`, start.command, 'ms', {
    baseline: `Chromium: ${rounded(start.browser)} ms; ${peerName}: ${rounded(start.peer)} ms`,
  });
  const ratios = { command: [] as number[], browser: [] as number[] };
  const places = ['command', 'browser'] as const;
  for (const name of names) {
    const times = await measure(bench, kind, readFileSync(new URL(name, PROGRAMS), 'utf8'));
    const theirs = times.peer - start.peer;
    for (const place of places) {
      const ours = times[place] - start[place];
      ratios[place].push(ours / theirs);
      show(`${name}: ${PLACES[place]}`, ours / theirs, '× the time', {
        atMost: MOST_EACH[kind],
        baseline: `${rounded(ours)} ms; ${peerName}: ${rounded(theirs)} ms`,
      });
    }
  }
  for (const place of places)
    show(`geometric mean: ${PLACES[place]}`, geometricMean(ratios[place]), '× the time', {
      atMost: MOST_MEAN,
    });
}

/** `only` picks the programs whose names start so. */
export async function run(only = ''): Promise<void> {
  const names = readdirSync(PROGRAMS).filter((name) => name.startsWith(only));
  const folder = mkdtempSync(join(tmpdir(), 'pc2005-speed-'));
  const numbers = Array.from({ length: NUMBERS }, (_, index) => (index * 7919) % 1_000_003);
  writeFileSync(join(folder, 'numbers.txt'), `${NUMBERS}\n${numbers.join('\n')}\n`);
  await withSite(async (browser, url) => {
    const bench = { folder, browser, url };
    await compare(
      bench,
      'classic',
      names.filter((name) => !name.endsWith(MODERN)),
    );
    if (process.env.PABCNETC)
      await compare(
        bench,
        'modern',
        names.filter((name) => name.endsWith(MODERN)),
      );
    else console.log('  PABCNETC names no pabcnetc.exe, so the modern programs are left out');
  }).finally(() => rmSync(folder, { recursive: true }));
}
