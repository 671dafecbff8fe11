// `npm run bench -- [NAME [FILE]]` runs every benchmark, or one.
import { cpus } from 'node:os';

const BENCHMARKS: Readonly<Record<string, () => Promise<{ run(...args: string[]): unknown }>>> = {
  minds: () => import('./minds.ts'),
  replay: () => import('./replay.ts'),
  pascal: () => import('./pascal.ts'),
  speed: () => import('./speed.ts'),
  history: () => import('./history.ts'),
  limits: () => import('./limits.ts'),
  sequences: () => import('./sequences.ts'),
  teaching: () => import('./teaching.ts'),
  report: () => import('./report.ts'),
  homework: () => import('./homework.ts'),
  browser: () => import('./browser.ts'),
  live: () => import('./live.ts'),
  playback: () => import('./playback.ts'),
  start: () => import('./start.ts'),
  disk: () => import('./disk.ts'),
  soak: () => import('./soak.ts'),
};

const [only, ...args]: string[] =
  process.argv.length > 2 ? process.argv.slice(2) : JSON.parse(process.env.PC2005_ARGUMENTS ?? '[]');
if (only && !BENCHMARKS[only])
  throw new Error(`no benchmark "${only}"; there are: ${Object.keys(BENCHMARKS).join(', ')}`);
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of only ? [only] : Object.keys(BENCHMARKS)) {
  console.log(`\n${name}`);
  await (await BENCHMARKS[name]()).run(...args);
}
