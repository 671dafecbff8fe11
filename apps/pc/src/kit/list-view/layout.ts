export const VIEWS = ['thumbnails', 'tiles', 'icons', 'list', 'details'] as const;
export type View = (typeof VIEWS)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Box = Point & Size;

export interface Room extends Size {
  /** Of a line of the list and details views. */
  readonly rowHeight: number;
  /** Of all the columns of the details view. */
  readonly rowWidth: number;
}

/** The least size of an item, and the space round it, where a rubber band can start. */
const GRIDS = {
  thumbnails: { width: 112, height: 144, gap: 8 },
  tiles: { width: 192, height: 58, gap: 6 },
  icons: { width: 78, height: 76, gap: 6 },
};
const LIST_WIDTH = 190;
const LIST_GAP = 6;
/** Lines drawn beyond each edge, so that scrolling shows no blank. */
const SPARE_PIXELS = 120;

/** Where each item of a view lies. Items fill a line, and lines go down, or in the list view to the right. */
export class Layout {
  private readonly cell: Size;
  private readonly gap: Point;
  private readonly perLine: number;
  private readonly isSideways: boolean;

  constructor(
    view: View,
    private readonly room: Room,
    private readonly count: number,
  ) {
    this.isSideways = view === 'list';
    if (view === 'details') {
      this.cell = { width: room.rowWidth, height: room.rowHeight };
      this.gap = { x: 0, y: 0 };
      this.perLine = 1;
    } else if (view === 'list') {
      this.cell = { width: LIST_WIDTH, height: room.rowHeight };
      this.gap = { x: LIST_GAP, y: 0 };
      this.perLine = Math.max(Math.floor(room.height / room.rowHeight), 1);
    } else {
      const { width, height, gap } = GRIDS[view];
      this.perLine = Math.max(Math.floor((room.width - gap) / (width + gap)), 1);
      this.cell = { width: Math.max(Math.floor((room.width - gap) / this.perLine) - gap, width), height };
      this.gap = { x: gap, y: gap };
    }
  }

  get size(): Size {
    const lines = Math.ceil(this.count / this.perLine);
    const across = Math.min(this.perLine, this.count);
    return {
      width: (this.isSideways ? lines : across) * this.pitch.x + this.gap.x,
      height: (this.isSideways ? across : lines) * this.pitch.y + this.gap.y,
    };
  }

  boxOf(index: number): Box {
    const line = Math.floor(index / this.perLine);
    const place = index % this.perLine;
    return {
      x: (this.isSideways ? line : place) * this.pitch.x + this.gap.x,
      y: (this.isSideways ? place : line) * this.pitch.y + this.gap.y,
      ...this.cell,
    };
  }

  /** The items to draw at a scroll position. */
  around({ x, y }: Point): number[] {
    const start = this.isSideways ? x : y;
    return this.linesBetween(start - SPARE_PIXELS, start + this.reach + SPARE_PIXELS);
  }

  touching({ x, y, width, height }: Box): number[] {
    const near = this.isSideways ? this.linesBetween(x, x + width) : this.linesBetween(y, y + height);
    return near.filter((index) => {
      const box = this.boxOf(index);
      return box.x < x + width && x < box.x + box.width && box.y < y + height && y < box.y + box.height;
    });
  }

  /** Where a key takes the cursor, if it is one that moves it. */
  after(key: string, index: number): number | undefined {
    const { perLine, isSideways } = this;
    const last = this.count - 1;
    const line = Math.floor(index / perLine);
    const byLines = (lines: number): number => {
      const target = Math.min(Math.max(line + lines, 0), Math.floor(last / perLine));
      return Math.min(index + (target - line) * perLine, last);
    };
    const byItems = (items: number): number =>
      perLine === 1 && !isSideways ? index : Math.min(Math.max(index + items, 0), last);
    const vertically = isSideways ? byItems : byLines;
    const horizontally = isSideways ? byLines : byItems;
    const page = Math.max(Math.floor(this.reach / this.linePitch), 1);
    const targets: Record<string, number | undefined> = {
      ArrowDown: vertically(1),
      ArrowUp: vertically(-1),
      ArrowRight: horizontally(1),
      ArrowLeft: horizontally(-1),
      PageDown: byLines(page),
      PageUp: byLines(-page),
      Home: 0,
      End: last,
    };
    return targets[key];
  }

  /** The nearest scroll position that shows an item whole. */
  revealing(index: number, scroll: Point): Point {
    const { x, y, width, height } = this.boxOf(index);
    const { room, gap } = this;
    return this.isSideways
      ? { x: Math.min(Math.max(scroll.x, x + width - room.width), x - gap.x), y: 0 }
      : { x: scroll.x, y: Math.min(Math.max(scroll.y, y + height + gap.y - room.height), y - gap.y) };
  }

  private get pitch(): Point {
    return { x: this.cell.width + this.gap.x, y: this.cell.height + this.gap.y };
  }

  private get linePitch(): number {
    return this.isSideways ? this.pitch.x : this.pitch.y;
  }

  /** How much of the lines' direction is in view. */
  private get reach(): number {
    return this.isSideways ? this.room.width : this.room.height;
  }

  private linesBetween(start: number, end: number): number[] {
    const first = Math.max(Math.floor(start / this.linePitch), 0) * this.perLine;
    const beyond = Math.min((Math.floor(end / this.linePitch) + 1) * this.perLine, this.count);
    return Array.from({ length: Math.max(beyond - first, 0) }, (_, offset) => first + offset);
  }
}
