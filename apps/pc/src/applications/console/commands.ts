import { PhrasedError, excerpt, phrase, withSuggestion } from 'pc2005/base';
import { say } from '../../kit/language.ts';
import { type Arguments, splitArguments, splitCommand } from './arguments.ts';
import { FILE_COMMANDS } from './file-commands.ts';
import { LISTING_COMMANDS } from './listing-commands.ts';
import { PROGRAM_COMMANDS, programNamed, runProgram } from './program-commands.ts';
import { type Command, type Shell, resolve } from './shell.ts';

const USAGE_WIDTH = 22;
const SUMMARY_WIDTH = 44;
const HINTS = phrase(
  '\nИмя программы запускает её: Guess или Guess.pas\nМаски: * и ?. Имя с пробелами — в кавычках\nИгры принимают параметры: fifteen /deal:original /seed:2005',
  '\nA program runs by its name: Guess or Guess.pas\nWildcards are * and ?. A name with spaces goes in quotes\nGames take options: fifteen /deal:original /seed:2005',
);

const version: string = import.meta.env.VERSION;
export const VERSION = phrase(`PC 2005 [Версия ${version}]`, `PC 2005 [Version ${version}]`);

function describe(shell: Shell, { name, usage = '', summary }: Command): void {
  const heading = `${name} ${say(usage)}`;
  const isRoomy = shell.columns >= USAGE_WIDTH + SUMMARY_WIDTH;
  const start = isRoomy ? heading.padEnd(USAGE_WIDTH) : `${heading}\n  `;
  shell.print(phrase(start + summary.ru, start + summary.en));
}

function help(shell: Shell, { rest }: Arguments): void {
  const command = commandNamed(rest);
  for (const listed of command ? [command] : COMMANDS) describe(shell, listed);
  if (!command) shell.print(HINTS);
}

export const COMMANDS: readonly Command[] = [
  ...LISTING_COMMANDS,
  ...FILE_COMMANDS,
  ...PROGRAM_COMMANDS,
  {
    name: 'echo',
    summary: phrase('Напечатать текст', 'Print a text'),
    run: (shell, { rest }) => shell.print(rest),
  },
  { name: 'cls', summary: phrase('Очистить экран', 'Clear the screen'), run: (shell) => shell.clear() },
  {
    name: 'ver',
    summary: phrase('Версия системы', "The system's version"),
    run: (shell) => shell.print(VERSION),
  },
  { name: 'help', summary: phrase('Этот список', 'This list'), run: help },
  { name: 'exit', summary: phrase('Закрыть окно', 'Close the window'), run: (shell) => shell.close() },
];

export function commandNamed(word: string): Command | undefined {
  const wanted = word.toLowerCase().replace(/\.exe$/, '');
  return COMMANDS.find(({ name, aliases }) => name === wanted || aliases?.includes(wanted));
}

export async function execute(shell: Shell, line: string): Promise<unknown> {
  if (!line.trim()) return undefined;
  const [word, tail] = splitCommand(line);
  const command = commandNamed(word);
  if (command && tail.trim() === '/?') return describe(shell, command);
  if (command) return command.run(shell, splitArguments(tail, command.switches));
  const whole = splitArguments(line).rest;
  const program = programNamed(shell, whole) ?? programNamed(shell, word);
  if (program) return runProgram(shell, program);
  const file = shell.pc.drive.read(resolve(shell, whole));
  if (file) return shell.pc.openFile(file.path);
  const typed = excerpt(word || whole);
  const cause = phrase(
    `«${typed}» не является командой или программой`,
    `"${typed}" is not a command or a program`,
  );
  const names = COMMANDS.map(({ name }) => name);
  throw new PhrasedError(withSuggestion(cause, word, names));
}
