import { type Command, Option } from 'commander';
import { phrase } from 'pc2005/base';
import { MAX_SCRIPT_BYTES, ScriptError, scriptText } from 'pc2005/session';
import {
  type Board,
  LEVELS,
  type Level,
  Pobeditel,
  SIDE,
  chooseMove,
  columnOf,
  rowOf,
} from 'pc2005/tictactoe';
import { UsageError, reportFailure } from '../failure.ts';
import { displayName, readInput } from '../input.ts';

/** Cyrillic Х and О, and a zero, look like the marks, and so are taken for them. */
function readBoard(text: string): Board {
  const rows = text
    .split('\n')
    .map((line, index) => ({
      line: index + 1,
      marks: line.toUpperCase().replace(/\s/g, '').replace(/Х/g, 'X').replace(/[О0]/g, 'O'),
    }))
    .filter(({ marks }) => marks);
  for (const { line, marks } of rows) {
    const stray = /[^.XO]/u.exec(marks)?.[0];
    const cause = stray
      ? `"${stray}" is not one of . X O`
      : `expected ${SIDE} cells, but there are ${marks.length}`;
    if (stray || marks.length !== SIDE) throw new ScriptError(line, phrase(cause, cause));
  }
  if (rows.length !== SIDE) throw new UsageError(`expected ${SIDE} lines, but there are ${rows.length}`);
  return rows.flatMap(({ marks }) => [...marks]) as Board;
}

async function move(file: string, { level, json }: { level: Level; json?: boolean }): Promise<void> {
  try {
    const board = readBoard(scriptText(await readInput(file, MAX_SCRIPT_BYTES)));
    const [xs, os] = ['X', 'O'].map((mark) => board.filter((own) => own === mark).length);
    if (xs !== os && xs !== os + 1)
      throw new UsageError(`X moves first, so there cannot be ${xs} X and ${os} O`);
    if (!board.includes('.') || board.some((_, cell) => Pobeditel(board, cell)))
      throw new UsageError('the game is over');
    const cell = chooseMove({ board, turn: xs === os ? 'X' : 'O' }, level);
    const column = columnOf(cell) + 1;
    const row = rowOf(cell) + 1;
    console.log(json ? JSON.stringify({ column, row }) : `column ${column}, row ${row}`);
  } catch (error) {
    reportFailure(error, displayName(file));
  }
}

export function addMove(cli: Command): void {
  cli
    .command('move')
    .description("print the opponent's move")
    .argument('<file>', '15 lines of . X O; - is stdin')
    .addOption(new Option('--level <level>').choices(LEVELS).default('hard'))
    .option('--json', 'print JSON')
    .action(move);
}
