import { type Question, dateAnswer } from 'pc2005/games';
import { updateBests } from './records.ts';
import type { Request, Thought } from './think.worker.ts';

let worker: Worker | undefined;
let questions = 0;

/** Searches in one shared worker, which keeps the solver's tables between questions. Gives a way to stop the search. */
export function think(
  question: Question,
  reply: (answer: string) => void,
  onProgress: (share: number) => void,
): (() => void) | undefined {
  if (question.kind === 'date' || question.kind === 'best') {
    queueMicrotask(() =>
      reply(question.kind === 'best' ? updateBests(question) : dateAnswer(new Date().toISOString())),
    );
    return undefined;
  }
  const id = ++questions;
  const send = (request: Request): void => worker!.postMessage(request);
  function onThought({ data }: MessageEvent<Thought>): void {
    if (data.id !== id) return;
    if ('answer' in data) reply(data.answer);
    else onProgress(data.progress);
  }
  worker ??= new Worker(new URL('./think.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', onThought);
  send({ id, question });
  return () => {
    worker!.removeEventListener('message', onThought);
    send({ id });
  };
}
