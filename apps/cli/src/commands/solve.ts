import type { Command } from 'commander';
import { inversions, parseBoard, solve } from 'pc2005/fifteen';
import { MAX_SCRIPT_BYTES, scriptText } from 'pc2005/session';
import { BAD_INPUT, FAILED, UsageError, complain } from '../failure.ts';
import { readInput } from '../input.ts';

const KEY_NAMES = { left: 'Numpad4', right: 'Numpad6', up: 'Numpad8', down: 'Numpad5' };

function solveOne(text: string, place: string, json: boolean): void {
  const parsed = parseBoard(text);
  if (parsed.problem) return complain(`${place}: ${parsed.problem.en}`, BAD_INPUT);
  const solution = solve(parsed.board);
  const keys = solution?.moves.map((move) => KEY_NAMES[move]) ?? [];
  if (!solution)
    complain(
      `${place}: unsolvable: ${inversions(parsed.board)} inversions and the blank's row have an odd sum`,
      FAILED,
    );
  if (json)
    console.log(
      JSON.stringify({
        solvable: !!solution,
        length: solution ? keys.length : null,
        keys,
        nodes: solution?.nodes ?? 0,
      }),
    );
  else console.log(solution ? `${keys.length} moves: ${keys.join(' ')}`.trim() : 'unsolvable');
}

async function solveBoards(words: string[], { json = false }: { json?: boolean }): Promise<void> {
  if (words.length > 0 && words.join() !== '-') return solveOne(words.join(' '), 'pc2005', json);
  const lines = scriptText(await readInput('-', MAX_SCRIPT_BYTES)).split('\n');
  if (!lines.join('').trim()) throw new UsageError('there is no board on stdin');
  lines.forEach((line, index) => line.trim() && solveOne(line, `<stdin>:${index + 1}`, json));
}

export function addSolve(cli: Command): void {
  cli
    .command('solve')
    .description('find a shortest solution of a Fifteen board')
    .argument('[board...]', '16 numbers, the blank as 0 or 16; without it, one board a line on stdin')
    .option('--json', 'print one line of JSON for each board')
    .action(solveBoards);
}
