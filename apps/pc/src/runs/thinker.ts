import { dateAnswer } from 'pc2005/games';
import { phrase } from 'pc2005/machine';
import type { Thinker } from 'pc2005/session';
import { showBalloon } from '../shell/balloon.ts';
import { CANCEL } from '../shell/dialog.ts';
import { h } from '../kit/dom.ts';
import { readSetting, writeSetting } from '../kit/settings.ts';
import type { Thought } from './think.worker.ts';

let worker: Worker | undefined;
let questions = 0;

function updateBest(moves: number, assisted: boolean): string {
  const name = assisted ? 'best-assisted' : 'best';
  const best = String(Math.min(Number(readSetting(name) ?? Infinity), moves));
  writeSetting(name, best);
  return best;
}

/** Searches in one shared worker, which keeps the solver's tables between questions. */
export const think: Thinker = (question, reply) => {
  if (question.kind === 'date' || question.kind === 'best') {
    queueMicrotask(() =>
      reply(
        question.kind === 'best'
          ? updateBest(question.moves, question.assisted)
          : dateAnswer(new Date().toISOString()),
      ),
    );
    return undefined;
  }
  const [id, asking] = [++questions, new AbortController()];
  const bar = h('progress', {
    value: 0,
    'aria-label': phrase('Поиск кратчайшего решения', 'Finding the shortest solution'),
  });
  let balloon: HTMLElement | undefined;
  function cancel(): void {
    asking.abort();
    balloon?.remove();
  }
  function onThought({ data }: MessageEvent<Thought>): void {
    if (data.id !== id) return;
    if ('answer' in data) return reply(data.answer);
    bar.value = data.progress;
    balloon ??= showBalloon(phrase('Ищу кратчайшее решение…', 'Finding the shortest solution…'), [
      { ...CANCEL, action: cancel },
    ]);
    balloon.firstElementChild!.append(bar);
  }
  worker ??= new Worker(new URL('./think.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', onThought, { signal: asking.signal });
  worker.postMessage({ id, question });
  return cancel;
};
