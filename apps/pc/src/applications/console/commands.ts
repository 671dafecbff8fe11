import { sorted } from 'pc2005/drive';
import { GAMES, type GameProgram } from 'pc2005/games';
import { PhrasedError, decodeText, excerpt, phrase, windowsPath, withSuggestion } from 'pc2005/machine';
import { LiveSession, checkOption, parseSeed } from 'pc2005/session';
import { freshHeader } from '../../runs/live-run.ts';
import { say } from '../../kit/language.ts';
import { type Command, type Shell, fileArgument, folderArgument } from './shell.ts';

const FILE = phrase('ФАЙЛ', 'FILE');
const FOLDER = phrase('[ПАПКА]', '[FOLDER]');

function help(shell: Shell): void {
  for (const { name, usage, summary } of COMMANDS)
    shell.print(`${name} ${say(usage ?? '')}`.padEnd(22) + say(summary));
  shell.print(
    phrase(
      '\nИгры принимают параметры: fifteen /deal:original /seed:2005',
      '\nGames take options: fifteen /deal:original /seed:2005',
    ),
  );
}

function dir(shell: Shell, argument: string): void {
  const folder = folderArgument(shell, argument);
  shell.print(phrase(` Содержимое папки ${windowsPath(folder)}\n`, ` Directory of ${windowsPath(folder)}\n`));
  for (const { name, bytes } of sorted(shell.pc.drive.children(folder)))
    shell.print(`${String(bytes?.length ?? '<DIR>').padStart(10)}  ${name}`);
}

function cd(shell: Shell, argument: string): void {
  if (argument) shell.folder = folderArgument(shell, argument);
  else shell.print(windowsPath(shell.folder));
}

function gameCommand(game: GameProgram): Command {
  function run(shell: Shell, argument: string): Promise<unknown> {
    const options: Record<string, string> = {};
    let seed: string | undefined;
    for (const word of argument.split(/[\s/]+/).filter(Boolean)) {
      const [name, value = ''] = (word.toLowerCase() === 'text' ? 'display:text' : word).split(/[:=]/);
      if (name.toLowerCase() === 'seed') seed = value;
      else Object.assign(options, Object.fromEntries([checkOption(game.name, name, value)]));
    }
    const header = freshHeader(game.name, options, seed === undefined ? undefined : parseSeed(seed));
    if (options.display === 'text') return shell.attach(new LiveSession(game, header));
    return shell.pc.launch(game.name, { ...options, seed: String(header.seed) });
  }
  const summary = phrase(
    `«${game.title.ru}»; с /text — прямо здесь`,
    `${game.title.en}; with /text, right here`,
  );
  return { name: game.name, usage: phrase('[/text]', '[/text]'), summary, switches: ['/text'], run };
}

export const COMMANDS: readonly Command[] = [
  { name: 'help', summary: phrase('Этот список', 'This list'), run: help },
  { name: 'dir', usage: FOLDER, summary: phrase('Список файлов', 'List the files'), run: dir },
  { name: 'cd', usage: FOLDER, summary: phrase('Перейти в папку', 'Change the folder'), run: cd },
  {
    name: 'type',
    usage: FILE,
    summary: phrase('Показать текстовый файл', 'Show a text file'),
    run: (shell, argument) => shell.print(decodeText(fileArgument(shell, argument).bytes).trimEnd()),
  },
  { name: 'cls', summary: phrase('Очистить экран', 'Clear the screen'), run: (shell) => shell.clear() },
  ...GAMES.map(gameCommand),
  {
    name: 'replay',
    usage: FILE,
    summary: phrase('Воспроизвести сценарий .keys', 'Replay a .keys script'),
    run: (shell, argument) => shell.pc.launch('player', { file: fileArgument(shell, argument).path }),
  },
  {
    name: 'run',
    usage: FILE,
    summary: phrase('Выполнить программу на Паскале', 'Run a Pascal program'),
    run: (shell, argument) => shell.pc.launch('run', { file: fileArgument(shell, argument).path }),
  },
  {
    name: 'edit',
    usage: FILE,
    summary: phrase('Открыть в редакторе', 'Open in the editor'),
    run: (shell, argument) => shell.pc.launch('pascal', { file: fileArgument(shell, argument).path }),
  },
  { name: 'exit', summary: phrase('Закрыть окно', 'Close the window'), run: (shell) => shell.close() },
];

export async function execute(shell: Shell, line: string): Promise<void> {
  // As in cmd.exe, `cd..` and `fifteen/text` need no space.
  const [, word, argument] = /^\s*(cd(?=[.\\])|[^\s/]*)(.*)$/i.exec(line)!;
  if (!line.trim()) return;
  const command = COMMANDS.find(({ name }) => name === word.toLowerCase().replace(/\.exe$/, ''));
  if (command) return void (await command.run(shell, argument.trim()));
  const typed = excerpt(word || argument);
  const cause = phrase(`«${typed}» не является командой`, `"${typed}" is not a command`);
  throw new PhrasedError(
    withSuggestion(
      cause,
      word,
      COMMANDS.map(({ name }) => name),
    ),
  );
}
