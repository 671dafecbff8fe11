import { type Phrase, baseName, folderOf, phrase, windowsPath } from 'pc2005/base';
import { type Drive, ENCODING_NAMES, type Item, formatOf, looksLikeText, totalBytes } from 'pc2005/drive';
import { MODIFIED, SIZE, TYPE, noteOn, timeOf } from '../../folders/columns.ts';
import { fileIcon, kindOf } from '../../folders/file-kinds.ts';
import { h } from '../../kit/dom.ts';
import type { Words } from '../../kit/language.ts';
import { sizeOf } from '../../kit/size.ts';
import { showDialog } from '../../shell/dialog.ts';
import type { AppWindow } from '../../shell/window.ts';
import { tile } from './drive-tile.ts';

export const PROPERTIES = phrase('Свойства', 'Properties');

const SHIPPED = phrase('входит в состав PC 2005', 'a part of PC 2005');
const KILOBYTE = 1024;

type Fact = readonly [label: Phrase, value: Words | false | undefined];

function exactSize(bytes: number): Phrase {
  const { ru, en } = sizeOf(bytes);
  if (bytes < KILOBYTE) return { ru, en };
  return phrase(`${ru} (${bytes.toLocaleString('ru')} Б)`, `${en} (${bytes.toLocaleString('en')} B)`);
}

function contentWords(items: readonly Item[]): Phrase {
  const files = items.filter(({ bytes }) => bytes).length;
  const folders = items.length - files;
  return phrase(`файлов: ${files}, папок: ${folders}`, `files: ${files}, folders: ${folders}`);
}

function factsOf(drive: Drive, paths: readonly string[]): Fact[] {
  const [first] = paths;
  const isOne = paths.length === 1;
  const all = paths.flatMap((path) => drive.walk(path));
  const item = isOne ? drive.at(first) : undefined;
  const bytes = item?.bytes;
  return [
    [TYPE, isOne && kindOf(first, !bytes).label],
    [phrase('Размещение', 'Location'), windowsPath(folderOf(first))],
    [SIZE, exactSize(totalBytes(all))],
    [phrase('Содержит', 'Contains'), !bytes && contentWords(isOne ? all.slice(1) : all)],
    [
      phrase('Кодировка', 'Encoding'),
      bytes && looksLikeText(bytes) && ENCODING_NAMES[formatOf(bytes, item.entry?.format).encoding],
    ],
    [MODIFIED, item?.entry && timeOf(item.entry.modified)],
    [phrase('Состояние', 'State'), item && (noteOn(drive, item) ?? (item.isShipped && SHIPPED))],
  ];
}

export function showProperties(drive: Drive, paths: readonly string[], owner: AppWindow): void {
  const [first] = paths;
  const name =
    paths.length === 1 ? baseName(first) : phrase(`Объектов: ${paths.length}`, `${paths.length} items`);
  const lines = factsOf(drive, paths).flatMap(([{ ru, en }, value]) =>
    value ? [h('dt', {}, phrase(`${ru}:`, `${en}:`)), h('dd', {}, value)] : [],
  );
  const heading = tile(fileIcon(first, !drive.read(first)), name);
  showDialog(
    PROPERTIES,
    [h('div', { class: 'properties' }, heading, h('dl', {}, ...lines))],
    undefined,
    owner,
  );
}
