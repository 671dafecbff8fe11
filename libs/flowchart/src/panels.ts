// Cuts a sheet into its bands. A line that leaves one ends in a connector, and another leads into its block.
import type { Point } from 'pc2005/graphabc';
import type { Arrow, Block, Label } from './diagram.ts';
import { levelled, pointed } from './entries.ts';
import { CONNECTOR_SIZE, GAP, bandOf, stripOf } from './paper.ts';
import type { Line, Sheet } from './sheet.ts';

/** What one band holds. */
export interface Panel {
  readonly blocks: Block[];
  readonly arrows: Arrow[];
  readonly labels: Label[];
}

export interface Cutting {
  /** In the order of the source. */
  readonly panels: readonly Panel[];
  /** Each connector that a line comes in by, with those that lead to it. None has a name yet. */
  readonly crossings: ReadonlyMap<Block, readonly Block[]>;
}

/** What is left of a cut line at one of its blocks. */
interface Stump {
  readonly line: Line;
  /** From the block outwards. */
  readonly points: readonly Point[];
  /** Where the line went on from the last of them: 1 is down, -1 is up. */
  readonly direction: number;
  /** How far it ran that way. */
  readonly edge: number;
}

const isCut = ({ points }: Line): boolean => points.some(({ y }) => bandOf(y) !== bandOf(points[0].y));

/** A strip is left downwards and entered from above, wherever it lies. */
function stumpOf(line: Line, end: 'from' | 'to'): Stump {
  const path = end === 'from' ? line.points : line.points.toReversed();
  let count = path.findIndex(({ y }) => bandOf(y) !== bandOf(path[0].y));
  const inside = path[count - 1].y;
  const outside = path[count].y;
  const isDetour = stripOf(inside) !== stripOf(outside);
  const detourDirection = end === 'from' ? 1 : -1;
  while (count > 1 && !path[count - 1].isPinned && path[count - 1].x === path[count - 2].x) count--;
  return {
    line,
    points: path.slice(0, count),
    direction: isDetour ? detourDirection : Math.sign(outside - inside),
    edge: isDetour ? inside : outside,
  };
}

const tipOf = ({ points }: Stump): Point => points.at(-1)!;

const lengthOf = ({ points }: Stump): number =>
  points.reduce(
    (sum, { x, y }, at) => sum + (at && Math.hypot(x - points[at - 1].x, y - points[at - 1].y)),
    0,
  );

/** A connector in the way that a stump points, a gap beyond its tip and all the places where others join it. */
function capOf(stump: Stump, joints: readonly Point[]): { connector: Block; touch: Point } {
  const { direction } = stump;
  const { x, y: tip } = tipOf(stump);
  const furthest = joints.reduce((most, { y }) => ((y - most) * direction > 0 ? y : most), tip);
  const near = furthest + direction * GAP;
  const far = near + direction * CONNECTOR_SIZE;
  const radius = CONNECTOR_SIZE / 2;
  const box = { left: x - radius, top: Math.min(near, far), right: x + radius, bottom: Math.max(near, far) };
  return { connector: { shape: 'connector', lines: [], ...box }, touch: { x, y: near } };
}

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

class Cutter {
  readonly panels = new Map<number, Panel>();
  readonly crossings = new Map<Block, Block[]>();
  /** The lines that stay as they are, by the block that they lead to. */
  private readonly whole: ReadonlyMap<Block, readonly Line[]>;
  /** Of each band's highest block. */
  private readonly tops = new Map<number, number>();

  constructor(private readonly sheet: Sheet) {
    for (const block of sheet.blocks) this.panelAt(block.top).blocks.push(block);
    for (const [band, { blocks }] of this.panels)
      this.tops.set(band, Math.min(...blocks.map(({ top }) => top)));
    for (const label of sheet.labels) this.panelAt(label.y).labels.push(label);
    const whole = sheet.arrows.filter(
      (line) => !isCut(line) && bandOf(line.from.top) === bandOf(line.to.top),
    );
    for (const line of whole) this.panelAt(line.from.top).arrows.push(line);
    this.whole = groupBy(whole, ({ to }) => to);
    // A hexagon has two ways in, and they do not mean the same.
    const cut = groupBy(
      sheet.arrows.filter(isCut),
      ({ points }) => `${points.at(-1)!.x} ${points.at(-1)!.y}`,
    );
    for (const lines of cut.values()) this.crossings.set(this.entry(lines), this.exits(lines));
    for (const panel of this.panels.values()) this.clarifyEntries(panel);
  }

  /** It comes last, since it needs to see all that a panel holds. */
  private clarifyEntries(panel: Panel): void {
    const { blocks, arrows } = panel;
    for (const [index, { from }] of arrows.entries()) {
      const exits = this.crossings.get(from);
      if (!exits || this.sheet.relays.has(from)) continue;
      arrows[index] = levelled(arrows[index], panel);
      arrows[index] = pointed(arrows[index], panel);
      blocks[blocks.indexOf(from)] = arrows[index].from;
      this.crossings.delete(from);
      this.crossings.set(arrows[index].from, exits);
    }
  }

  private panelAt(y: number): Panel {
    const band = bandOf(y);
    if (!this.panels.has(band)) this.panels.set(band, { blocks: [], arrows: [], labels: [] });
    return this.panels.get(band)!;
  }

  /** Nothing stands above a band's highest block, so a line may come straight down into it. */
  private straightened(stump: Stump): Stump {
    const {
      line,
      points: [end],
    } = stump;
    const { top } = line.to;
    const isHighest = this.tops.get(bandOf(top)) === top;
    return isHighest && end.y === top ? { line, points: [end], direction: -1, edge: -Infinity } : stump;
  }

  /** All the lines to one place come in by one connector, on the shortest of them. */
  private entry(lines: readonly Line[]): Block {
    const { to } = lines[0];
    if (this.sheet.relays.has(to)) return to;
    const stump = lines
      .map((line) => this.straightened(stumpOf(line, 'to')))
      .reduce((best, other) => (lengthOf(other) < lengthOf(best) ? other : best));
    const joints = (this.whole.get(to) ?? [])
      .flatMap(({ points }) => points)
      .filter(({ x, y }) => x === tipOf(stump).x && (stump.edge - y) * stump.direction >= 0);
    const { connector, touch } = capOf(stump, joints);
    const { blocks, arrows } = this.panelAt(to.top);
    blocks.push(connector);
    arrows.push({ from: connector, to, points: [touch, ...stump.points.toReversed()] });
    return connector;
  }

  /** Lines that have run together leave by one connector. */
  private exits(lines: readonly Line[]): Block[] {
    const stumps = lines.map((line) => stumpOf(line, 'from'));
    const lanes = groupBy(
      stumps,
      (stump) => `${bandOf(tipOf(stump).y)} ${tipOf(stump).x} ${stump.direction}`,
    );
    return [...lanes.values()].map((lane) => {
      const { connector, touch } = capOf(lane[0], lane.map(tipOf));
      const { blocks, arrows } = this.panelAt(tipOf(lane[0]).y);
      blocks.push(connector);
      for (const { line, points } of lane)
        arrows.push({ from: line.from, to: connector, points: [...points, touch] });
      return connector;
    });
  }
}

export function cutIntoPanels(sheet: Sheet): Cutting {
  const { panels, crossings } = new Cutter(sheet);
  return { panels: [...panels.values()], crossings };
}
