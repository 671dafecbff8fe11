import { spawnSync } from 'node:child_process';
import { medianTime } from './measure.ts';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

interface Cost {
  readonly ms: number;
  readonly megabytes: number;
  /** The first line of stderr. */
  readonly complaint?: string;
}

/** The median time and the peak memory of the built command, given `input` on stdin. */
export function onCommandLine(command: string, input: string, runs = 3): Cost {
  return costOf([command, '--json', '-'], input, runs);
}

export function costOf(words: readonly string[], input = '', runs = 3): Cost {
  let stderr = '';
  const args = ['--import', REPORT_MEMORY, 'dist/node/cli.js', ...words];
  const ms = medianTime(
    () => ({ stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' })),
    runs,
  );
  const lines = stderr.trimEnd().split('\n');
  return { ms, megabytes: Number(lines.pop()) / 1024, complaint: lines[0] };
}
