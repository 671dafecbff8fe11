import { type Phrase, phrase } from 'pc2005/base';
import { type Dashboard, OPPONENT_NAMES } from 'pc2005/games';
import { type Command, type MenuItem, SEPARATOR } from '../../kit/command.ts';
import { sentence } from '../../kit/language.ts';

/** The side of a game's window that its commands see. */
export interface Table {
  readonly board: Dashboard;
  /** Gives the game a recorded `command`. */
  send(command: string): void;
  askPosition(): unknown;
}

type Traits = Omit<Command, 'run'>;

const NEW = { label: phrase('Новая игра', 'New game'), icon: 'tools/new' } as const;
const UNDO = { label: phrase('Отменить', 'Undo'), icon: 'tools/undo', keys: 'F7', repeats: true } as const;
const HINT = { label: phrase('Подсказка', 'Hint'), icon: 'tools/hint', keys: 'F3' } as const;

export const OPPONENT = phrase('Соперник', 'Opponent');
export const SIDE = phrase('Ваш знак', 'Your mark');
export const OPPONENTS: readonly [string, Phrase][] = Object.entries(OPPONENT_NAMES).map(([name, words]) => [
  `opponent ${name}`,
  sentence(words),
]);
export const SIDES: readonly [string, Phrase][] = [
  ['side x', phrase('Крестики', 'Crosses')],
  ['side o', phrase('Нолики', 'Noughts')],
];

/** A game reads its keys itself, so that a recording has them as keys. */
function commandOf(table: Table, name: string, traits: Traits): Command {
  const isEnabled = (): boolean => !table.board.disabled.includes(name);
  return { showsKeysOnly: true, isEnabled, run: () => table.send(name), ...traits };
}

const choiceOf = (table: Table, name: string, traits: Traits): Command =>
  commandOf(table, name, { isChecked: () => table.board.chosen.includes(name), ...traits });

export interface GameCommands {
  readonly named: Readonly<Record<string, Command>>;
  /** The upper part of the Game menu. */
  readonly items: readonly MenuItem[];
  /** The listing on drive C:. */
  readonly source: string;
}

function fifteenCommands(table: Table): GameCommands {
  const named = {
    new: commandOf(table, 'new', { ...NEW, keys: 'F2' }),
    daily: commandOf(table, 'daily', { label: phrase('Расклад дня', 'Daily deal'), keys: 'F9' }),
    position: { label: phrase('Позиция…', 'Position…'), run: () => table.askPosition() },
    undo: commandOf(table, 'undo', UNDO),
    redo: commandOf(table, 'redo', {
      label: phrase('Вернуть', 'Redo'),
      icon: 'tools/redo',
      keys: 'F8',
      repeats: true,
    }),
    hint: commandOf(table, 'hint', HINT),
    solve: commandOf(table, 'solve', { label: phrase('Решить', 'Solve'), icon: 'tools/run', keys: 'F4' }),
  };
  const { daily, position, undo, redo, hint, solve } = named;
  const items = [named.new, daily, position, SEPARATOR, undo, redo, SEPARATOR, hint, solve] as const;
  return { named, items, source: 'Pascal/Fifteen/Tiles.pas' };
}

function rowCommands(table: Table): GameCommands {
  const named = {
    new: commandOf(table, 'new', { ...NEW, keys: 'Space' }),
    start: commandOf(table, 'start', { label: phrase('Начальный экран', 'Start screen'), keys: 'F2' }),
    undo: commandOf(table, 'undo', UNDO),
    hint: commandOf(table, 'hint', HINT),
    threats: choiceOf(table, 'threats', { label: phrase('Угрозы', 'Threats'), keys: 'F4' }),
  };
  const { start, undo, hint, threats } = named;
  const radios = (choices: typeof SIDES): Command[] =>
    choices.map(([name, label]) => choiceOf(table, name, { label, isRadio: true }));
  const players = [
    { label: OPPONENT, items: radios(OPPONENTS) },
    { label: SIDE, items: radios(SIDES) },
  ];
  const items = [named.new, start, SEPARATOR, undo, hint, threats, SEPARATOR, ...players] as const;
  return { named, items, source: 'Pascal/TicTacToe/TicTacToe.pas' };
}

export const commandsOf = (game: string, table: Table): GameCommands =>
  game === 'fifteen' ? fifteenCommands(table) : rowCommands(table);
