import type { Box, Point, Surface } from 'pc2005/graphabc';
import { isTouch } from '../kit/device.ts';
import { h } from '../kit/dom.ts';
import './screen.css';

/** How far a picture is enlarged, and how far its middle is from the screen's, in CSS pixels. */
export interface Lens extends Point {
  readonly zoom: number;
}

const NO_LENS: Lens = { zoom: 1, x: 0, y: 0 };

/** Shows a framebuffer with a whole number of device pixels for each of its own, so it stays crisp at any zoom. */
export class Screen {
  readonly canvas = h('canvas', { width: 1, height: 1, 'aria-hidden': 'true' });
  readonly picture = h('div', { class: 'screen-picture' }, this.canvas);
  readonly element = h('div', { class: 'screen' }, this.picture);
  lens = NO_LENS;
  private part?: Box;
  private readonly context = this.canvas.getContext('2d', { alpha: false })!;
  private readonly lifetime = new AbortController();
  private shown?: { surface: Surface; image: ImageData };

  /** A screen that `fills` takes the room it is given; any other asks for its natural size. */
  constructor(private readonly fills = false) {
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.element);
    this.lifetime.signal.addEventListener('abort', () => observer.disconnect());
    this.followPixelRatio();
  }

  dispose(): void {
    this.lifetime.abort();
  }

  show(surface: Surface): void {
    const { canvas } = this;
    const changes = surface.takeChanges();
    const isNew = this.shown?.surface !== surface;
    if (!this.shown || isNew) this.shown = { surface, image: new ImageData(surface.rgba, surface.width) };
    if (canvas.width !== surface.width || canvas.height !== surface.height) {
      Object.assign(canvas, { width: surface.width, height: surface.height });
      this.resize();
    }
    const box = isNew ? surface.bounds : changes;
    if (box)
      this.context.putImageData(
        this.shown.image,
        0,
        0,
        box.left,
        box.top,
        box.right - box.left,
        box.bottom - box.top,
      );
  }

  /** Fills the screen with one rectangle of the picture, or with all of it again. */
  showPart(part: Box | undefined): void {
    if (part === this.part) return;
    this.part = part;
    this.look(NO_LENS);
  }

  look(lens: Lens): void {
    this.lens = lens;
    this.fit();
  }

  /** Moves an enlarged picture just far enough to show a pixel, and `margin` more round it. */
  reveal(pixel: Point, margin: number): void {
    const { canvas, lens } = this;
    if (lens.zoom === 1) return;
    const room = this.element.getBoundingClientRect();
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = width / canvas.width;
    const shift = (at: number, least: number, most: number): number =>
      Math.max(least + margin * scale - at, 0) + Math.min(most - margin * scale - at, 0);
    this.look({
      zoom: lens.zoom,
      x: lens.x + shift(left + pixel.x * scale, room.left, room.right),
      y: lens.y + shift(top + pixel.y * scale, room.top, room.bottom),
    });
  }

  pixelAt({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) * this.canvas.width) / width),
      y: Math.floor(((clientY - top) * this.canvas.height) / height),
    };
  }

  private resize(): void {
    if (!this.fills) {
      const { width, height } = this.canvas;
      const room = Math.min((innerWidth - 10) / width, (innerHeight - 100) / height) * devicePixelRatio;
      const scale = Math.max(Math.min(Math.round(devicePixelRatio), Math.floor(room)), 1);
      this.setSize(this.element, scale, Math.ceil);
    }
    this.fit();
  }

  private fit(): void {
    const { width, height } = this.element.getBoundingClientRect();
    if (width === 0) return;
    const { canvas, part, lens } = this;
    const { left, top, right, bottom } = part ?? {
      left: 0,
      top: 0,
      right: canvas.width,
      bottom: canvas.height,
    };
    const room = Math.min(width / (right - left), height / (bottom - top)) * devicePixelRatio + 1e-4;
    // A phone's pixels are too small to show unevenness, and its screen too small to waste.
    const isPhone = isTouch() && (devicePixelRatio >= 2 || !!part);
    const scale = (isPhone ? room : Math.floor(room) || room) * lens.zoom;
    canvas.classList.toggle('shrunk', scale < 1);
    this.setSize(this.picture, scale);
    const pixel = scale / devicePixelRatio;
    const within = (shift: number, excess: number): number =>
      excess > 1 ? Math.min(Math.max(shift, -excess / 2), excess / 2) : 0;
    const x = within(lens.x, (right - left) * pixel - width);
    const y = within(lens.y, (bottom - top) * pixel - height);
    this.lens = { zoom: lens.zoom, x, y };
    const cuts = [top, canvas.width - right, canvas.height - bottom, left].map((cut) => cut * pixel);
    Object.assign(this.picture.style, {
      margin: cuts.map((cut) => `${-cut}px`).join(' '),
      clipPath: part ? `inset(${cuts.join('px ')}px)` : '',
      left: `${x}px`,
      top: `${y}px`,
    });
  }

  private setSize({ style }: HTMLElement, scale: number, round = (length: number): number => length): void {
    style.width = `${round((this.canvas.width * scale) / devicePixelRatio)}px`;
    style.height = `${round((this.canvas.height * scale) / devicePixelRatio)}px`;
  }

  private followPixelRatio(): void {
    const onChange = (): void => {
      this.resize();
      this.followPixelRatio();
    };
    const { signal } = this.lifetime;
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal,
    });
  }
}
