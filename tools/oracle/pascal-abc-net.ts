import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Outcome, outcomeOf } from './outcomes.ts';
import { inScratchFolder, runIn } from './scratch.ts';

const BYTE_ORDER_MARK = '\uFEFF';

/** Compiles and runs a program with the `pabcnetc.exe` that `PABCNETC` names, under Mono. */
export function askPascalAbcNet(source: string, input = ''): Outcome {
  const compiler = process.env.PABCNETC;
  if (!compiler) throw new Error('set PABCNETC to the path of pabcnetc.exe, and put mono on PATH');
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, 'main.pas'), BYTE_ORDER_MARK + source);
    const compiled = runIn(folder, ['mono', compiler, join(folder, 'main.pas')]);
    if (!existsSync(join(folder, 'main.exe'))) throw new Error(`${compiled.stdout}${compiled.stderr}`);
    const { stdout, stderr, status } = runIn(folder, ['mono', 'main.exe'], Buffer.from(input));
    // The decoder drops the byte order mark with which the output begins.
    return outcomeOf(new TextDecoder().decode(stdout), stderr.includes('Unhandled Exception'), status!);
  });
}
