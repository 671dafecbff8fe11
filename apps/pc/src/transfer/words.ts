import { type Phrase, phrase, windowsPath } from 'pc2005/base';
import { choose } from '../shell/dialog.ts';
import type { AppWindow } from '../shell/window.ts';

export const DELETE = phrase('Удалить', 'Delete');
export const DELETE_FOR_GOOD = phrase('Удалить навсегда', 'Delete for good');
export const RESTORE_ORIGINAL = phrase('Вернуть оригинал', 'Restore the original');

export function originalRestoredWords(name: string): Phrase {
  return phrase(
    `${name}: оригинал на месте, ваш вариант в корзине`,
    `${name}: the original is back, and your version is in the Recycle Bin`,
  );
}

/** One thing by its name, or several by their count. */
export function namesOrCount(names: readonly string[]): Phrase {
  const [name] = names;
  return names.length === 1
    ? phrase(`«${name}»`, `"${name}"`)
    : phrase(`объекты (${names.length})`, `${names.length} items`);
}

export function restoredWords(paths: readonly string[]): Phrase {
  const { ru, en } = namesOrCount(paths.map(windowsPath));
  return phrase(`Восстановлено: ${ru}`, `Restored ${en}`);
}

export async function confirmErasing(
  { ru, en }: Phrase,
  owner: AppWindow,
  reason?: Phrase,
): Promise<boolean> {
  const question = phrase(
    `Удалить ${ru} навсегда? Вернуть будет нельзя.`,
    `Delete ${en} for good? That cannot be undone.`,
  );
  return !!(await choose(DELETE_FOR_GOOD, [reason, question], [[DELETE_FOR_GOOD, true]], owner));
}
