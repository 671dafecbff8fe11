import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Outcome, outcomeOf } from './outcomes.ts';
import { inScratchFolder, runIn } from './scratch.ts';

const BYTE_ORDER_MARK = '\uFEFF';

/** Compiles a program with the `pabcnetc.exe` that `PABCNETC` names, and gives the command that runs it under Mono. */
export function compileWithPascalAbcNet(folder: string, source: string): string[] {
  const compiler = process.env.PABCNETC;
  if (!compiler) throw new Error('set PABCNETC to the path of pabcnetc.exe, and put mono on PATH');
  rmSync(join(folder, 'main.exe'), { force: true });
  writeFileSync(join(folder, 'main.pas'), BYTE_ORDER_MARK + source);
  const compiled = runIn(folder, ['mono', compiler, join(folder, 'main.pas')]);
  if (!existsSync(join(folder, 'main.exe'))) throw new Error(`${compiled.stdout}${compiled.stderr}`);
  return ['mono', 'main.exe'];
}

export function askPascalAbcNet(source: string, input = ''): Outcome {
  return inScratchFolder((folder) => {
    const { stdout, stderr, status } = runIn(
      folder,
      compileWithPascalAbcNet(folder, source),
      Buffer.from(input),
    );
    // The decoder drops the byte order mark with which the output begins.
    return outcomeOf(new TextDecoder().decode(stdout), stderr.includes('Unhandled Exception'), status!);
  });
}
