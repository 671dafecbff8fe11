import { sorted } from 'pc2005/drive';
import { baseName } from 'pc2005/machine';
import { COMMANDS } from './commands.ts';
import { type Shell, resolve } from './shell.ts';

const startsWith = (text: string, start: string): boolean =>
  text.toLowerCase().startsWith(start.toLowerCase());

/** Every way to finish a command's name, switch or path. A path needs no quotes: it is the rest of the line. */
export function complete(shell: Shell, line: string): string[] {
  const [, word, gap, rest] = /^\s*(\S*)(\s*)(.*)$/.exec(line)!;
  if (!gap) return COMMANDS.map(({ name }) => name).filter((name) => startsWith(name, word));
  const switches = COMMANDS.find(({ name }) => name === word.toLowerCase())?.switches;
  const typed = rest.replaceAll('"', '');
  const folder = typed.slice(0, typed.length - baseName(typed).length);
  const entries = sorted(shell.pc.drive.children(resolve(shell, folder))).filter(
    ({ bytes }) => !bytes || word.toLowerCase() !== 'cd',
  );
  const endings = switches ?? entries.map(({ name }) => folder + name);
  return endings.filter((ending) => startsWith(ending, typed)).map((ending) => `${word} ${ending}`);
}
