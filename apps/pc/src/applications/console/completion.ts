import { baseName } from 'pc2005/base';
import { type Item, sorted } from 'pc2005/drive';
import { isPascal } from 'pc2005/programs';
import { quoted, startOfLastWord } from './arguments.ts';
import { COMMANDS, commandNamed } from './commands.ts';
import { type Shell, resolve } from './shell.ts';

const startsWith = (text: string, start: string): boolean =>
  text.toLowerCase().startsWith(start.toLowerCase());

function pathsFrom(shell: Shell, word: string, isWanted: (item: Item) => boolean): string[] {
  const typed = word.replaceAll('"', '');
  const folder = typed.slice(0, typed.length - baseName(typed).length);
  return sorted(shell.pc.drive.children(resolve(shell, folder)))
    .filter((item) => isWanted(item) && startsWith(folder + item.name, typed))
    .map(({ name }) => quoted(folder + name));
}

/** Every way to finish the last word: a command, a program, a switch or a path. */
export function complete(shell: Shell, line: string): string[] {
  const [head, name] = /^\s*(\S*)\s*/.exec(line)!;
  const start = startOfLastWord(line);
  const word = line.slice(start);
  const fitting = (known: readonly string[] = []): string[] => known.filter((one) => startsWith(one, word));
  const after = (place: number, endings: string[]): string[] =>
    endings.map((ending) => line.slice(0, place) + ending);
  if (!line.slice(0, start).trim()) {
    const programs = pathsFrom(shell, word, ({ bytes, path }) => !bytes || isPascal(path));
    return after(start, [...fitting(COMMANDS.map((command) => command.name)), ...programs]);
  }
  const { switches, takesFolders } = commandNamed(name) ?? {};
  const isWanted = ({ bytes }: Item): boolean => !bytes || !takesFolders;
  const endings = [...pathsFrom(shell, word, isWanted), ...fitting(switches)];
  if (endings.length > 0) return after(start, endings);
  // A name with spaces may have been begun without a quote.
  return after(head.length, pathsFrom(shell, line.slice(head.length), isWanted));
}
