// `npm run corpus -- FOLDER [PICTURES]` runs every Pascal program under a folder, and ranks the reasons for failure.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeText, joinPath } from 'pc2005/base';
import { Run } from 'pc2005/machine';
import { encodePng } from 'pc2005/media';
import { CompileError, type Folder, pascalProgram } from 'pc2005/pascal';

const RUN_MS = 5000;
/** Plausible answers for a program that asks for input. */
const ANSWERS = '3\n'.repeat(200);

function folderAt(root: string): Folder {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' });
  return {
    read(path) {
      const found = paths.find((candidate) => joinPath('', candidate).toLowerCase() === path.toLowerCase());
      return found === undefined ? undefined : readFileSync(join(root, found));
    },
  };
}

/** The reason for failure, with its place; nothing if the program ran. */
function attempt(file: string, pictures: string | undefined): { reason: string; line: number } | undefined {
  try {
    const run = new Run(
      pascalProgram(basename(file), folderAt(dirname(file)), { piped: { text: ANSWERS, closed: true } }),
    );
    run.runUntil(RUN_MS);
    if (pictures && run.machine.display === 'graph')
      writeFileSync(
        join(pictures, `${file.replace(/\W+/g, '_').slice(-80)}.png`),
        encodePng(run.machine.frame()),
      );
    const { failure } = run.process;
    return failure && { reason: `at run time: ${failure.phrase.en}`, line: failure.line };
  } catch (error) {
    return error instanceof CompileError
      ? { reason: error.message, line: error.line }
      : { reason: `CRASH ${(error as Error).stack}`, line: 0 };
  }
}

function kindOf(source: string): string {
  const uses = /\buses\b[^;]*/i.exec(source)?.[0] ?? '';
  return (
    [
      ['GraphABC', /graphabc/i],
      ['Delphi', /\bforms\b/i],
      ['BGI', /\bgraph\b/i],
      ['CRT', /\bcrt\b/i],
    ]
      .find(([, unit]) => (unit as RegExp).test(uses))?.[0]
      .toString() ?? 'plain'
  );
}

const [root, pictures] = process.argv.slice(2);
if (!root) throw new Error('usage: npm run corpus -- FOLDER [FOLDER FOR PICTURES]');
if (pictures) mkdirSync(pictures, { recursive: true });
const reasons = new Map<string, string[]>();
const tallies = new Map<string, { all: number; outside: number; ran: number }>();
for (const entry of readdirSync(root, { recursive: true, withFileTypes: true })) {
  if (!entry.isFile() || !/\.(pas|dpr)$/i.test(entry.name)) continue;
  const file = join(entry.parentPath, entry.name);
  const source = decodeText(readFileSync(file));
  if (/^\s*unit\s/im.test(source) || !/\bbegin\b/i.test(source)) continue;
  const kind = kindOf(source);
  const failure = attempt(file, pictures);
  const tally = tallies.get(kind) ?? { all: 0, outside: 0, ran: 0 };
  tallies.set(kind, {
    all: tally.all + 1,
    outside: tally.outside + Number(!!failure?.reason.startsWith('not supported')),
    ran: tally.ran + Number(!failure),
  });
  if (!failure) continue;
  const reason = `[${kind}] ${failure.reason.replace(/; did you mean.*/, '')}`;
  reasons.set(reason, [...(reasons.get(reason) ?? []), `${file}:${failure.line}`]);
}
for (const [reason, places] of [...reasons].sort((a, b) => b[1].length - a[1].length))
  console.log(`${String(places.length).padStart(4)} ${reason}\t${places[0]}`);
for (const [kind, { all, outside, ran }] of tallies) {
  console.log(
    `${kind}: ${ran} of ${all} ran; ${outside} are outside the dialect; ${Math.round((ran / (all - outside)) * 100)}% of the rest`,
  );
}
