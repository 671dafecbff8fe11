import { baseName, folderOf, phrase } from 'pc2005/base';
import { type Drive, folderAt, keyOf } from 'pc2005/drive';
import { icon } from '../art/icons.ts';
import { DRIVE_NAME, PLACES } from '../folders/file-kinds.ts';
import type { FolderView } from '../folders/folder-view.ts';
import type { Commands } from '../kit/commands.ts';
import { h, navigateByArrows, setWords } from '../kit/dom.ts';

const INDENT = '\u00a0\u00a0\u00a0';

/** The column of large buttons that lead to the PC's own folders. */
export function placesBar(commands: Commands, view: FolderView): HTMLElement {
  const buttons = PLACES.map(({ path, label, icon: picture }) => {
    const command = { label, isChecked: () => keyOf(view.folder) === keyOf(path), run: () => view.go(path) };
    return commands.button(command, [icon(picture), label]);
  });
  const bar = h(
    'div',
    { class: 'places-bar', role: 'group', 'aria-label': phrase('Места', 'Places') },
    ...buttons,
  );
  navigateByArrows(bar);
  return bar;
}

/** Fills a drop-down with the way from the root to a folder, and the PC's own folders beside it. */
export function listFolders(list: HTMLSelectElement, drive: Drive, folder: string): void {
  const way: string[] = [];
  for (let path = folder; path; path = folderOf(path)) way.unshift(path);
  const own = PLACES.flatMap(({ path }) => folderAt(drive, path) || []);
  const tops = [...new Set([...own, ...way.slice(0, 1)])].sort();
  const options = ['', ...tops.flatMap((top) => (top === way[0] ? way : top))].map((path) => {
    const option = h('option', { value: path, selected: path === folder });
    setWords(option, path ? INDENT.repeat(path.split('/').length) + baseName(path) : DRIVE_NAME);
    return option;
  });
  list.replaceChildren(...options);
}
