import { type Box, type Point, boxAt } from './boxes.ts';

const SVG = 'http://www.w3.org/2000/svg';
const HEAD_EM = 0.55;
const HEAD_SPREAD = 0.45;

/** Cubic curves end to end: a start, and then two controls and an end for each. */
export type Curve = readonly Point[];

const shifted = ({ x, y }: Point, right: number, down: number): Point => ({
  x: x + right,
  y: y + down,
});

function pathOf(data: string, className: string): SVGPathElement {
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', data);
  path.setAttribute('class', className);
  return path;
}

const written = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A clear sheet over its parent, for arrows between the things in it. */
export class Arrows {
  readonly element = document.createElementNS(SVG, 'svg');

  constructor() {
    this.element.setAttribute('class', 'arrows');
    this.element.setAttribute('aria-hidden', 'true');
  }

  get em(): number {
    return parseFloat(getComputedStyle(this.element).fontSize);
  }

  boxOf(element: Element): Box {
    const origin = this.element.getBoundingClientRect();
    const own = element.getBoundingClientRect();
    return boxAt({ x: own.x - origin.x, y: own.y - origin.y }, own);
  }

  draw(curves: readonly Curve[]): void {
    if (curves.length === 0) return this.element.replaceChildren();
    const size = HEAD_EM * this.em;
    const paths = curves.flatMap(([start, ...rest]) => {
      const [second, end] = rest.slice(-2);
      const angle = Math.atan2(second.y - end.y, second.x - end.x);
      const barb = (turn: number): string =>
        written(shifted(end, size * Math.cos(angle + turn), size * Math.sin(angle + turn)));
      return [
        pathOf(`M${written(start)}C${rest.slice(0, -1).map(written).join(' ')} ${barb(0)}`, 'shaft'),
        pathOf(`M${written(end)}L${barb(HEAD_SPREAD)}L${barb(0)}L${barb(-HEAD_SPREAD)}Z`, 'head'),
      ];
    });
    this.element.replaceChildren(...paths);
  }
}

/** Whether its middle has not been scrolled out of the part of the board that holds it. */
export function isInSight(element: Element): boolean {
  const holder = element.parentElement?.closest('.heap, .value-part');
  if (!holder) return true;
  const { x, y, width, height } = element.getBoundingClientRect();
  const { left, top, right, bottom } = holder.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  return middle.x > left && middle.x < right && middle.y > top && middle.y < bottom && isInSight(holder);
}

export function isLevel({ y }: Point, { top, bottom }: Box, em: number): boolean {
  return y > top - em / 2 && y < bottom + em / 2;
}

/** From a point to the side of a box that faces it, `aside` from the straightest way. */
export function curveTo(start: Point, box: Box, em: number, aside = 0): Curve {
  const { middle } = box;
  if (isLevel(start, box, em)) {
    const y = Math.min(Math.max(start.y + aside, box.top), box.bottom);
    const end = { x: start.x < middle.x ? box.left : box.right, y };
    const reach = (end.x - start.x) / 2;
    return [start, shifted(start, reach / 2, aside), shifted(end, -reach, 0), end];
  }
  const end = { x: middle.x + aside, y: start.y < middle.y ? box.top : box.bottom };
  const reach = (end.y - start.y) / 2;
  return [start, shifted(start, 0, reach), shifted(end, aside, -reach), end];
}

/** Along a row, round below whatever lies between. */
export function detourTo(start: Point, box: Box, em: number): Curve {
  const end = { x: box.middle.x + (Math.sign(start.x - box.middle.x) * em) / 2, y: box.bottom };
  const depth = 1.5 * em;
  return [start, { x: start.x, y: box.bottom + depth }, shifted(end, 0, depth), end];
}

/** Across to an upright lane, along it, and across again. */
export function routeBy(start: Point, lane: number, end: Point): Curve {
  const [first, second] = [start, end].map(({ y }) => ({ x: lane, y }));
  return [start, start, first, first, first, second, second, second, second, end];
}
