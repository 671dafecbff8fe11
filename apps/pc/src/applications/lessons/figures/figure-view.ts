import { phrase } from 'pc2005/base';
import { type Box, type Scene } from 'pc2005/lessons';
import { icon } from '../../../art/icons.ts';
import { rareIcon } from '../../../art/rare-icons.ts';
import { button, h, setWords, symbolButton } from '../../../kit/dom.ts';
import './figures.css';
import { drawShape, svg } from './shapes.ts';

/** Room for the outermost strokes, which lie across the scene's edge. */
const MARGIN = 2;
const SLIDE_MS = 180;
const BACK = phrase('Предыдущий шаг рисунка', "The figure's previous step");
const FORWARD = phrase('Следующий шаг рисунка', "The figure's next step");
const RESTART = phrase('Рисунок сначала', 'Reset the figure');

const boxesOf = ({ shapes }: Scene): Box[] => shapes.filter((shape) => shape.kind === 'box');

/** Shows a scene, and those that the reader's touches lead to. */
export class FigureView {
  private readonly picture = svg('svg', { 'text-anchor': 'middle' });
  private readonly caption = h('p', { role: 'status' });
  private readonly reading = h('p', { class: 'figure-reading', 'aria-hidden': 'true' });
  private readonly counter = h('span');
  // These two have no tooltips, which would cover the caption.
  private readonly back = button(icon(rareIcon('back')), () => this.step(-1), { 'aria-label': BACK });
  private readonly forward = button(icon(rareIcon('forward')), () => this.step(1), { 'aria-label': FORWARD });
  private readonly restart = symbolButton(icon('tools/undo'), RESTART, () => this.show(this.first));
  private readonly controls = h(
    'div',
    { class: 'figure-controls' },
    this.back,
    this.counter,
    this.forward,
    this.restart,
  );
  readonly element = h(
    'figure',
    { class: 'figure' },
    this.picture,
    this.reading,
    this.controls,
    this.caption,
  );
  private scene: Scene;

  constructor(private readonly first: Scene) {
    this.scene = first;
    for (const type of ['pointermove', 'pointerdown'] as const)
      this.picture.addEventListener(type, (event) => this.probe(event));
    this.show(first);
  }

  show(scene: Scene): void {
    const before = boxesOf(this.scene);
    const { width, height, shapes, description, caption, steps } = (this.scene = scene);
    const isTouchable = boxesOf(scene).some(({ touch }) => touch);
    const fullWidth = width + 2 * MARGIN;
    this.picture.setAttribute('viewBox', `${-MARGIN} ${-MARGIN} ${fullWidth} ${height + 2 * MARGIN}`);
    this.picture.style.setProperty('--width', String(fullWidth));
    this.picture.setAttribute('role', isTouchable ? 'group' : 'img');
    setWords(this.picture, description, 'aria-label');
    this.picture.replaceChildren(
      ...shapes.map((shape) => (shape.kind === 'box' ? this.drawBox(shape, before) : drawShape(shape))),
    );
    setWords(this.caption, caption ?? '');
    this.reading.hidden = !scene.probe;
    this.controls.hidden = !steps && !isTouchable;
    this.back.hidden = this.counter.hidden = this.forward.hidden = !steps;
    if (!steps) return;
    this.counter.textContent = `${steps.at + 1} / ${steps.count}`;
    // A disabled button would drop the focus.
    this.back.ariaDisabled = steps.at === 0 ? 'true' : null;
    this.forward.ariaDisabled = steps.at === steps.count - 1 ? 'true' : null;
  }

  private drawBox(box: Box, before: readonly Box[]): SVGElement {
    const element = drawShape(box);
    const old = before.find(({ id }) => id !== undefined && id === box.id) ?? box;
    if ((old.x !== box.x || old.y !== box.y) && !matchMedia('(prefers-reduced-motion: reduce)').matches)
      element.animate({ translate: [`${old.x - box.x}px ${old.y - box.y}px`, '0 0'] }, SLIDE_MS);
    if (!box.touch) return element;
    element.addEventListener('click', () => this.touch(box));
    element.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      this.touch(box);
    });
    return element;
  }

  /** The focus stays on the same tile, or failing that in the same place. */
  private touch(box: Box): void {
    this.show(box.touch!.next());
    const touchable = boxesOf(this.scene).filter(({ touch }) => touch);
    const same = touchable.findIndex(({ id, x, y }) => (id ? id === box.id : x === box.x && y === box.y));
    const controls = this.picture.querySelectorAll<SVGElement>('[tabindex]');
    controls[Math.max(same, 0)]?.focus({ preventScroll: true });
  }

  private step(by: number): void {
    const { at, count, to } = this.scene.steps!;
    if (at + by >= 0 && at + by < count) this.show(to(at + by));
  }

  private probe({ clientX, clientY }: PointerEvent): void {
    if (!this.scene.probe) return;
    const point = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM()!.inverse());
    this.reading.textContent = this.scene.probe(point) ?? '';
  }
}
