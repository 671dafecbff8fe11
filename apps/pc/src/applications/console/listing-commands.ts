import { baseName, decodeText, folderOf, phrase, problem, windowsPath } from 'pc2005/base';
import { type Drive, type Item, hasWildcards, looksLikeText, sorted } from 'pc2005/drive';
import { language, say } from '../../kit/language.ts';
import type { Arguments } from './arguments.ts';
import { type Command, FILE, type Shell, filesNamed, folderNamed, itemsNamed, namesIn } from './shell.ts';

/** What came with the PC dates from the morning that its clock starts at. */
const SHIPPED = new Date('2005-09-01T09:00');
const SIZE_WIDTH = 12;
/** A console narrower than this has no room for the time of day. */
const ROOMY_COLUMNS = 60;
/** No more than the terminal keeps. */
const MOST_TYPED_CHARACTERS = 400_000;

const grouped = (count: number): string => count.toLocaleString(language());

function detailedRows(items: readonly Item[], columns: number): string[] {
  const isRoomy = columns >= ROOMY_COLUMNS;
  const dates = new Intl.DateTimeFormat(language() === 'ru' ? 'ru' : 'en-GB', {
    dateStyle: 'short',
    timeStyle: isRoomy ? 'short' : undefined,
  });
  const width = isRoomy ? SIZE_WIDTH : SIZE_WIDTH / 2;
  return items.map(({ name, bytes, entry }) => {
    const size = bytes ? grouped(bytes.length).padStart(width) : '<DIR>'.padEnd(width);
    return `${dates.format(entry?.modified ?? SHIPPED).replace(',', ' ')}  ${size} ${name}`;
  });
}

function wideRows(items: readonly Item[], columns: number): string[] {
  const names = items.map(({ name, bytes }) => (bytes ? name : `[${name}]`));
  const width = names.reduce((widest, name) => Math.max(widest, name.length), 0) + 2;
  const across = Math.max(Math.floor(columns / width), 1);
  return Array.from({ length: Math.ceil(names.length / across) }, (_, row) =>
    names
      .slice(row * across, (row + 1) * across)
      .map((name) => name.padEnd(width))
      .join('')
      .trimEnd(),
  );
}

function totals(items: readonly Item[]): string {
  const sizes = items.flatMap(({ bytes }) => bytes?.length ?? []);
  const bytes = grouped(sizes.reduce((sum, size) => sum + size, 0));
  const folders = items.length - sizes.length;
  return say(
    phrase(
      `    Файлов: ${sizes.length}, байт: ${bytes}\n    Папок: ${folders}`,
      `    Files: ${sizes.length}, bytes: ${bytes}\n    Folders: ${folders}`,
    ),
  );
}

function dir(shell: Shell, { rest, switches }: Arguments): void {
  const named = itemsNamed(shell, rest || '.');
  const [first] = named;
  const isFolder = !hasWildcards(rest) && !first.bytes;
  const items = isFolder ? sorted(shell.pc.drive.children(first.path)) : named;
  if (switches.has('/b')) return shell.print(items.map(({ name }) => name).join('\n'));
  const place = windowsPath(isFolder ? first.path : folderOf(first.path));
  const rows = (switches.has('/w') ? wideRows : detailedRows)(items, shell.columns);
  shell.print(phrase(`\n Содержимое папки ${place}\n`, `\n Directory of ${place}\n`));
  shell.print([...rows, totals(items)].join('\n'));
}

function* branches(drive: Drive, folder: string, hasFiles: boolean, indent = ''): Generator<string> {
  const items = sorted(drive.children(folder));
  const folders = items.filter(({ bytes }) => !bytes);
  const trunk = folders.length > 0 ? '│   ' : '    ';
  for (const { name, bytes } of items) if (bytes && hasFiles) yield indent + trunk + name;
  for (const item of folders) {
    const isLast = item === folders.at(-1);
    yield `${indent}${isLast ? '└' : '├'}───${item.name}`;
    yield* branches(drive, item.path, hasFiles, indent + (isLast ? '    ' : '│   '));
  }
}

function tree(shell: Shell, { rest, switches }: Arguments): void {
  const top = folderNamed(shell, rest || '.');
  shell.print([windowsPath(top), ...branches(shell.pc.drive, top, switches.has('/f'))].join('\n'));
}

function type(shell: Shell, typed: Arguments): void {
  const files = namesIn(shell, typed).flatMap((name) => filesNamed(shell, name));
  for (const { path, bytes } of files) {
    const name = baseName(path);
    if (!looksLikeText(bytes)) throw problem(`«${name}» — не текст`, `"${name}" is not a text`);
    if (files.length > 1) shell.print(`\n${name}\n`);
    const text = decodeText(bytes).trimEnd();
    shell.print(text.length > MOST_TYPED_CHARACTERS ? `…${text.slice(-MOST_TYPED_CHARACTERS)}` : text);
  }
}

function cd(shell: Shell, { rest }: Arguments): void {
  if (rest) shell.folder = folderNamed(shell, rest);
  else shell.print(windowsPath(shell.folder));
}

export const LISTING_COMMANDS: readonly Command[] = [
  {
    name: 'dir',
    usage: phrase('[МАСКА] [/w]', '[PATTERN] [/w]'),
    summary: phrase('Список файлов; с /w — в столбцы', 'List the files; with /w, in columns'),
    switches: ['/w', '/b'],
    run: dir,
  },
  {
    name: 'tree',
    usage: phrase('[ПАПКА] [/f]', '[FOLDER] [/f]'),
    summary: phrase('Дерево папок; с /f — и файлов', 'Draw the folders; with /f, the files too'),
    switches: ['/f'],
    takesFolders: true,
    run: tree,
  },
  {
    name: 'cd',
    aliases: ['chdir'],
    usage: phrase('[ПАПКА]', '[FOLDER]'),
    summary: phrase('Перейти в папку', 'Change the folder'),
    takesFolders: true,
    run: cd,
  },
  { name: 'type', usage: FILE, summary: phrase('Показать текстовый файл', 'Show a text file'), run: type },
];
