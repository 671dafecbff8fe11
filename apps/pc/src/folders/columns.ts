import { type Phrase, phrase } from 'pc2005/base';
import type { Drive, Item, SortKey } from 'pc2005/drive';
import type { Column } from '../kit/list-view/list-view.ts';
import { sizeOf } from '../kit/size.ts';
import { kindOf, placeAt } from './file-kinds.ts';

export const NAME = phrase('Имя', 'Name');
export const SIZE = phrase('Размер', 'Size');
export const TYPE = phrase('Тип', 'Type');
export const MODIFIED = phrase('Изменён', 'Modified');

const NOT_SAVED = phrase('не сохранён', 'not saved');
const EDITED = phrase('изменён', 'edited');
const SHIPPED = phrase('в составе PC', 'came with the PC');
const STYLE = { dateStyle: 'short', timeStyle: 'short' } as const;
const TIMES = { ru: new Intl.DateTimeFormat('ru', STYLE), en: new Intl.DateTimeFormat('en', STYLE) };

export const timeOf = (time: number): Phrase => phrase(TIMES.ru.format(time), TIMES.en.format(time));

export function dateOf({ entry, isShipped }: Item): Phrase | undefined {
  if (entry) return timeOf(entry.modified);
  return isShipped ? SHIPPED : undefined;
}

export function noteOn(drive: Drive, { path, bytes }: Item): Phrase | undefined {
  if (bytes && ['refused', 'passing'].includes(drive.safetyOf(path))) return NOT_SAVED;
  return drive.isEdited(path) ? EDITED : undefined;
}

export function countWords(all: number, selected: number): Phrase {
  return selected > 0
    ? phrase(`Выделено: ${selected} из ${all}`, `Selected: ${selected} of ${all}`)
    : phrase(`Объектов: ${all}`, `Items: ${all}`);
}

export function fileColumns(drive: Drive): Column<Item, SortKey>[] {
  return [
    { key: 'name', label: NAME, width: 150, cellOf: (item) => noteOn(drive, item) },
    {
      key: 'size',
      label: SIZE,
      width: 80,
      isNumber: true,
      isOnTile: true,
      cellOf: ({ bytes }) => bytes && sizeOf(bytes.length),
    },
    {
      key: 'type',
      label: TYPE,
      width: 132,
      isOnTile: true,
      isMinor: true,
      cellOf: ({ path, bytes }, view) =>
        (view === 'tiles' && !bytes && placeAt(path)?.about) || kindOf(path, !bytes).label,
    },
    { key: 'date', label: MODIFIED, width: 124, isMinor: true, cellOf: dateOf },
  ];
}
