import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { costOf } from './command-line.ts';
import { rounded, show } from './measure.ts';

const FIFTEEN = 'libs/coursework/disk/Pascal/Fifteen/Fifteen.dpr';
const RUNS = 5;

/** The built command, from its start to the file on the disk. */
export function run(file = FIFTEEN): void {
  const folder = mkdtempSync(join(tmpdir(), 'pc2005-'));
  const compiling = costOf(['check', file], '', RUNS).ms;
  try {
    for (const format of ['docx', 'html']) {
      const output = join(folder, `report.${format}`);
      const { ms, megabytes, complaint } = costOf(['report', file, `--${format}`, output], '', RUNS);
      const size = statSync(output, { throwIfNoEntry: false })?.size;
      if (!size) throw new Error(complaint);
      show(`${basename(file)} to ${format.toUpperCase()}, ${rounded(size / 1024)} KB`, ms, 'ms', {
        atMost: format === 'docx' ? 3000 : undefined,
        baseline: `only compiling it: ${rounded(compiling)} ms; peak memory ${rounded(megabytes)} MB`,
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
