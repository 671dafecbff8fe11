import { phrase } from 'pc2005/base';
import { type SortKey, type Sorting, keyOf } from 'pc2005/drive';
import { type Command, type MenuItem, SEPARATOR } from '../kit/command.ts';
import type { Heading } from '../kit/list-view/header.ts';
import { VIEWS, type View } from '../kit/list-view/layout.ts';
import { readSetting, writeSetting } from '../kit/settings.ts';

/** How a folder is shown. */
export interface Look extends Sorting {
  readonly view: View;
}

/** Something whose look the View menu changes. */
export interface Arranged {
  readonly look: Look;
  readonly columns: readonly Heading<SortKey>[];
  setLook(change: Partial<Look>): void;
}

export const ARRANGE = phrase('Упорядочить значки', 'Arrange icons by');

const SETTING = 'folder-looks';
const MOST_REMEMBERED = 200;
const VIEW_NAMES = {
  thumbnails: phrase('Эскизы', 'Thumbnails'),
  tiles: phrase('Плитка', 'Tiles'),
  icons: phrase('Значки', 'Icons'),
  list: phrase('Список', 'List'),
  details: phrase('Таблица', 'Details'),
};

/** A line for each place, the latest first: its view, its sort key, its direction and its name. */
const remembered = (): string[][] =>
  (readSetting(SETTING)?.split('\n') ?? []).map((line) => line.split('\t'));

export function recallLook(place: string, usual: Look, columns: readonly Heading<SortKey>[]): Look {
  const [view, by, direction] = remembered().find((fields) => fields.at(-1) === keyOf(place)) ?? [];
  return {
    view: VIEWS.find((known) => known === view) ?? usual.view,
    by: columns.find(({ key }) => key === by)?.key ?? usual.by,
    isDescending: direction ? direction === 'descending' : usual.isDescending,
  };
}

export function rememberLook(place: string, { view, by, isDescending }: Look): void {
  const own = [view, by, isDescending ? 'descending' : 'ascending', keyOf(place)];
  const lines = [own, ...remembered().filter((fields) => fields.at(-1) !== keyOf(place))];
  writeSetting(
    SETTING,
    lines
      .slice(0, MOST_REMEMBERED)
      .map((fields) => fields.join('\t'))
      .join('\n'),
  );
}

/** What a click on a column's header does: the same column again turns the order over. */
export function sortBy(arranged: Arranged, by: SortKey): void {
  const { look } = arranged;
  arranged.setLook({ by, isDescending: look.by === by && !look.isDescending });
}

export function viewCommands(arranged: Arranged, views: readonly View[] = VIEWS): Command[] {
  return views.map((view) => ({
    label: VIEW_NAMES[view],
    isRadio: true,
    isChecked: () => arranged.look.view === view,
    run: () => arranged.setLook({ view }),
  }));
}

export function sortCommands(arranged: Arranged): MenuItem[] {
  const keys = arranged.columns.map(({ key, label }) => ({
    label,
    isRadio: true,
    isChecked: () => arranged.look.by === key,
    run: () => arranged.setLook({ by: key }),
  }));
  const reverse = {
    label: phrase('По убыванию', 'Descending'),
    isChecked: () => arranged.look.isDescending,
    run: () => arranged.setLook({ isDescending: !arranged.look.isDescending }),
  };
  return [...keys, SEPARATOR, reverse];
}
