import { histogramScene } from 'pc2005/lessons';
import { FigureView } from '../figures/figure-view.ts';

/** Slow enough to see the shape emerge. */
const PAUSE_MS = 10;

/** Fills with values as they are computed. */
export function histogram(values: Generator<number>, signal: AbortSignal): HTMLElement {
  const seen: number[] = [];
  const view = new FigureView(histogramScene(seen));
  // A screen reader waits for the last figures.
  view.element.ariaBusy = 'true';
  function grow(): void {
    if (signal.aborted) return;
    const { done, value } = values.next();
    view.element.ariaBusy = String(!done);
    if (done) return;
    seen.push(value);
    view.show(histogramScene(seen));
    setTimeout(grow, PAUSE_MS);
  }
  setTimeout(grow);
  return view.element;
}
