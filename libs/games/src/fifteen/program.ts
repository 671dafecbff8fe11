import { phrase } from 'pc2005/base';
import { type Board, SIDE, isSolvable, isSolved } from 'pc2005/fifteen';
import { type Machine, type Progress, type State, taskProcess } from 'pc2005/machine';
import { type Dashboard, type GameProcess, flagged } from '../common/dashboard.ts';
import type { GameProgram } from '../common/game-program.ts';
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

function start(machine: Machine): GameProcess {
  const game = new Fifteen(machine);
  const { round } = game;
  const rowOfTiles = (_: unknown, row: number): string =>
    round.board
      .slice(row * SIDE, (row + 1) * SIDE)
      .map((tile) => tile || machine.say(WORDS.blank))
      .join(', ');
  machine.describe = () => Array.from({ length: SIDE }, rowOfTiles);
  const process = taskProcess(machine, game.main(), () => ({
    board: round.board,
    moves: round.moves,
    playing: round.playing,
    solvable: isSolvable(round.board),
    ...(round.seconds !== undefined && { seconds: round.seconds }),
  }));
  return {
    state: process.state,
    dashboard: () => dashboard(game),
    resume(untilTicks) {
      const status = process.resume(untilTicks);
      game.tick();
      return status;
    },
  };
}

function progress({ board, moves }: State): Progress {
  if (moves === 0) return 'no move';
  return isSolved(board as Board) ? 'over' : 'under way';
}

export const fifteen: GameProgram = { ...FIFTEEN_CARD, start, progress };
