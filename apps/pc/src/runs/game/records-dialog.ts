import { phrase } from 'pc2005/base';
import { OPPONENT_NAMES, clockText } from 'pc2005/games';
import { LEVELS } from 'pc2005/tictactoe';
import { icon } from '../../art/icons.ts';
import { h } from '../../kit/dom.ts';
import { type Words, sentence } from '../../kit/language.ts';
import { choose, showDialog } from '../../shell/dialog.ts';
import type { AppWindow } from '../../shell/window.ts';
import { RESULTS, bestOf, resetBests, resetTallies, tallyOf } from '../records.ts';
import './game-dialogs.css';

interface Sheet {
  readonly columns: readonly Words[];
  readonly rows: readonly (readonly Words[])[];
  readonly remark: Words;
  reset(): void;
}

const RECORDS = phrase('Рекорды', 'Records');
const RESET = phrase('Сбросить', 'Reset');

function fifteenSheet(): Sheet {
  function row(name: Words, isAssisted: boolean): Words[] {
    const seconds = bestOf('seconds', isAssisted);
    return [
      name,
      String(bestOf('moves', isAssisted) ?? '—'),
      seconds === undefined ? '—' : clockText(seconds),
    ];
  }
  return {
    columns: [phrase('Игра', 'Game'), phrase('Ходы', 'Moves'), phrase('Время', 'Time')],
    rows: [row(phrase('Без помощи', 'Unassisted'), false), row(phrase('С помощью', 'Assisted'), true)],
    remark: phrase(
      'Помощь — это подсказка или отмена хода. «Решить» и заданная позиция рекордов не ставят.',
      'A hint or an undo makes a game assisted. Solve and a typed position set no record.',
    ),
    reset: resetBests,
  };
}

function rowSheet(): Sheet {
  return {
    columns: [
      phrase('Соперник', 'Opponent'),
      phrase('Побед', 'Won'),
      phrase('Поражений', 'Lost'),
      phrase('Ничьих', 'Drawn'),
    ],
    rows: LEVELS.map((level) => [
      sentence(OPPONENT_NAMES[level]),
      ...RESULTS.map((result) => String(tallyOf(level, result))),
    ]),
    remark: phrase(
      'Партия считается один раз, по первому исходу, если игроки в ней не менялись.',
      'A game counts once, by its first ending, unless its players were changed.',
    ),
    reset: resetTallies,
  };
}

export function showRecords(game: string, owner: AppWindow): void {
  const { columns, rows, remark, reset } = game === 'fifteen' ? fifteenSheet() : rowSheet();
  const table = h(
    'table',
    { class: 'records sunken' },
    h('tr', {}, ...columns.map((words) => h('th', { scope: 'col' }, words))),
    ...rows.map((cells) => h('tr', {}, ...cells.map((words) => h('td', {}, words)))),
  );
  async function confirmReset(): Promise<void> {
    const question = phrase('Стереть рекорды этой игры?', "Erase this game's records?");
    if (await choose(RECORDS, [question], [[RESET, true]], owner)) reset();
    if (!owner.signal.aborted) showRecords(game, owner);
  }
  const choices = [{ label: 'OK' }, { label: RESET, action: confirmReset }];
  showDialog(RECORDS, [h('div', { class: 'game-lead' }, icon('tools/cup'), remark), table], choices, owner);
}
