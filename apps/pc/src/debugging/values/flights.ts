import { overlaps } from 'pc2005/pascal';
import { h } from '../../kit/dom.ts';
import { type Arrows, isInSight } from './arrows.ts';
import { type Change, hasChanged, movesAmong } from './moves.ts';
import type { Drawn, Scene } from './scene.ts';

const FLIGHT_MS = 450;
const RISE_EM = 1.3;
/** Moments that follow one another faster than this are a running program, and are shown without flourishes. */
const SHORTEST_PAUSE_MS = 60;
const MOST_FLASHES = 40;

/** Shows values travelling from cell to cell, and flashes the other cells that have changed. */
export class Flights {
  readonly element = h('div', { class: 'flights', 'aria-hidden': 'true', inert: true });
  private texts = new Map<string, string>();
  private running: Animation[] = [];
  private lastTime = -Infinity;

  /** `arrows` lies over the same things, and measures them. */
  constructor(private readonly arrows: Arrows) {}

  show(scene: Scene): void {
    const before = this.texts;
    this.texts = new Map(
      [...scene.cells].map(([identity, [{ datum }]]) => [identity, datum.target?.identity ?? datum.text]),
    );
    if (!scene.moment.isNew) return;
    this.running.splice(0).forEach((animation) => animation.cancel());
    this.element.replaceChildren();
    const isHurried = performance.now() - this.lastTime < SHORTEST_PAUSE_MS;
    this.lastTime = performance.now();
    if (isHurried || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const changes = [...scene.cells].map(([identity, [{ datum }]]): Change => {
      const own = scene.moment.touches.filter((touch) => overlaps(touch, datum.extent));
      return {
        identity,
        before: before.get(identity),
        now: this.texts.get(identity)!,
        wasRead: own.some(({ isWrite }) => !isWrite),
        wasWritten: own.some(({ isWrite }) => isWrite),
      };
    });
    const moves = movesAmong(changes);
    const drawn = (identity: string): Drawn[] => scene.cells.get(identity)!;
    for (const { from, to } of moves) this.fly(drawn(from)[0].element, drawn(to)[0].element);
    const rest = changes.filter(
      (change) => hasChanged(change) && !moves.some(({ to }) => to === change.identity),
    );
    if (rest.length <= MOST_FLASHES)
      for (const { element } of rest.flatMap(({ identity }) => drawn(identity)))
        this.running.push(element.animate({ boxShadow: ['0 0 0 3px #f90', 'none'] }, FLIGHT_MS));
  }

  /** Values going right pass above those going left, so the two of a swap never collide. */
  private fly(source: HTMLElement, target: HTMLElement): void {
    if (!isInSight(source) || !isInSight(target)) return;
    const from = this.arrows.boxOf(source);
    const to = this.arrows.boxOf(target);
    const ghost = target.cloneNode(true) as HTMLElement;
    ghost.classList.toggle('bar', !!target.closest('[data-look="bars"]'));
    Object.assign(ghost.style, {
      left: `${to.left}px`,
      top: `${to.top}px`,
      width: `${to.right - to.left}px`,
      height: `${to.bottom - to.top}px`,
    });
    this.element.append(ghost);
    const x = from.middle.x - to.middle.x;
    const y = from.bottom - to.bottom;
    const rise = (x > 0 ? 1 : -1) * RISE_EM * this.arrows.em;
    const timing = { duration: FLIGHT_MS, easing: 'ease-in-out' };
    const flight = ghost.animate(
      { translate: [`${x}px ${y}px`, `${x / 2}px ${y / 2 + rise}px`, '0 0'] },
      timing,
    );
    flight.addEventListener('finish', () => ghost.remove());
    this.running.push(flight, target.animate({ opacity: [0.15, 0.15] }, timing));
  }
}
