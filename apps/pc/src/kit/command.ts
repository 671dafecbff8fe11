import type { IconName } from '../art/icons.ts';
import type { Words } from './language.ts';

/** Something that a window can do. It is declared once, for its menus, its toolbar and its keys. */
export interface Command {
  readonly label: Words;
  /** What its button's tooltip says, where the label alone would not tell. */
  readonly tip?: Words;
  readonly icon?: IconName;
  /** As `aria-keyshortcuts` writes them: `F2`, `Control+Shift+N`, or several, parted by spaces. */
  readonly keys?: string;
  /** The menu shows the keys, but the window's content handles them itself. */
  readonly showsKeysOnly?: boolean;
  isEnabled?(): boolean;
  isChecked?(): boolean;
  readonly isRadio?: boolean;
  /** Each click of a double click counts, and so does a held key. */
  readonly repeats?: boolean;
  run(): unknown;
}

export interface Menu {
  readonly label: Words;
  readonly icon?: IconName;
  /** A function is asked each time that the menu opens. */
  readonly items: readonly MenuItem[] | (() => readonly MenuItem[]);
}

export const SEPARATOR = 'separator';
export type MenuItem = Command | Menu | typeof SEPARATOR;

export const isEnabled = (command: Command): boolean => command.isEnabled?.() !== false;

export function itemsOf({ items }: Menu): readonly MenuItem[] {
  return typeof items === 'function' ? items() : items;
}
