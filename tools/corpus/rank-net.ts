// `npm run corpus:net -- FOLDER [FLAGS]` checks what the console programs under a folder print, and ranks the reasons
// for failure. docs/pascal.md describes the flags.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { reportOnTrials, tableOfTrials, tryAll } from './trials.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pabcnet: { type: 'boolean' },
    'compile-only': { type: 'boolean' },
    seconds: { type: 'string', default: '3' },
    tsv: { type: 'string' },
  },
});

if (positionals.length !== 1)
  throw new Error(
    'usage: npm run corpus:net -- FOLDER [--pabcnet] [--compile-only] [--seconds N] [--tsv FILE]',
  );
if (!/^[1-9]\d{0,3}$/.test(flags.seconds))
  throw new Error(`--seconds takes a whole number from 1 to 9999, not "${flags.seconds}"`);
const [root] = positionals;
const trials = tryAll(resolve(root), {
  dialect: flags.pabcnet ? 'pabcnet' : undefined,
  compilesOnly: flags['compile-only'],
  limitMs: Number(flags.seconds) * 1000,
});
if (trials.length === 0) throw new Error(`there is no Pascal program under ${root}`);
console.log(reportOnTrials(trials));
if (flags.tsv) writeFileSync(flags.tsv, tableOfTrials(trials));
