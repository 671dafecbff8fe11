import { type Box, type Graph, RGB, bsSolid, clBlack, clGray, clWhite, psSolid } from 'pc2005/graphabc';
import { type Control, type ControlKind, boxOf, colorOf, fontOf, holds, shownCaption } from './control.ts';
import { fill, inset, outline, paintButton, wrap, writeLines } from './paint.ts';

type Painter = (graph: Graph, control: Control, box: Box, focused: boolean) => void;

const FIELD_EDGE = RGB(127, 157, 185);
const SELECTION = RGB(49, 106, 197);
const SHADOW = RGB(172, 168, 153);
const TICK = RGB(33, 161, 33);
const PADDING = 3;

function alignedLeft(graph: Graph, text: string, { left, right }: Box, alignment: number): number {
  const spare = right - left - graph.TextWidth(text);
  return left + ([0, spare, spare >> 1][alignment] ?? 0);
}

const middleTop = (graph: Graph, { top, bottom }: Box): number => (top + bottom - graph.TextHeight()) >> 1;

export function labelLines(graph: Graph, control: Control): string[] {
  return wrap(graph, shownCaption(control), control.wordWrap ? control.width : Infinity);
}

const paintLabel: Painter = (graph, control, box) => {
  if (control.color !== undefined && !control.transparent) fill(graph, box, control.color);
  labelLines(graph, control).forEach((line, row) =>
    writeLines(graph, alignedLeft(graph, line, box, control.alignment), box.top + row * graph.TextHeight(), [
      line,
    ]),
  );
};

const paintImage: Painter = (graph, { picture, stretch, center, transparent, width, height }, box) => {
  if (!picture) return;
  const { surface } = picture;
  const [x, y] = center ? [(surface.width - width) >> 1, (surface.height - height) >> 1] : [0, 0];
  const part = stretch ? surface.bounds : { left: x, top: y, right: x + width, bottom: y + height };
  graph.surface.blit(surface, part, box, transparent ? surface.get(0, surface.height - 1) : undefined);
};

/** What was drawn on a canvas shows over the background; the untouched parts let it through. */
const paintCanvas: Painter = (graph, control, box) => {
  if (control.picture)
    graph.surface.blit(
      control.picture.surface,
      { left: 0, top: 0, right: control.width, bottom: control.height },
      box,
      colorOf(control),
    );
};

function frameField(graph: Graph, control: Control, box: Box): Box {
  fill(graph, box, colorOf(control));
  outline(graph, box, FIELD_EDGE);
  return inset(box, PADDING);
}

/** The rows that fit, and the first of them, scrolled so that row `current` shows. */
export function rowsInView(
  graph: Graph,
  { height }: Control,
  current: number,
): [first: number, count: number] {
  const count = Math.max(Math.floor((height - 2 * PADDING) / graph.TextHeight()), 1);
  return [Math.max(current - count + 1, 0), count];
}

function writeSelected(graph: Graph, left: number, top: number, right: number, text: string): void {
  const { font } = graph;
  fill(graph, { left, top, right, bottom: top + graph.TextHeight() }, SELECTION);
  graph.SetFontColor(clWhite);
  writeLines(graph, left, top, [text]);
  graph.font = font;
}

/** The longest start of a text that fits a width. */
export function fitting(graph: Graph, text: string, width: number): string {
  let length = 0;
  for (let used = 0; length < text.length && (used += graph.TextWidth(text[length])) <= width;) length++;
  return text.slice(0, length);
}

function paintCaret(graph: Graph, left: number, top: number): void {
  fill(graph, { left, top, right: left + 1, bottom: top + graph.TextHeight() }, clBlack);
}

const paintEdit: Painter = (graph, control, box, focused) => {
  const inner = frameField(graph, control, box);
  const width = inner.right - inner.left;
  const text = control.passwordChar ? '*'.repeat(control.caption.length) : control.caption;
  const caret = focused ? Math.min(control.position, text.length) : 0;
  const before = fitting(graph, [...text.slice(0, caret)].reverse().join(''), width).length;
  const shown = fitting(graph, text.slice(caret - before), width);
  const left = alignedLeft(graph, shown, inner, control.alignment);
  const top = Math.min(inner.top + 1, middleTop(graph, box));
  if (focused && control.allSelected) writeSelected(graph, left, top, left + graph.TextWidth(shown), shown);
  else writeLines(graph, left, top, [shown]);
  if (focused) paintCaret(graph, left + graph.TextWidth(shown.slice(0, before)), top);
};

