import type { Box, Point } from 'pc2005/graphabc';
import type { Screen } from './screen.ts';

/** Points are the picture's pixels. */
export interface Gestures {
  /** `reach` is how many of them a finger may miss by. */
  onTap(point: Point, reach: number): void;
  /** With one of these two a finger draws or swipes; without, it moves an enlarged picture. */
  readonly drag?: { start(point: Point): void; move(point: Point): void; end(point: Point): void };
  onSwipe?(way: 'Left' | 'Right' | 'Up' | 'Down'): void;
}

/** In CSS pixels. */
const TAP_SLOP = 10;
const SWIPE_LENGTH = 24;
const FINGER_REACH = 16;
const MOST_ZOOM = 4;

const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

/** The target under a point or else nearest to it within reach, and its own pixel that is nearest. */
export function nearestTarget<Target extends { readonly box: Box }>(
  targets: readonly Target[],
  point: Point,
  reach: number,
): [Target, Point] | undefined {
  const pixelOf = ({ left, top, right, bottom }: Box): Point => ({
    x: Math.min(Math.max(point.x, left), right - 1),
    y: Math.min(Math.max(point.y, top), bottom - 1),
  });
  return targets
    .map((target): [Target, Point] => [target, pixelOf(target.box)])
    .filter(([, pixel]) => distance(point, pixel) <= reach)
    .sort(([, first], [, second]) => distance(point, first) - distance(point, second))[0];
}

/** Otherwise the browser would follow a tap with a mouse's click, and move the focus. */
function preventClick(touchEnd: Event): void {
  if (touchEnd.cancelable) touchEnd.preventDefault();
}

function wayOf(from: Point, to: Point): 'Left' | 'Right' | 'Up' | 'Down' {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x > from.x ? 'Right' : 'Left';
  return to.y > from.y ? 'Down' : 'Up';
}

/** Tells taps, drags and pinches apart. Nothing is reported until it is clear that no second finger is coming. */
export function listenToGestures(screen: Screen, gestures: Gestures): void {
  const { element } = screen;
  const fingers = new Map<number, Point>();
  const pixelAt = ({ x, y }: Point): Point => screen.pixelAt({ clientX: x, clientY: y });
  let origin: Point = { x: 0, y: 0 };
  let kind: 'tap' | 'drag' | 'lens' = 'tap';

  /** Keeps what lay under `from` under `to`. */
  function moveLens(from: Point, to: Point, growth: number): void {
    const { left, top, width, height } = element.getBoundingClientRect();
    const middle = { x: left + width / 2, y: top + height / 2 };
    const { lens } = screen;
    const zoom = Math.min(Math.max(lens.zoom * growth, 1), MOST_ZOOM);
    const shift = (axis: 'x' | 'y'): number =>
      to[axis] - middle[axis] - ((from[axis] - middle[axis] - lens[axis]) * zoom) / lens.zoom;
    screen.look({ zoom, x: shift('x'), y: shift('y') });
  }

  function onDown({ pointerType, pointerId, x, y }: PointerEvent): void {
    if (pointerType !== 'touch') return;
    const [first] = fingers.values();
    if (first && kind === 'drag') gestures.drag?.end(pixelAt(first));
    kind = first ? 'lens' : 'tap';
    origin = { x, y };
    fingers.set(pointerId, origin);
  }

  function onMove({ pointerId, x, y }: PointerEvent): void {
    const before = fingers.get(pointerId);
    if (!before) return;
    const now = { x, y };
    const other = [...fingers.values()].find((finger) => finger !== before);
    fingers.set(pointerId, now);
    if (kind === 'tap' && distance(origin, now) > (gestures.onSwipe ? SWIPE_LENGTH : TAP_SLOP)) {
      kind = gestures.drag || gestures.onSwipe ? 'drag' : 'lens';
      gestures.drag?.start(pixelAt(origin));
    }
    const between = (finger: Point): Point => ({
      x: (finger.x + other!.x) / 2,
      y: (finger.y + other!.y) / 2,
    });
    if (other) moveLens(between(before), between(now), distance(now, other) / (distance(before, other) || 1));
    else if (kind === 'lens') moveLens(before, now, 1);
    else if (kind === 'drag') gestures.drag?.move(pixelAt(now));
  }

  function onEnd({ pointerId, type }: PointerEvent): void {
    const last = fingers.get(pointerId);
    if (!last) return;
    fingers.delete(pointerId);
    if (kind === 'drag') gestures.drag?.end(pixelAt(last));
    if (type === 'pointercancel') return;
    if (kind === 'drag') gestures.onSwipe?.(wayOf(origin, last));
    const reach = (FINGER_REACH * screen.canvas.width) / screen.canvas.clientWidth;
    if (kind === 'tap') gestures.onTap(pixelAt(origin), reach);
  }

  element.style.touchAction = 'none';
  element.addEventListener('pointerdown', onDown);
  element.addEventListener('pointermove', onMove);
  element.addEventListener('pointerup', onEnd);
  element.addEventListener('pointercancel', onEnd);
  // On the target itself: a tap may take a button off the page, and then its end comes no further.
  element.addEventListener('touchstart', ({ target }) => target!.addEventListener('touchend', preventClick), {
    passive: true,
  });
}
