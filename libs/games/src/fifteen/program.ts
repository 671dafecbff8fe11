import { phrase } from 'pc2005/base';
import { type Board, SIDE, isSolvable, isSolved } from 'pc2005/fifteen';
import type { Machine, Progress, State, Status } from 'pc2005/machine';
import { type Dashboard, type GameProcess, flagged } from '../common/dashboard.ts';
import type { GameProgram } from '../common/game-program.ts';
import { GameRun } from '../common/game-run.ts';
import { FIFTEEN_CARD } from './card.ts';
import { BOARD_BOX } from './form-screen.ts';
import { Fifteen } from './game.ts';
import { WORDS, movesLine, statusLine, timeLine } from './words.ts';

function dashboard({ round, cue, isAnnouncing }: Fifteen): Dashboard {
  const isHome = isSolved(round.board);
  const status = statusLine(round);
  return {
    stage: isAnnouncing ? 'message' : 'play',
    status: status === WORDS.practice ? WORDS.practiceWithoutKeys : status,
    score: [movesLine(round), round.seconds === undefined ? phrase('', '') : timeLine(round.seconds)],
    board: BOARD_BOX,
    disabled: flagged({
      undo: isAnnouncing || !round.canTravel('undo'),
      redo: isAnnouncing || !round.canTravel('redo'),
      hint: isHome,
      solve: isHome,
    }),
    chosen: [],
    cue,
  };
}

class FifteenRun extends GameRun<Fifteen> {
  override resume(untilTicks: number): Status {
    const status = super.resume(untilTicks);
    this.game.tick();
    return status;
  }

  state(): State {
    const { board, moves, playing, seconds } = this.game.round;
    return { board, moves, playing, solvable: isSolvable(board), ...(seconds !== undefined && { seconds }) };
  }

  describe(): string[] {
    const rowOfTiles = (_: unknown, row: number): string =>
      this.game.round.board
        .slice(row * SIDE, (row + 1) * SIDE)
        .map((tile) => tile || this.machine.say(WORDS.blank))
        .join(', ');
    return Array.from({ length: SIDE }, rowOfTiles);
  }

  dashboard(): Dashboard {
    return dashboard(this.game);
  }
}

const start = (machine: Machine): GameProcess => new FifteenRun(machine, new Fifteen(machine));

function progress({ board, moves }: State): Progress {
  if (moves === 0) return 'no move';
  return isSolved(board as Board) ? 'over' : 'under way';
}

export const fifteen: GameProgram = { ...FIFTEEN_CARD, start, progress };
