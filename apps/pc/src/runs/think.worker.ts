import { goodSolution } from 'pc2005/fifteen';
import { type Question, answer, spellMoves } from 'pc2005/games';

export type Thought = { readonly id: number } & ({ readonly answer: string } | { readonly progress: number });

/** A proof that takes longer than this is preceded by a good solution. */
const PATIENCE_MS = 700;

addEventListener(
  'message',
  ({ data: { id, question } }: MessageEvent<{ id: number; question: Question }>) => {
    const send = (thought: Thought): void => postMessage(thought);
    let offerAt = performance.now() + PATIENCE_MS;
    function onProgress(progress: number): void {
      send({ id, progress });
      if (question.kind !== 'solve' || performance.now() < offerAt) return;
      offerAt = Infinity;
      send({ id, answer: `good:${spellMoves(goodSolution(question.board))}` });
    }
    send({ id, answer: answer(question, onProgress) });
  },
);
