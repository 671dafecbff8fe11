import { type Phrase, PhrasedError, type Program, placedPhrase } from 'pc2005/machine';
import { type Folder, pascalProgram } from 'pc2005/pascal';
import { type Header, Player, Replay, type Work, parseScript } from 'pc2005/session';

/** Replays a script on the student's listing. Returns what went wrong, if anything. */
export function* checkExercise(name: string, folder: Folder, text: string): Work<Phrase | undefined> {
  try {
    const { failures, run } = yield* Replay.open(pascalProgram(name, folder), parseScript(text, name));
    return run.process.failure ? placedPhrase(run.process.failure) : failures[0]?.phrase;
  } catch (error) {
    if (error instanceof PhrasedError) return placedPhrase(error);
    throw error;
  }
}

/** An answer is `- old text` and the `+ new lines` that replace it. */
export function applyAnswer(source: string, answer: string): string {
  const side = (sign: string): string =>
    answer
      .split('\n')
      .filter((line) => line[0] === sign)
      .map((line) => line.slice(2))
      .join('\n');
  return source.replace(side('-'), () => side('+'));
}

/** A global's value after each of many rounds of the same input. */
export function* samples(
  program: Program,
  header: Header,
  round: string,
  variable: string,
  rounds: number,
): Generator<number> {
  const { steps } = parseScript(`${round}\nexpect exited false`, program.name);
  const player = new Player(program, {
    ...header,
    steps: Array.from({ length: rounds }, () => steps).flat(),
  });
  while (player.index < player.script.steps.length)
    yield Number(
      player.playTo(Infinity, player.index + steps.length).run.process.state()[variable.toLowerCase()],
    );
}
