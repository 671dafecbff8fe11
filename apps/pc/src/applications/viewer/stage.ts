import { phrase } from 'pc2005/base';
import { h, setWords } from '../../kit/dom.ts';
import type { Words } from '../../kit/language.ts';
import { LEAST_ZOOM, MOST_ZOOM, fittedZoom, settledZoom, steppedZoom } from './zoom.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the picture's own top left corner is after each quarter of a turn. */
const CORNERS = [
  { left: '0', top: '0' },
  { left: '100%', top: '0' },
  { left: '100%', top: '100%' },
  { left: '0', top: '100%' },
];
const TURNS = CORNERS.length;
/** A touchpad sends many small turns of the wheel for one notch of a mouse's. */
const WHEEL_NOTCH = 50;
const PAN_STEP = 40;

/** Shows a picture zoomed and turned. One pointer pans it, and two pinch. */
export class Stage {
  readonly element = h('div', {
    class: 'picture-stage sunken',
    role: 'group',
    tabindex: 0,
    'aria-label': phrase('Рисунок', 'Picture'),
  });
  picture?: HTMLImageElement;
  /** Absent while the picture fits the window. */
  private chosenZoom?: number;
  private turns = 0;
  private wheel = 0;
  private readonly mount = h('div', { class: 'picture-mount' });
  private readonly message = h('p', { role: 'status' });
  private readonly pointers = new Map<number, Point>();

  constructor(
    signal: AbortSignal,
    private readonly onChange: () => void,
  ) {
    const { element } = this;
    element.append(this.mount, this.message);
    element.addEventListener('pointerdown', ({ pointerId, x, y, button, offsetX, offsetY, target }) => {
      const isOnScrollBar =
        target === element && (offsetX >= element.clientWidth || offsetY >= element.clientHeight);
      if (button !== 0 || isOnScrollBar) return;
      this.pointers.set(pointerId, { x, y });
      element.setPointerCapture(pointerId);
    });
    element.addEventListener('pointermove', (event) => this.onMove(event));
    element.addEventListener('lostpointercapture', ({ pointerId }) => {
      if (this.pointers.size === 2) this.setZoom(settledZoom(this.zoom), this.span().centre);
      this.pointers.delete(pointerId);
    });
    element.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    const resizes = new ResizeObserver(() => this.layOut());
    resizes.observe(element, { box: 'border-box' });
    signal.addEventListener('abort', () => resizes.disconnect());
  }

  get isFitted(): boolean {
    return this.chosenZoom === undefined;
  }

  get zoom(): number {
    const { offsetWidth, offsetHeight, clientLeft } = this.element;
    const room = { width: offsetWidth - 2 * clientLeft, height: offsetHeight - 2 * clientLeft };
    return this.chosenZoom ?? fittedZoom(this.turnedSize(), room);
  }

  get isTooWide(): boolean {
    return !this.isFitted && this.element.scrollWidth > this.element.clientWidth;
  }

  pan(direction: 1 | -1): void {
    this.element.scrollBy(direction * PAN_STEP, 0);
  }

  show(picture: HTMLImageElement, keepsView: boolean): void {
    this.picture = picture;
    this.mount.replaceChildren(picture);
    setWords(this.message, '');
    if (!keepsView) {
      this.turns = 0;
      this.chosenZoom = undefined;
    }
    this.layOut();
  }

  tell(words: Words): void {
    this.picture = undefined;
    this.mount.replaceChildren();
    setWords(this.message, words);
    this.layOut();
  }

  /** Without a zoom it fits. What is at `point` stays there. */
  setZoom(zoom: number | undefined, point: Point = this.centre()): void {
    const before = this.mount.getBoundingClientRect();
    this.chosenZoom = zoom;
    this.layOut();
    const after = this.mount.getBoundingClientRect();
    if (!this.picture) return;
    this.element.scrollBy(
      after.left + ((point.x - before.left) * after.width) / before.width - point.x,
      after.top + ((point.y - before.top) * after.height) / before.height - point.y,
    );
  }

  turn(quarters: 1 | -1): void {
    this.turns = (this.turns + quarters + TURNS) % TURNS;
    this.layOut();
  }

  private centre(): Point {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }

  private turnedSize(): { width: number; height: number } {
    const { naturalWidth: width = 1, naturalHeight: height = 1 } = this.picture ?? {};
    return this.turns % 2 === 0 ? { width, height } : { width: height, height: width };
  }

  private layOut(): void {
    const { picture, mount, zoom } = this;
    // On a screen at 125%, a whole zoom is whole in the screen's own pixels.
    const isWhole = Number.isInteger(zoom);
    const scale = isWhole ? Math.max(Math.floor(zoom * devicePixelRatio), 1) / devicePixelRatio : zoom;
    const { width, height } = this.turnedSize();
    this.element.classList.toggle('fitted', this.isFitted);
    mount.hidden = !picture;
    mount.style.width = `${width * scale}px`;
    mount.style.height = `${height * scale}px`;
    if (picture) {
      const corner = CORNERS[this.turns];
      Object.assign(picture.style, {
        width: `${picture.naturalWidth * scale}px`,
        ...corner,
        rotate: `${this.turns / TURNS}turn`,
        imageRendering: zoom >= 1 ? 'pixelated' : 'auto',
      });
    }
    this.onChange();
  }

  private span(): { readonly centre: Point; readonly length: number } {
    const [one, other = one] = this.pointers.values();
    const centre = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    return { centre, length: Math.hypot(one.x - other.x, one.y - other.y) };
  }

  private onMove({ pointerId, x, y }: PointerEvent): void {
    if (!this.pointers.has(pointerId)) return;
    const before = this.span();
    this.pointers.set(pointerId, { x, y });
    const { centre, length } = this.span();
    this.element.scrollBy(before.centre.x - centre.x, before.centre.y - centre.y);
    if (before.length === 0) return;
    this.setZoom(Math.min(Math.max((this.zoom * length) / before.length, LEAST_ZOOM), MOST_ZOOM), centre);
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.wheel += event.deltaY;
    if (Math.abs(this.wheel) < WHEEL_NOTCH) return;
    this.setZoom(steppedZoom(this.zoom, this.wheel < 0 ? 1 : -1), event);
    this.wheel = 0;
  }
}
