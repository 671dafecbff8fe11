import { type Phrase, baseName, folderOf, phrase, problem, windowsPath } from 'pc2005/base';
import {
  type Operation,
  type Reply,
  type Route,
  childPath,
  copyAs,
  hasWildcards,
  isInside,
  makeFolders,
  moveAs,
  remove,
  renamedByWildcards,
} from 'pc2005/drive';
import { say } from '../../kit/language.ts';
import { originalRestoredWords } from '../../transfer/words.ts';
import type { Arguments } from './arguments.ts';
import {
  type Command,
  FILE,
  type Shell,
  filesNamed,
  folderNamed,
  itemsNamed,
  namesIn,
  notFound,
  required,
  resolve,
} from './shell.ts';

const FOLDER = phrase('ПАПКА', 'FOLDER');
const FROM_TO = phrase('ЧТО КУДА', 'FROM TO');
const REPLACE_ALL: Reply = { answer: 'replace', isForAll: true };
const REPLIES: readonly (readonly [RegExp, Reply])[] = [
  [/^(y|yes|д|да)$/i, { answer: 'replace' }],
  [/^(n|no|н|нет)$/i, { answer: 'skip' }],
  [/^(a|all|в|все)$/i, REPLACE_ALL],
];

/** Asks until it understands. An empty line, or Ctrl+C, calls the whole command off. */
async function reply(shell: Shell, question: Phrase): Promise<Reply | undefined> {
  for (;;) {
    const answer = (await shell.ask(question)).trim();
    const [, meant] = REPLIES.find(([pattern]) => pattern.test(answer)) ?? [];
    if (meant || !answer) return meant;
  }
}

async function confirm(shell: Shell, { ru, en }: Phrase): Promise<boolean> {
  return (await reply(shell, phrase(`${ru} [Y(да)/N(нет)] `, `${en} (Y/N) `)))?.answer === 'replace';
}

/** Gives the result once it is stored. */
async function perform<Result>(
  shell: Shell,
  operation: Operation<Result>,
  replacesAll = false,
): Promise<Result> {
  const { drive } = shell.pc;
  const result = await drive.perform(operation, {
    async ask({ existing }) {
      const place = windowsPath(existing.path);
      const question = phrase(`Заменить ${place}? [Y(да)/N(нет)/A(все)] `, `Replace ${place}? (Y/N/A) `);
      return replacesAll ? REPLACE_ALL : reply(shell, question);
    },
  });
  if (result === undefined) throw problem('Отменено: ничего не изменилось', 'Cancelled: nothing has changed');
  if (drive.shortcoming) shell.print(drive.shortcoming);
  return result;
}

function twoNames({ words }: Arguments): readonly (string | undefined)[] {
  if (words.length <= 2) return words;
  throw problem(
    'Слишком много имён; имя с пробелами берут в кавычки',
    'Too many names; one with spaces goes in quotes',
  );
}

/** A target is a folder, a new name, or a pattern of new names. */
function routesOf(shell: Shell, typed: Arguments): Route[] {
  const [source, target = '.'] = twoNames(typed);
  const items = hasWildcards(required(source)) ? filesNamed(shell, source) : itemsNamed(shell, source);
  const place = resolve(shell, target);
  const there = shell.pc.drive.at(place);
  const isFolder = !!there && !there.bytes;
  if (!isFolder && /[\\/]$/.test(target)) throw notFound(shell, target);
  const folder = isFolder ? place : folderOf(place);
  if (!shell.pc.drive.at(folder)) throw notFound(shell, folderOf(target));
  return items.map(({ path }) => ({
    from: path,
    to: childPath(folder, renamedByWildcards(baseName(path), isFolder ? '*' : baseName(place))),
  }));
}

async function copy(shell: Shell, typed: Arguments): Promise<void> {
  const { length } = await perform(shell, copyAs(routesOf(shell, typed)), typed.switches.has('/y'));
  shell.print(phrase(`Скопировано: ${length}`, `Copied: ${length}`));
}

async function move(shell: Shell, typed: Arguments): Promise<void> {
  const { length } = await perform(shell, moveAs(routesOf(shell, typed)), typed.switches.has('/y'));
  shell.print(phrase(`Перемещено: ${length}`, `Moved: ${length}`));
}

