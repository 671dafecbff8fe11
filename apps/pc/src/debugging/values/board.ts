import type { Datum } from 'pc2005/pascal';
import { h } from '../../kit/dom.ts';
import { Arrows, type Curve, curveTo, detourTo, isInSight, isLevel, routeBy } from './arrows.ts';
import { datumAt } from './cell.ts';
import { Flights } from './flights.ts';
import { followLights } from './following.ts';
import { Choices, type Moment, type Pointing, Scene } from './scene.ts';
import './values.css';

const BESIDE_MARKER_EM = 0.65;
/** From the edge of a part to the lane that arrows take along its margin. */
const LANE_EM = 0.25;
/** An arrow that touched the triangle which unfolds a value would seem to end in it. */
const BESIDE_FOLD_EM = 0.5;

/** Fills the board. `room` is its width in em. */
export type Painter = (scene: Scene, room: number) => void;

/** What values are drawn on. It keeps arrows and moving values above them, and draws again when its width changes. */
export class Board {
  readonly choices = new Choices();
  readonly element: HTMLElement;
  private readonly arrows = new Arrows();
  private readonly flights = new Flights(this.arrows);
  private shown?: { moment: Moment; paint: Painter };
  private scene?: Scene;
  private room = 0;

  constructor(content: HTMLElement, onAsk?: (datum: Datum) => void, signal?: AbortSignal) {
    // It is one em wide, so it also tells when the type has changed its size.
    const ruler = h('div', { class: 'ruler' });
    this.element = h(
      'div',
      { class: 'value-board', 'data-still': !onAsk },
      content,
      this.arrows.element,
      this.flights.element,
      ruler,
    );
    // Drawing changes the height, which an observer's own callback may not do.
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    resizes.observe(this.element);
    resizes.observe(ruler);
    signal?.addEventListener('abort', () => resizes.disconnect());
    this.element.addEventListener('scroll', () => this.followScroll(), { capture: true });
    this.element.addEventListener('click', ({ target }) => {
      const datum = datumAt(target);
      if (datum) onAsk?.(datum);
    });
  }

  show(moment: Moment, paint: Painter): void {
    this.shown = { moment, paint };
    this.draw();
  }

  private fit(): void {
    if (this.measure() !== this.room) this.draw();
    else this.followScroll();
    followLights(this.element);
  }

  private measure(): number {
    const width = this.element.clientWidth;
    return width && width / this.arrows.em;
  }

  /** Out of sight it draws nothing, and catches up when it is next given a width. */
  private draw(): void {
    this.room = this.measure();
    if (!this.shown || this.room === 0) return;
    const { moment, paint } = this.shown;
    const scene = new Scene(moment, this.choices, () => this.draw());
    this.shown = { paint, moment: { ...moment, isNew: false } };
    paint(scene, this.room);
    scene.finish();
    if (moment.isNew) {
      followLights(this.element);
      for (const work of scene.afterFollowing) work();
    }
    this.scene = scene;
    this.drawArrows();
    this.flights.show(scene);
  }

  private followScroll(): void {
    for (const follow of this.scene?.afterScroll ?? []) follow();
    this.drawArrows();
  }

  private drawArrows(): void {
    const { scene } = this;
    this.arrows.draw(scene?.pointings.flatMap((pointing) => this.curvesOf(pointing, scene)) ?? []);
  }

  /** To the variable itself if it is drawn, or else to the nearest of its owners that is. */
  private curvesOf({ from, to }: Pointing, scene: Scene): Curve[] {
    const own = from.closest('.entry')!;
    const target = to.map((datum) => scene.elementOf(datum, own)).findLast((element) => element);
    if (!target || !isInSight(from) || !isInSight(target)) return [];
    const heading = target.closest('.entry[data-wide] > .entry-head');
    if (heading && own.matches('[data-wide]')) return [this.alongMargin(from.parentElement!, heading)];
    const { em } = this.arrows;
    const { left, middle } = this.arrows.boxOf(from);
    const start = { x: left + em / 2, y: middle.y };
    const box = this.arrows.boxOf(target);
    // The middle of a cell's edge is its marker's.
    return [
      isLevel(start, box, em) ? detourTo(start, box, em) : curveTo(start, box, em, BESIDE_MARKER_EM * em),
    ];
  }

  /** From one whole line to another, by a way that crosses nothing. */
  private alongMargin(from: Element, to: Element): Curve {
    const { arrows } = this;
    const lane = arrows.boxOf(from.closest('.value-part') ?? this.element).left + LANE_EM * arrows.em;
    const start = arrows.boxOf(from);
    const end = arrows.boxOf(to);
    // The calls may stand beside the data.
    const x = end.left > lane ? end.left : arrows.boxOf(to.lastElementChild!).right;
    return routeBy({ x: start.left - BESIDE_FOLD_EM * arrows.em, y: start.middle.y }, lane, {
      x,
      y: end.middle.y,
    });
  }
}
