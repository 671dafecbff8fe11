import { phrase } from 'pc2005/machine';
import { h, setWords } from '../../kit/dom.ts';

const BARS = 30;

/** Fills with values as they are computed. */
export function histogram(values: Generator<number>, signal: AbortSignal): HTMLElement {
  const [bars, caption] = [h('div', { class: 'histogram' }), h('p')];
  const seen: number[] = [];
  function grow(): void {
    const next = values.next();
    if (next.done || signal.aborted) return;
    seen.push(next.value);
    const [least, most] = [Math.min(...seen), Math.max(...seen)];
    const counts = Array<number>(BARS).fill(0);
    for (const value of seen) counts[Math.floor(((value - least) * BARS) / (most - least + 1))]++;
    bars.replaceChildren(...counts.map(() => h('i')));
    counts.forEach(
      (count, index) =>
        ((bars.children[index] as HTMLElement).style.height = `${(count / Math.max(...counts)) * 100}%`),
    );
    const mean = (seen.reduce((sum, value) => sum + value) / seen.length).toFixed(1);
    setWords(
      caption,
      phrase(
        `Опытов: ${seen.length}, от ${least} до ${most}, в среднем ${mean}`,
        `${seen.length} trials, from ${least} to ${most}, ${mean} on average`,
      ),
    );
    setTimeout(grow, 10);
  }
  setTimeout(grow);
  return h('div', {}, bars, caption);
}
