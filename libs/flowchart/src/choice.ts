// A decision with any number of ways out, which hang from a line under it. On paper they may take several rows.
import { type Language, phrase } from 'pc2005/base';
import { type Block, CHARACTER } from './diagram.ts';
import { GAP } from './paper.ts';
import { type Head, type Part, type Parts, type Reach, widest, widthOf } from './parts.ts';
import { type Sheet, type Wire, extended, routed } from './sheet.ts';
import { clipped, wrapText } from './wrap-text.ts';

export interface Way {
  readonly label: string;
  readonly part: Part;
}

/** It reaches as far as its part and its label do. */
interface Arm extends Reach {
  readonly lines: readonly string[];
  readonly part: Part;
}

/** Its first arm is on the axis, and the others stand to the right. */
interface Row {
  readonly arms: { readonly arm: Arm; readonly offset: number }[];
  readonly left: number;
  right: number;
}

const LABEL_LENGTH = 18;
/** More would not fit a page under the largest decision. */
const MOST_LABEL_LINES = 10;

const labelWidth = (lines: readonly string[]): number =>
  (lines.reduce((most, { length }) => Math.max(most, length), 0) + 1) * CHARACTER.width;

const armOf = (lines: readonly string[], part: Part): Arm => ({
  lines,
  part,
  left: part.left,
  right: Math.max(part.right, labelWidth(lines)),
});

/** What its labels need beyond the usual gap above a block. */
const labelsHeight = ({ arms }: Row): number =>
  (arms.reduce((most, { arm }) => Math.max(most, arm.lines.length), 1) - 1) * CHARACTER.height;

function rowsOf(arms: readonly Arm[], greatestRight: number): Row[] {
  const rows: Row[] = [];
  for (const arm of arms) {
    const row = rows.at(-1);
    if (row && row.right + GAP + widthOf(arm) <= greatestRight) {
      row.arms.push({ arm, offset: row.right + GAP + arm.left });
      row.right += GAP + widthOf(arm);
    } else rows.push({ arms: [{ arm, offset: 0 }], left: arm.left, right: arm.right });
  }
  return rows;
}

/** Rows that leave room for a line down each side. An arm that is too wide even alone is set aside. */
function wrappedRows(parts: Parts, half: number, arms: readonly Arm[], room: number): Row[] {
  const { lane, limit } = parts;
  const withLane = (reach: number): number => Math.max(half, reach + lane);
  const setAside = ({ lines, part }: Arm): Arm => armOf(lines, parts.aside(part));
  const labels = arms.reduce((most, { lines }) => Math.max(most, labelWidth(lines)), GAP);
  const narrowed = arms.map((arm) =>
    withLane(arm.left) + withLane(Math.max(arm.right, labels)) > limit ? setAside(arm) : arm,
  );
  const left = withLane(widest(narrowed, 'left'));
  const fitting = narrowed.map((arm) => (left + withLane(arm.right) > limit ? setAside(arm) : arm));
  return rowsOf(fitting, room - left - lane);
}

/** Returns the wires that leave the row. */
function drawRow(sheet: Sheet, row: Row, feed: Wire, x: number): Wire[] {
  const top = sheet.y;
  let bottom = top;
  const ends = row.arms.flatMap(({ arm, offset }) => {
    sheet.y = top;
    sheet.labelBelow(x + offset, arm.lines);
    sheet.y += labelsHeight(row);
    sheet.wires = [extended(routed(feed, x + offset, top), { x: x + offset, y: sheet.y, isPinned: true })];
    arm.part.draw(x + offset);
    bottom = Math.max(bottom, sheet.y);
    return sheet.wires;
  });
  sheet.y = bottom;
  return ends;
}

/** Tells a later sheet what is tested, within `width`. */
function reminderOf({ number, lines }: Block, language: Language, width: number): string {
  const lead = number ? phrase(`из блока ${number}`, `from block ${number}`) : phrase('выбор', 'choice');
  const text = `${lead[language]}: ${lines.join(' ')}`;
  const length = Math.floor(width / CHARACTER.width);
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** `room` is the width that it tries to keep within. */
export function choice(
  parts: Parts,
  { outline, at }: Head,
  ways: readonly Way[],
  room: number,
  language: Language,
): Part {
  const { sheet } = parts;
  const { half } = outline;
  const mostLines = sheet.format.isPaged ? MOST_LABEL_LINES : Infinity;
  const arms = ways.map(({ label, part }) => armOf(clipped(wrapText(label, LABEL_LENGTH), mostLines), part));
  const [whole] = rowsOf(arms, Infinity);
  const isOneRow = Math.max(half, whole.left) + Math.max(half, whole.right) <= room;
  const rows = isOneRow ? [whole] : wrappedRows(parts, half, arms, room);
  const left = widest(rows, 'left');
  const right = widest(rows, 'right');
  const draw = (x: number): void => {
    const decision = sheet.add(outline, x, at, GAP / 2 + labelsHeight(rows[0]));
    let [feed] = sheet.wires;
    const ends: Wire[][] = [];
    for (const [index, row] of rows.entries()) {
      const top = sheet.descend(labelsHeight(row) + (index ? 3 * GAP : 0), index ? GAP : GAP / 2);
      if (index > 0) feed = sheet.relay(feed, reminderOf(decision, language, left + right));
      const own = drawRow(sheet, row, feed, x);
      if (index === 0) feed = routed(feed, x - left - GAP, top);
      if (index < rows.length - 1) sheet.join(own, x + right + GAP);
      ends.push(index < rows.length - 1 ? sheet.wires : own);
    }
    sheet.join(ends.flat(), x);
  };
  const lane = rows.length > 1 ? parts.lane : 0;
  return { left: Math.max(half, left + lane), right: Math.max(half, right + lane), draw };
}
