// Programs of the kinds that pupils write, beside the compilers that they were written for.
import type { Browser } from '@playwright/test';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { compileWithPascalAbcNet } from '../oracle/pascal-abc-net.ts';
import { runIn } from '../oracle/scratch.ts';
import { percentile, rounded, show } from './measure.ts';
import { pageWithFiles, withSite } from './site.ts';

const PROGRAMS = new URL('programs/', import.meta.url);
const MODERN = '.net.pas';
/** The folder of programs that each do little but one thing that is hard for compiled code. They are not in the mean. */
const NARROW = 'narrow';
/** So many characters at an output's end are still on the screen. */
const SHOWN_END = 100;
const RUNS = 3;
const MOST_MEAN = 3;
const MOST_EACH = { classic: 8, modern: 3 };
const NUMBERS = 1_000_000;
const TIMEOUT_MS = 120_000;

/** What starting costs is taken off each time, the peer's too. */
const EMPTY = { classic: "begin WriteLn('done') end.", modern: "## Println('done')" };

const PLACES = [
  ['command', 'pc2005 run'],
  ['browser', 'Chromium'],
] as const;

type Kind = keyof typeof EMPTY;
type Times = Record<'peer' | 'command' | 'browser', number>;
type Ratios = Omit<Times, 'peer'>;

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
  const paths = files.map((name) => join(folder, name));
  const page = await pageWithFiles(browser, url, paths);
  await page.addInitScript(`window.shown = new Promise((resolve) => {
    new MutationObserver(() => {
      const text = document.querySelector('.xterm-rows')?.textContent.replace(/\\s/g, '');
      if (text?.includes(${JSON.stringify(output.slice(-SHOWN_END).replaceAll(' ', ''))})) resolve(performance.now());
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

/** Gives how many times the peer's time each program took in each place. */
async function compare(bench: Bench, kind: Kind, names: string[], atMost: number): Promise<Ratios[]> {
  if (names.length === 0) return [];
  const peerName = kind === 'modern' ? 'PascalABC.NET' : 'fpc -O2';
  const start = await measure(bench, kind, EMPTY[kind]);
  show(`starting a ${kind} program: pc2005 run`, start.command, 'ms', {
    baseline: `Chromium: ${rounded(start.browser)} ms; ${peerName}: ${rounded(start.peer)} ms`,
  });
  const all: Ratios[] = [];
  for (const name of names) {
    const times = await measure(bench, kind, readFileSync(new URL(name, PROGRAMS), 'utf8'));
    const own = (of: keyof Times): number => times[of] - start[of];
    all.push({ command: own('command') / own('peer'), browser: own('browser') / own('peer') });
    for (const [place, title] of PLACES)
      show(`${name}: ${title}`, own(place) / own('peer'), '× the time', {
        atMost,
        baseline: `${rounded(own(place))} ms; ${peerName}: ${rounded(own('peer'))} ms`,
      });
  }
  return all;
}

async function compareAll(bench: Bench, names: string[]): Promise<void> {
  const modern = names.filter((name) => name.endsWith(MODERN));
  const narrow = names.filter((name) => name.startsWith(NARROW) && !modern.includes(name));
  const classic = names.filter((name) => !modern.includes(name) && !narrow.includes(name));
  const ratios = await compare(bench, 'classic', classic, MOST_EACH.classic);
  for (const [place, title] of ratios.length > 1 ? PLACES : [])
    show(`geometric mean: ${title}`, geometricMean(ratios.map((each) => each[place])), '× the time', {
      atMost: MOST_MEAN,
    });
  if (process.env.PABCNETC) await compare(bench, 'modern', modern, MOST_EACH.modern);
  else console.log('  PABCNETC names no pabcnetc.exe, so the modern programs are left out');
  await compare(bench, 'classic', narrow, MOST_EACH.classic);
}

/** `only` picks the programs whose names start so. */
export async function run(only = ''): Promise<void> {
  const files = readdirSync(PROGRAMS, { recursive: true, encoding: 'utf8' });
  const names = files.filter((name) => name.startsWith(only) && name.endsWith('.pas'));
  const folder = mkdtempSync(join(tmpdir(), 'pc2005-speed-'));
  const numbers = Array.from({ length: NUMBERS }, (_, index) => (index * 7919) % 1_000_003);
  writeFileSync(join(folder, 'numbers.txt'), `${NUMBERS}\n${numbers.join('\n')}\n`);
  await withSite((browser, url) => compareAll({ folder, browser, url }, names)).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}
