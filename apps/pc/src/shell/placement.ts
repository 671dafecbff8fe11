import { isCompact } from '../kit/device.ts';
import { h } from '../kit/dom.ts';
import { onDrag } from '../kit/drag.ts';
import { clamp } from '../kit/place.ts';

type Size = readonly [width: number, height: number];

/** How much of a title bar always stays within reach. */
const GRIP = 60;
const CASCADE = 28;
/** A new window stands a little above the middle. */
const HEIGHT_SHARE = 0.4;
const LEAST_SIZE: Size = [300, 200];
const EDGES = ['n', 's', 'e', 'w', 'nw', 'ne', 'sw', 'se'];

/**
 * Where a window stands. It remembers where its user put it, and goes back there whenever the desktop has room,
 * so a browser that was narrow for a while leaves no trace.
 */
export class Placement {
  /** Its content adapts, so it may be dragged smaller than it fitted at first. */
  mayShrink = false;
  private wish?: { left: number; top: number };
  /** The desktop's size when the window was last put on it. */
  private room = '';

  constructor(
    private readonly element: HTMLElement,
    private readonly area: HTMLElement,
    /** Each further window stands a little lower, so that none hides another. */
    private readonly rank: number,
    private least = LEAST_SIZE,
  ) {}

  /** Whether it has a place of its own: it neither is hidden nor fills the desktop. */
  private get floats(): boolean {
    const { element } = this;
    return !element.hidden && !element.matches('.maximised') && (!isCompact() || element.matches('.dialog'));
  }

  centre(): void {
    this.wish = undefined;
    this.fit();
  }

  /** Brings the whole window onto the desktop, as far as it fits. */
  fit(): void {
    const { element, area, wish } = this;
    this.room = this.floats ? this.roomNow() : '';
    if (!this.floats) return;
    // Its own place limits the width of a window that fits its text.
    element.style.left = '0';
    const spareX = area.clientWidth - element.offsetWidth;
    const spareY = area.clientHeight - element.offsetHeight;
    const offset = this.rank * CASCADE;
    this.put(
      clamp(wish?.left ?? spareX / 2 + offset, 0, spareX),
      clamp(wish?.top ?? spareY * HEIGHT_SHARE + offset, 0, spareY),
    );
  }

  /** For a window that has grown: it moves no further than it must to stay on the desktop. */
  keepInside(): void {
    if (this.floats) this.wish = { left: this.element.offsetLeft, top: this.element.offsetTop };
    this.fit();
  }

  /** For a window that comes back: it stays where it was, unless the desktop has changed meanwhile. */
  refit(): void {
    if (this.room !== this.roomNow()) this.fit();
  }

  resize([width, height]: Size): void {
    this.element.classList.add('resizable');
    Object.assign(this.element.style, { width: `${width}px`, height: `${height}px` });
  }

  /** Moves off something that must stay in sight, to its right, if the desktop has room there. */
  keepClearOf(other: Element): void {
    const { element, area } = this;
    const [own, kept] = [element, other].map((each) => each.getBoundingClientRect());
    const left = Math.ceil(kept.right - area.getBoundingClientRect().left);
    const room = area.clientWidth - left;
    const isOver = own.left < kept.right && own.right > kept.left;
    if (!this.floats || !isOver || room < this.least[0]) return;
    this.resize([Math.min(own.width, room), own.height]);
    this.moveTo(left, element.offsetTop);
  }

  dragBy(titleBar: HTMLElement): void {
    const { element, area } = this;
    onDrag(titleBar, ({ target }) => {
      if (!this.floats || (target as Element).closest('button')) return undefined;
      const { offsetLeft, offsetTop, offsetWidth } = element;
      return {
        move: (right, down) =>
          this.moveTo(
            clamp(offsetLeft + right, GRIP * 2 - offsetWidth, area.clientWidth - GRIP),
            clamp(offsetTop + down, 0, area.clientHeight - GRIP / 2),
          ),
      };
    });
  }

  /** The strips along the frame that resize it. */
  createEdges(): HTMLElement[] {
    return EDGES.map((edge) => {
      const handle = h('div', { class: `edge ${edge}`, style: `cursor: ${edge}-resize` });
      handle.addEventListener('mousedown', (event) => event.preventDefault());
      onDrag(handle, () => ({ move: this.resizerFor(edge) }));
      return handle;
    });
  }

  private resizerFor(edge: string): (right: number, down: number) => void {
    const { element, area } = this;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = element;
    // A window that fitted its content has no use for less.
    if (!element.matches('.resizable')) {
      const [width, height] = this.mayShrink ? LEAST_SIZE : [Infinity, Infinity];
      this.least = [Math.min(offsetWidth, width), Math.min(offsetHeight, height)];
    }
    const [leastWidth, leastHeight] = this.least;
    const endX = offsetLeft + offsetWidth;
    const endY = offsetTop + offsetHeight;
    return (right, down) => {
      const left = edge.includes('w') ? clamp(offsetLeft + right, 0, endX - leastWidth) : offsetLeft;
      const top = edge.includes('n') ? clamp(offsetTop + down, 0, endY - leastHeight) : offsetTop;
      const newEndX = edge.includes('e') ? clamp(endX + right, left + leastWidth, area.clientWidth) : endX;
      const newEndY = edge.includes('s') ? clamp(endY + down, top + leastHeight, area.clientHeight) : endY;
      this.resize([newEndX - left, newEndY - top]);
      this.moveTo(left, top);
    };
  }

  private roomNow(): string {
    return `${this.area.clientWidth} ${this.area.clientHeight}`;
  }

  private moveTo(left: number, top: number): void {
    this.wish = { left, top };
    this.put(left, top);
  }

  private put(left: number, top: number): void {
    Object.assign(this.element.style, { left: `${left}px`, top: `${top}px` });
  }
}
