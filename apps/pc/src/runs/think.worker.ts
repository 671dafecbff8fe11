import { type Board, goodSolution, solving } from 'pc2005/fifteen';
import { type Question, answer, spellMoves } from 'pc2005/games';

/** Without a question, it withdraws the one of that id. */
export type Request = { readonly id: number; readonly question?: Question };
export type Thought = { readonly id: number } & ({ readonly answer: string } | { readonly progress: number });

/** A proof that takes longer than this is preceded by a good solution. */
const PATIENCE_MS = 700;
const REPORT_MS = 100;

/** Searches take turns, a slice each, and between any two slices the worker hears its requests. */
const searches = new Map<number, Generator<void, void>>();
const turns = new MessageChannel();
const send = (thought: Thought): void => postMessage(thought);

function* search(id: number, board: Board): Generator<void, void> {
  const work = solving(board);
  let offerAt = performance.now() + PATIENCE_MS;
  let reportAt = performance.now() + REPORT_MS;
  for (;;) {
    const step = work.next();
    if (step.done) return send({ id, answer: `shortest:${spellMoves(step.value!.moves)}` });
    const now = performance.now();
    if (now >= reportAt) {
      reportAt = step.value < 1 ? now + REPORT_MS : Infinity;
      send({ id, progress: step.value });
    }
    if (now >= offerAt) {
      offerAt = Infinity;
      send({ id, answer: `good:${spellMoves(goodSolution(board))}` });
    }
    yield;
  }
}

turns.port1.onmessage = ({ data: id }: MessageEvent<number>) => {
  if (searches.get(id)?.next().done === false) turns.port2.postMessage(id);
  else searches.delete(id);
};

addEventListener('message', ({ data: { id, question } }: MessageEvent<Request>) => {
  if (!question) searches.delete(id);
  else if (question.kind !== 'solve') send({ id, answer: answer(question) });
  else {
    searches.set(id, search(id, question.board));
    turns.port2.postMessage(id);
  }
});