/** Only the paragraphs around the caret are wrapped, so a long memo paints as fast as a short one. */
const paintMemo: Painter = (graph, control, box, focused) => {
  const inner = frameField(graph, control, box);
  const [, count] = rowsInView(graph, control, 0);
  const { caption, position } = control;
  const above = caption
    .slice(Math.max(position - count * 400, 0), position)
    .split('\n')
    .slice(-count)
    .join('\n');
  const rows: { text: string; start: number }[] = [];
  const text = above + caption.slice(position, position + count * 400);
  for (let start = 0; start <= text.length;) {
    const paragraph = text.slice(start, (text.indexOf('\n', start) + 1 || text.length + 1) - 1);
    const fits = fitting(graph, paragraph, inner.right - inner.left) || paragraph.slice(0, 1);
    const row = fits === paragraph ? fits : fits.slice(0, fits.lastIndexOf(' ') + 1 || undefined);
    rows.push({ text: row, start });
    start += row.length + Number(row === paragraph);
  }
  const current = rows.findLastIndex(({ start }) => start <= above.length);
  const [first] = rowsInView(graph, control, current);
  writeLines(
    graph,
    inner.left,
    inner.top,
    rows.slice(first, first + count).map((row) => row.text),
  );
  if (focused)
    paintCaret(
      graph,
      inner.left + graph.TextWidth(text.slice(rows[current].start, above.length)),
      inner.top + (current - first) * graph.TextHeight(),
    );
};

const paintList: Painter = (graph, control, box) => {
  const inner = frameField(graph, control, box);
  const [first, count] = rowsInView(graph, control, control.position);
  control.caption
    .split('\n')
    .slice(first, first + count)
    .forEach((item, row) => {
      const text = fitting(graph, item, inner.right - inner.left);
      const top = inner.top + row * graph.TextHeight();
      if (first + row === control.position) writeSelected(graph, inner.left, top, inner.right, text);
      else writeLines(graph, inner.left, top, [text]);
    });
};

const paintChoice: Painter = (graph, control, box, focused) => {
  const left = box.left;
  const top = (box.top + box.bottom - 13) >> 1;
  Object.assign(graph, {
    pen: { color: RGB(28, 81, 128), width: 1, style: psSolid },
    brush: { color: clWhite, style: bsSolid },
  });
  graph[control.kind === 'radio' ? 'Ellipse' : 'Rectangle'](left, top, left + 13, top + 13);
  Object.assign(graph, {
    pen: { color: TICK, width: 2, style: psSolid },
    brush: { color: TICK, style: bsSolid },
  });
  if (control.checked && control.kind === 'radio') graph.Ellipse(left + 4, top + 4, left + 9, top + 9);
  else if (control.checked)
    graph.Polyline([
      { x: left + 4, y: top + 7 },
      { x: left + 6, y: top + 9 },
      { x: left + 10, y: top + 4 },
    ]);
  writeLines(graph, left + 18, middleTop(graph, box), [shownCaption(control)]);
  if (focused) outline(graph, { ...box, left: left + 16 }, SHADOW);
};

const PAINTERS: Readonly<Record<ControlKind, Painter>> = {
  form: paintCanvas,
  paintbox: paintCanvas,
  image: paintImage,
  label: paintLabel,
  edit: paintEdit,
  memo: paintMemo,
  list: paintList,
  checkbox: paintChoice,
  radio: paintChoice,
  button: (graph, control, box, focused) => paintButton(graph, box, shownCaption(control), focused),
  panel(graph, control, box) {
    fill(graph, box, colorOf(control));
    if (!control.flat) outline(graph, box, SHADOW);
    writeLines(
      graph,
      alignedLeft(graph, shownCaption(control), inset(box, PADDING), control.alignment),
      middleTop(graph, box),
      [shownCaption(control)],
    );
  },
  group(graph, control, box) {
    outline(graph, { ...box, top: box.top + (graph.TextHeight() >> 1) }, SHADOW, 6);
    graph.brush = { color: colorOf(control), style: bsSolid };
    graph.TextOut(box.left + 8, box.top, shownCaption(control));
  },
};

export function paintControl(graph: Graph, control: Control, focused: boolean): void {
  graph.font = holds(control, 'enabled') ? fontOf(control) : { ...fontOf(control), color: clGray };
  PAINTERS[control.kind](graph, control, boxOf(control), focused);
}
