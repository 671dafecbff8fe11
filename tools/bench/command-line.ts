import { spawnSync } from 'node:child_process';
import { medianTime } from './measure.ts';

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** The median time and the peak memory of the built command, given `input` on stdin. */
export function onCommandLine(command: string, input: string, runs = 3): { ms: number; megabytes: number } {
  let stderr = '';
  const args = ['--import', REPORT_MEMORY, 'dist/node/cli.js', command, '--json', '-'];
  const ms = medianTime(
    () => ({ stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' })),
    runs,
  );
  return { ms, megabytes: Number(stderr) / 1024 };
}
