import { zipSync } from 'fflate';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { type Folder, encodeText } from 'pc2005/base';
import { Assignment, generatedTests, handOut, linkOf, printTask } from 'pc2005/homework';
import { finish } from 'pc2005/session';
import { costOf } from './command-line.ts';
import { percentile, rounded, show } from './measure.ts';
import { pageWithFiles, withSite } from './site.ts';

const TASKS = 'libs/coursework/disk/Tasks';
const PUPILS = 30;
const TESTS = 20;
const MARKING_MS = 3000;
const LINK_LENGTH = 2000;
const ADDRESS = 'https://school.example/pc2005/?program=homework#';
const TABS = 3;

const MODERN = `##
var a := ReadArrInteger(ReadInteger);
a.Order.Println;
Println(a.Combinations(2).Count(pair -> pair[0] > pair[1]))`;

function assignmentAt(path: string): Assignment {
  const beside = readdirSync(dirname(path));
  const folder: Folder = {
    read: (name) => (beside.includes(name) ? readFileSync(join(dirname(path), name)) : undefined),
  };
  return Assignment.read(basename(path), readFileSync(path), folder);
}

/** Of each ten pupils: five are right, one is right in PascalABC.NET, two are wrong, one crashes and one has a typo. */
function classOf(model: string, endless: number): Uint8Array {
  const slips = [
    ['>', '>='],
    ['downto 2', 'downto 3'],
    ['last - 1', 'last * 200'],
    ['kept :=', 'kpt :='],
  ];
  const kinds = [
    MODERN,
    ...slips.map(([right, wrong]) => model.replace(right, wrong)),
    ...Array(5).fill(model),
  ];
  const sourceOf = (index: number): string =>
    index < endless ? model.replace('swaps := 0', 'while n > 0 do swaps := 0') : kinds[index % kinds.length];
  const files = Array.from({ length: PUPILS }, (_, index) => [
    `Pupil ${index}.pas`,
    encodeText(`${sourceOf(index)}\n{ ${index} }`),
  ]);
  return zipSync(Object.fromEntries(files));
}

function inBrowser(task: string, zip: string): Promise<void> {
  return withSite(async (browser, url) => {
    const times: number[] = [];
    while (times.length < TABS) {
      const page = await pageWithFiles(browser, url, task);
      await page.goto(`${url}?program=homework&file=Swaps.md&page=class`);
      await page.locator('.no-works').waitFor();
      const start = performance.now();
      await page.locator('.class-page input[type=file]').setInputFiles(zip);
      await page
        .locator('.marks .score')
        .nth(PUPILS - 1)
        .waitFor();
      times.push(performance.now() - start);
      await page.close();
    }
    show(`${PUPILS} × ${TESTS} in a cold Chromium tab`, percentile(times, 0.5), 'ms', { atMost: MARKING_MS });
  });
}

function showLinks(): void {
  const paths = readdirSync(TASKS, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.md'),
  );
  const texts = paths.map((path) => finish(handOut(assignmentAt(join(TASKS, path)))));
  const lengths = texts.map((text) => (ADDRESS + linkOf(text)).length);
  const bytes = Math.max(...texts.map((text) => encodeText(text).length));
  show("the shipped tasks' links, median", percentile(lengths, 0.5), 'characters', { atMost: LINK_LENGTH });
  show('the longest', Math.max(...lengths), 'characters', {
    atMost: LINK_LENGTH,
    baseline: `the largest file: ${rounded(bytes)} bytes`,
  });
}

export async function run(): Promise<void> {
  const swaps = assignmentAt(join(TASKS, '8-swaps/Swaps.md'));
  const { task } = swaps;
  const tests = [...task.tests, ...finish(generatedTests(swaps, TESTS - task.tests.length, 1))];
  const model = new TextDecoder().decode(swaps.require(task.solution!));
  const folder = mkdtempSync(join(tmpdir(), 'pc2005-'));
  function saved(name: string, content: string | Uint8Array): string {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }
  try {
    const taskFile = saved('Swaps.md', printTask({ ...task, tests }));
    const usual = saved('usual.zip', classOf(model, 0));
    const one = costOf(['run', saved('Model.pas', model)], tests[0].input).ms;
    show(`${PUPILS} × ${TESTS} by pc2005 grade`, costOf(['grade', taskFile, usual]).ms, 'ms', {
      atMost: MARKING_MS,
      baseline: `one test by pc2005 run: ${rounded(one)} ms`,
    });
    show(
      'the same with one pupil endless on every test',
      costOf(['grade', taskFile, saved('endless.zip', classOf(model, 1))]).ms,
      'ms',
      { atMost: MARKING_MS },
    );
    await inBrowser(taskFile, usual);
  } finally {
    rmSync(folder, { recursive: true });
  }
  showLinks();
}