async function ren(shell: Shell, typed: Arguments): Promise<void> {
  const [source, name] = twoNames(typed);
  if (/[\\/]/.test(required(name)))
    throw problem(
      'Новое имя пишут без папки; переносит move',
      'The new name takes no folder; use move for that',
    );
  const routes = itemsNamed(shell, source).map(({ path }) => ({
    from: path,
    to: childPath(folderOf(path), renamedByWildcards(baseName(path), name!.normalize())),
  }));
  const { length } = await perform(shell, moveAs(routes));
  shell.print(phrase(`Переименовано: ${length}`, `Renamed: ${length}`));
}

async function moveToBin(shell: Shell, paths: readonly string[]): Promise<void> {
  await perform(shell, remove(paths));
  const originals = paths.filter((path) => shell.pc.drive.at(path)?.isShipped);
  for (const path of originals) shell.print(originalRestoredWords(baseName(path)));
  shell.print(phrase(`Отправлено в корзину: ${paths.length}`, `Moved to the Recycle Bin: ${paths.length}`));
}

async function del(shell: Shell, typed: Arguments): Promise<void> {
  const names = namesIn(shell, typed);
  const paths = new Set(names.flatMap((name) => filesNamed(shell, name).map(({ path }) => path)));
  const needsConsent = names.some((name) => /^\*(\.\*)?$/.test(baseName(name))) && !typed.switches.has('/q');
  const question = phrase(`Удалить все файлы (${paths.size})?`, `Delete all the files (${paths.size})?`);
  if (!needsConsent || (await confirm(shell, question))) await moveToBin(shell, [...paths]);
}

async function rmdir(shell: Shell, typed: Arguments): Promise<void> {
  for (const name of namesIn(shell, typed)) {
    const folder = folderNamed(shell, name);
    const place = windowsPath(folder);
    if (isInside(shell.folder, folder))
      throw problem(`Сначала выйдите из папки ${place}`, `Leave the folder ${place} first`);
    const isEmpty = shell.pc.drive.children(folder).length === 0;
    if (!isEmpty && !typed.switches.has('/s'))
      throw problem(`Папка ${place} не пуста; удалит rmdir /s`, `${place} is not empty; rmdir /s removes it`);
    const question = phrase(`Удалить ${place} со всем содержимым?`, `Delete ${place} and all that it holds?`);
    if (isEmpty || typed.switches.has('/q') || (await confirm(shell, question)))
      await moveToBin(shell, [folder]);
  }
}

async function mkdir(shell: Shell, { words }: Arguments): Promise<void> {
  required(words[0]);
  const paths = words.map((name) => resolve(shell, name));
  await perform(shell, makeFolders(paths));
  for (const path of paths) shell.print(`${say(phrase('Создана папка', 'Made'))} ${windowsPath(path)}`);
}

export const FILE_COMMANDS: readonly Command[] = [
  {
    name: 'mkdir',
    aliases: ['md'],
    usage: FOLDER,
    summary: phrase('Создать папку', 'Make a folder'),
    takesFolders: true,
    run: mkdir,
  },
  {
    name: 'rmdir',
    aliases: ['rd'],
    usage: FOLDER,
    summary: phrase('Удалить папку; с /s — и непустую', 'Remove a folder; with /s, a full one too'),
    switches: ['/s', '/q'],
    takesFolders: true,
    run: rmdir,
  },
  { name: 'copy', usage: FROM_TO, summary: phrase('Скопировать', 'Copy'), switches: ['/y'], run: copy },
  { name: 'move', usage: FROM_TO, summary: phrase('Переместить', 'Move'), switches: ['/y'], run: move },
  {
    name: 'ren',
    aliases: ['rename'],
    usage: phrase('ЧТО ИМЯ', 'OLD NEW'),
    summary: phrase('Переименовать: ren *.txt *.bak', 'Rename: ren *.txt *.bak'),
    run: ren,
  },
  {
    name: 'del',
    aliases: ['erase'],
    usage: FILE,
    summary: phrase('Отправить в корзину', 'Move to the Recycle Bin'),
    switches: ['/q'],
    run: del,
  },
];
