import { phrase } from 'pc2005/base';
import type { Machine, Progress, State } from 'pc2005/machine';
import { columnOf, rowOf, rowsOf } from 'pc2005/tictactoe';
import { type Dashboard, type GameProcess, flagged } from '../common/dashboard.ts';
import type { GameProgram } from '../common/game-program.ts';
import { GameRun } from '../common/game-run.ts';
import { TICTACTOE_CARD } from './card.ts';
import { BOARD_BOX, centreOf } from './graphics.ts';
import { Match } from './match.ts';
import { WORDS, playerLine, statusLine } from './words.ts';

function state({ screen, game, cursor }: Match): State {
  return {
    screen,
    board: rowsOf(game.board),
    cursor: [columnOf(cursor) + 1, rowOf(cursor) + 1],
    turn: game.turn,
    result: game.result,
  };
}

/** The cursor's cell first, then every mark. */
function describe(machine: Machine, { screen, game, cursor }: Match): string[] {
  if (screen !== 'game') return [];
  const name = (cell: number): string => {
    const column = columnOf(cell) + 1;
    const row = rowOf(cell) + 1;
    const mark = game.board[cell];
    return machine.say(
      phrase(
        `столбец ${column}, строка ${row}: ${mark.replace('.', 'пусто')}`,
        `column ${column}, row ${row}: ${mark.replace('.', 'empty')}`,
      ),
    );
  };
  const marks = game.board.flatMap((mark, cell) => (mark === '.' ? [] : name(cell)));
  return [`${machine.say(phrase('Курсор', 'Cursor'))}: ${name(cursor)}`, ...marks];
}

function dashboard(match: Match): Dashboard {
  const { screen, game, opponent, side, cue, outcome } = match;
  const isPlaying = screen === 'game';
  const isHumansTurn = isPlaying && !game.result && !match.computerToMove;
  const [x, y] = centreOf(match.touched);
  return {
    stage: isPlaying ? 'play' : screen,
    status: isPlaying ? statusLine(game) : screen === 'start' ? WORDS.choose : WORDS.goodbye,
    score: [playerLine(match, 'X'), playerLine(match, 'O')],
    board: BOARD_BOX,
    spot: { x, y },
    disabled: flagged({
      start: !isPlaying,
      undo: match.lastHumanMove < 0,
      hint: !isHumansTurn,
      mark: !isHumansTurn || game.board[match.cursor] !== '.',
      threats: !isPlaying,
      'side x': opponent === 'none',
      'side o': opponent === 'none',
    }),
    chosen: [
      `opponent ${opponent}`,
      `side ${side.toLowerCase()}`,
      ...flagged({ threats: match.showsThreats }),
    ],
    cue,
    outcome,
  };
}

class MatchRun extends GameRun<Match> {
  state(): State {
    return state(this.game);
  }

  describe(): string[] {
    return describe(this.machine, this.game);
  }

  dashboard(): Dashboard {
    return dashboard(this.game);
  }
}

const start = (machine: Machine): GameProcess => new MatchRun(machine, new Match(machine));

function progress({ screen, board, result }: State): Progress {
  if (!/[XO]/.test(String(board))) return 'no move';
  return result || screen === 'exit' ? 'over' : 'under way';
}

export const tictactoe: GameProgram = { ...TICTACTOE_CARD, start, progress };
