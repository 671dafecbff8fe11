import type { Box, Point } from 'pc2005/graphabc';
import { beat } from '../../runtime/rhythm.ts';
import { fault } from '../../values/faults.ts';
import type { Vm } from '../../vm/vm.ts';
import { type GraphicsMode, MODES, colorCount } from '../monitor/modes.ts';
import type { Picture } from '../monitor/picture.ts';
import { Video } from '../monitor/video.ts';
import { type Brush, Canvas, type FillPattern } from './canvas.ts';
import { FILL_PATTERNS, SOLID_FILL, USER_FILL } from './fills.ts';
import { DEFAULT_FONT, LEFT_TEXT, TOP_TEXT, type TextStyle } from './lettering.ts';
import { type Pen, SOLID_LINE } from './lines.ts';

/** What `GraphResult` gives. */
export enum Result {
  Ok = 0,
  NoInitGraph = -1,
  InvalidDriver = -4,
  InvalidMode = -10,
  Error = -11,
  InvalidFontNumber = -14,
}

/** Virtual microseconds, near those of a VGA card, so that an animation without `Delay` stays watchable. */
export const COST = { pixel: 2, call: 30, dot: 1, curveDot: 4, spannedPixel: 0.04 } as const;

const ASPECT_UNIT = 10_000;
const THICK_WIDTH = 3;
export const USER_BIT_LINE = 4;
/** By the numbers of the line styles. */
const LINE_PATTERNS = [SOLID_LINE, 0xcccc, 0xfc78, 0xf8f8];
/** The width of a pixel in ten-thousandths of its height, as Borland's drivers have it. */
const ASPECTS: Readonly<Record<string, number>> = {
  '320 200': 8333,
  '640 200': 4500,
  '640 350': 7750,
  '640 400': 8333,
  '720 348': 7500,
  '720 350': 7500,
};

/** All that `GraphDefaults` puts back. */
export class Settings {
  color: number;
  background = 0;
  line = { style: 0, pattern: 0, thickness: 1 };
  isXor = false;
  fill: { style: number; color: number };
  userPattern: FillPattern = FILL_PATTERNS[SOLID_FILL];
  viewPort: { x1: number; y1: number; x2: number; y2: number; clips: boolean };
  position: Point = { x: 0, y: 0 };
  text: TextStyle = {
    font: DEFAULT_FONT,
    isVertical: false,
    size: 1,
    userScale: { x: 1, y: 1 },
    horizontal: LEFT_TEXT,
    vertical: TOP_TEXT,
  };
  aspect: Point;

  constructor(mode: GraphicsMode) {
    this.color = Math.min(colorCount(mode), 16) - 1;
    this.fill = { style: SOLID_FILL, color: this.color };
    this.viewPort = { x1: 0, y1: 0, x2: mode.width - 1, y2: mode.height - 1, clips: true };
    this.aspect = { x: ASPECTS[`${mode.width} ${mode.height}`] ?? ASPECT_UNIT, y: ASPECT_UNIT };
  }

  get pen(): Pen {
    const { style, pattern, thickness } = this.line;
    return {
      color: this.color,
      pattern: LINE_PATTERNS[style] ?? pattern,
      isThick: thickness === THICK_WIDTH,
      isXor: this.isXor,
    };
  }

  get brush(): Brush {
    const { style, color } = this.fill;
    return { color, pattern: style === USER_FILL ? this.userPattern : FILL_PATTERNS[style] };
  }
}

/** The state of the unit Graph. */
export class Bgi {
  result = Result.Ok;
  /** Absent until `InitGraph`, and after `CloseGraph`. */
  driver?: number;
  modeNumber = 0;
  mode: GraphicsMode = MODES.vga;
  settings = new Settings(this.mode);
  activePage = 0;
  /** The centre, the start and the end of the last arc. */
  lastArc: readonly Point[] = [];
  readonly video: Video;

  constructor(private readonly vm: Vm) {
    this.video = vm.use(Video);
  }

  /** Absent between `RestoreCrtMode` and `SetGraphMode`, when drawing shows nowhere. */
  get picture(): Picture | undefined {
    return this.video.picture?.mode === this.mode ? this.video.picture : undefined;
  }

  get maxColor(): number {
    return colorCount(this.mode) - 1;
  }

  get screen(): Box {
    return { left: 0, top: 0, right: this.mode.width, bottom: this.mode.height };
  }

  start(driver: number, modeNumber: number, mode: GraphicsMode): void {
    Object.assign(this, { driver, modeNumber, mode, activePage: 0, settings: new Settings(mode) });
    this.video.showGraphics(mode);
  }

  /** Draws on the active page, and charges for the work. */
  draw(
    paint: (canvas: Canvas, settings: Settings) => void,
    { dotCost = COST.dot as number, clips = true } = {},
  ): void {
    const canvas = this.canvas(clips);
    if (canvas) paint(canvas, this.settings);
    this.vm.spend(COST.call + (canvas ? canvas.dots * dotCost + canvas.spanned * COST.spannedPixel : 0));
  }

  canvas(clips = true): Canvas | undefined {
    beat(this.vm);
    if (this.driver === undefined)
      fault(
        undefined,
        'графика не включена: сначала нужен InitGraph',
        'graphics are not initialized: InitGraph comes first',
      );
    const { x1, y1, x2, y2, clips: isClipped } = this.settings.viewPort;
    const clip = clips && isClipped ? { left: x1, top: y1, right: x2 + 1, bottom: y2 + 1 } : this.screen;
    const pixels = this.picture?.pixels(this.activePage);
    return pixels && new Canvas(pixels, this.mode.width, clip, x1, y1);
  }
}
