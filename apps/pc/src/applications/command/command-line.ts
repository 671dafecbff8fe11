import { excerpt, joinPath, problem, unknownName } from 'pc2005/base';
import type { Drive } from 'pc2005/drive';
import { isPascal } from 'pc2005/programs';
import { isLink } from 'pc2005/session';
import type { Shortcut } from '../../pc.ts';
import type { Launch } from '../../shell/launch.ts';

/** An application to start, or without `id` a file to open with its own. */
export interface Wish {
  readonly id?: string;
  readonly parameters: Launch;
}

/** The names that fingers remember. */
const ALIASES: Readonly<Record<string, string>> = {
  cmd: 'console',
  command: 'console',
  explorer: 'files',
  control: 'display',
  edit: 'notepad',
  turbo: 'pascal',
};

type Disk = Pick<Drive, 'at'>;

const pathOf = (text: string): string => joinPath('', text.replaceAll('"', ''));

function applicationOf(word: string, shortcuts: readonly Shortcut[]): string | undefined {
  const name = word.toLowerCase().replace(/\.(exe|com)$/, '');
  const wanted = Object.hasOwn(ALIASES, name) ? ALIASES[name] : name;
  return shortcuts.find(({ id, title }) =>
    [id, title.ru, title.en].some((own) => own.toLowerCase() === wanted),
  )?.id;
}

/** `/deal:original /seed:5`, or the path of a file or a folder. */
function parametersOf(rest: string, drive: Disk): Launch {
  if (!rest) return {};
  const options = [...rest.matchAll(/(?:^|\s)\/(\w+)[:=](\S+)/g)];
  if (options.length > 0)
    return Object.fromEntries(options.map(([, name, value]) => [name.toLowerCase(), value]));
  const item = drive.at(pathOf(rest));
  if (!item) throw problem(`нет файла ${excerpt(rest)}`, `there is no file ${excerpt(rest)}`);
  return { [item.bytes ? 'file' : 'folder']: item.path };
}

/** What was typed into «Выполнить…»: a program with its options or file, a path on the disk, or a shared link. */
export function readCommandLine(typed: string, shortcuts: readonly Shortcut[], drive: Disk): Wish {
  const line = typed.trim();
  const [address, link] = line.split('#');
  if (link && isLink(link))
    return { id: address.includes('program=debugger') ? 'debugger' : 'player', parameters: { link } };
  const named = applicationOf(line, shortcuts);
  if (named) return { id: named, parameters: {} };
  const item = drive.at(pathOf(line)) ?? drive.at(`${pathOf(line)}.pas`);
  if (item?.bytes) return { id: isPascal(item.path) ? 'run' : undefined, parameters: { file: item.path } };
  if (item) return { id: 'files', parameters: { folder: item.path } };
  const [word] = line.split(/[\s/]/);
  const id = applicationOf(word, shortcuts);
  if (id) return { id, parameters: parametersOf(line.slice(word.length).trim(), drive) };
  const known = [...shortcuts.map((shortcut) => shortcut.id), ...Object.keys(ALIASES)];
  throw unknownName('не удаётся найти', 'cannot find', line, known);
}
