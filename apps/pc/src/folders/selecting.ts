import { phrase } from 'pc2005/base';
import { rareIcon } from '../art/rare-icons.ts';
import type { Command } from '../kit/command.ts';
import type { ListView } from '../kit/list-view/list-view.ts';

type Selecting = Pick<
  ListView<unknown>,
  'selectAll' | 'invertSelection' | 'isTicking' | 'setTicking' | 'select'
>;

export function selectingCommands(list: Selecting): Record<'all' | 'invert' | 'tick', Command> {
  return {
    all: { label: phrase('Выделить всё', 'Select all'), keys: 'Control+A', run: () => list.selectAll() },
    invert: { label: phrase('Обратить выделение', 'Invert selection'), run: () => list.invertSelection() },
    tick: {
      label: phrase('Выбрать', 'Select'),
      icon: rareIcon('tick'),
      isChecked: () => list.isTicking,
      run() {
        if (list.isTicking) list.select([]);
        list.setTicking(!list.isTicking);
      },
    },
  };
}
