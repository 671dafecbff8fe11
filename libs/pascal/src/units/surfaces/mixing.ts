import { type Box, type Color, Graph, Surface, clWhite, intersection } from 'pc2005/graphabc';

type Mixer = (source: Color, target: Color) => Color;

const PEN_COPY = 4;
/** What a drawing has not touched on a scratch sheet has this colour. */
const UNTOUCHED: Color = 0xfc02fb;

/** As `TPenMode` numbers them. */
const PEN_MIXERS: readonly Mixer[] = [
  () => 0,
  () => clWhite,
  (_, target) => target,
  (_, target) => ~target,
  (pen) => pen,
  (pen) => ~pen,
  (pen, target) => pen | ~target,
  (pen, target) => pen & ~target,
  (pen, target) => ~pen | target,
  (pen, target) => ~pen & target,
  (pen, target) => pen | target,
  (pen, target) => ~(pen | target),
  (pen, target) => pen & target,
  (pen, target) => ~(pen & target),
  (pen, target) => pen ^ target,
  (pen, target) => ~(pen ^ target),
];

/** By Windows' numbers for them. */
const COPY_MIXERS: Readonly<Record<number, Mixer>> = {
  0x8800c6: (source, target) => source & target,
  0xee0086: (source, target) => source | target,
  0x660046: (source, target) => source ^ target,
  0x330008: (source) => ~source,
};

/** The mode of the pen that was last taken up. */
export class PenMode {
  mode = PEN_COPY;
}

function mixInto(target: Surface, sheet: Surface, box: Box, mixer: Mixer, left = 0, top = 0): void {
  for (let y = box.top; y < box.bottom; y++)
    for (let x = box.left; x < box.right; x++) {
      const color = sheet.get(x - left, y - top);
      if (color !== UNTOUCHED) target.set(x, y, mixer(color, target.get(x, y)) & clWhite);
    }
}

/** The figure is drawn apart and then mixed in, so that no pixel is mixed twice and a second drawing undoes the first. */
export function drawInMode(graph: Graph, mode: number, draw: (graph: Graph) => void): void {
  if (mode === PEN_COPY || !PEN_MIXERS[mode]) return draw(graph);
  const { pen, brush, position, surface } = graph;
  const sheet = Object.assign(new Graph(surface.width, surface.height), { pen, brush, position });
  sheet.ClearWindow(UNTOUCHED);
  sheet.surface.takeChanges();
  draw(sheet);
  graph.position = sheet.position;
  const touched = sheet.surface.takeChanges();
  if (touched) mixInto(surface, sheet.surface, touched, PEN_MIXERS[mode]);
}

export function copyInMode(target: Surface, to: Box, source: Surface, from: Box, mode: number): void {
  if (!COPY_MIXERS[mode]) return target.blit(source, from, to);
  const covered = {
    left: Math.min(to.left, to.right + 1),
    top: Math.min(to.top, to.bottom + 1),
    right: Math.max(to.right, to.left + 1),
    bottom: Math.max(to.bottom, to.top + 1),
  };
  const seen = intersection(covered, target.bounds);
  const { left, top, right, bottom } = seen;
  if (left >= right || top >= bottom) return;
  const sheet = new Surface(right - left, bottom - top);
  sheet.fill(0, 0, sheet.width, sheet.height, UNTOUCHED);
  sheet.blit(source, from, {
    left: to.left - left,
    top: to.top - top,
    right: to.right - left,
    bottom: to.bottom - top,
  });
  mixInto(target, sheet, seen, COPY_MIXERS[mode], left, top);
}
