import { phrase } from 'pc2005/base';
import { isSource, mainProgramOf, makeFile, startProgram } from 'pc2005/drive';
import { GAMES, type GameProgram } from 'pc2005/games';
import { checkOption, isPascal } from 'pc2005/programs';
import { LiveSession, parseSeed } from 'pc2005/session';
import { freshHeader, pascalHeader } from '../../runs/live-run.ts';
import { openRunWindow } from '../../starting/open-run-window.ts';
import type { Arguments } from './arguments.ts';
import { type Command, FILE, type Shell, filesNamed, required, resolve } from './shell.ts';

const IMPLIED_EXTENSIONS = ['', '.pas', '.dpr'];

function gameCommand(game: GameProgram): Command {
  function run(shell: Shell, { words, switches }: Arguments): Promise<unknown> {
    const options: Record<string, string> = switches.has('/text') ? { display: 'text' } : {};
    let seed: string | undefined;
    for (const word of words.flatMap((part) => part.split('/')).filter(Boolean)) {
      const [name, value = ''] = (word.toLowerCase() === 'text' ? 'display:text' : word).split(/[:=]/);
      if (name.toLowerCase() === 'seed') seed = value;
      else Object.assign(options, Object.fromEntries([checkOption(game.name, name, value)]));
    }
    const header = freshHeader(game.name, options, seed === undefined ? undefined : parseSeed(seed));
    if (options.display === 'text') return shell.attach({ session: new LiveSession(game, header) });
    return shell.pc.launch(game.name, { ...options, seed: String(header.seed) });
  }
  const summary = phrase(
    `«${game.title.ru}»; с /text — прямо здесь`,
    `${game.title.en}; with /text, right here`,
  );
  return { name: game.name, usage: '[/text]', summary, switches: ['/text'], run };
}

/** The Pascal program that a name stands for, with or without its extension. */
export function programNamed(shell: Shell, name: string): string | undefined {
  const files = IMPLIED_EXTENSIONS.map((extension) => shell.pc.drive.read(resolve(shell, name + extension)));
  return files.find((file) => file && isPascal(file.path))?.path;
}

/** A text program runs right here; any other opens its window. */
export async function runProgram(shell: Shell, file: string): Promise<void> {
  const { pc } = shell;
  const path = mainProgramOf(pc.drive, file);
  const start = await startProgram(pc.drive, path, pascalHeader(pc.drive, path));
  if (start.session.run.machine.display === 'console') await shell.attach(start);
  else await openRunWindow(pc, start);
}

async function edit(shell: Shell, { rest }: Arguments): Promise<void> {
  const { pc } = shell;
  const path = resolve(shell, required(rest));
  if (!pc.drive.at(path)) await pc.drive.perform(makeFile(path));
  const [file] = filesNamed(shell, rest);
  await pc.launch(isSource(path) ? 'pascal' : 'notepad', { file: file.path });
}

export const PROGRAM_COMMANDS: readonly Command[] = [
  {
    name: 'edit',
    usage: FILE,
    summary: phrase('Открыть в редакторе или создать', 'Open in an editor, or make a new file'),
    run: edit,
  },
  {
    name: 'run',
    usage: FILE,
    summary: phrase('Выполнить программу в своём окне', 'Run a Pascal program in its own window'),
    run: (shell, { rest }) =>
      shell.pc.launch('run', { file: programNamed(shell, rest) ?? filesNamed(shell, rest)[0].path }),
  },
  {
    name: 'replay',
    usage: FILE,
    summary: phrase('Воспроизвести сценарий .keys', 'Replay a .keys script'),
    run: (shell, { rest }) => shell.pc.launch('player', { file: filesNamed(shell, rest)[0].path }),
  },
  ...GAMES.map(gameCommand),
];
