import type { Reference } from '../../vm/native.ts';
import { pure } from '../definition.ts';
import { colorCount } from '../monitor/modes.ts';
import { Palette } from '../monitor/palette.ts';
import { PAGE_COUNT } from '../monitor/picture.ts';
import { type Bgi, Result, Settings } from './bgi.ts';
import {
  CURRENT_DRIVER,
  DETECT,
  type Driver,
  VGA,
  VGA_HI,
  driverNumbered,
  nearestMode,
  userDriver,
} from './drivers.ts';
import { FILL_PATTERNS, EMPTY_FILL } from './fills.ts';
import { routine } from './routine.ts';

type Out = Reference<number>;
type ViewPortRecord = [x1: number, y1: number, x2: number, y2: number, clip: boolean];

const BLANK = { color: 0, pattern: FILL_PATTERNS[EMPTY_FILL] };
/** By the negated code. */
const MESSAGES = [
  'No error',
  'Graphics are not initialized',
  'No graphics hardware was detected',
  'The driver file was not found',
  'Invalid driver',
  'No memory for the driver',
  'No memory for a scan fill',
  'No memory for a flood fill',
  'The font file was not found',
  'No memory for the font',
  'Invalid mode for this driver',
  'Graphics error',
  'Graphics input or output error',
  'Invalid font file',
  'Invalid font number',
];

const currentDriver = ({ driver }: Bgi): Driver => driverNumbered(driver ?? VGA)!;

function detect(driver: Out, mode: Out): void {
  driver.set(VGA);
  mode.set(VGA_HI);
}

function initGraph(bgi: Bgi, driverNumber: Out, modeNumber: Out): void {
  if (driverNumber.get() === DETECT) detect(driverNumber, modeNumber);
  const number = driverNumber.get();
  const driver = driverNumbered(number);
  bgi.result = driver ? Result.Ok : Result.InvalidDriver;
  if (!driver) return driverNumber.set(bgi.result);
  modeNumber.set(nearestMode(driver, modeNumber.get()));
  bgi.start(number, modeNumber.get(), driver.modes[modeNumber.get()]!);
}

function setGraphMode(bgi: Bgi, number: number): void {
  const mode = currentDriver(bgi).modes[number];
  if (bgi.driver === undefined) bgi.result = Result.NoInitGraph;
  else if (mode) bgi.start(bgi.driver, number, mode);
  else bgi.result = Result.InvalidMode;
}

function restoreCrtMode({ video }: Bgi): void {
  if (video.picture) video.showText();
}

function setViewPort(bgi: Bgi, x1: number, y1: number, x2: number, y2: number, clips: boolean): void {
  const { right, bottom } = bgi.screen;
  if (x1 < 0 || y1 < 0 || x1 > x2 || y1 > y2 || x1 >= right || y1 >= bottom)
    return void (bgi.result = Result.Error);
  bgi.settings.viewPort = { x1, y1, x2: Math.min(x2, right - 1), y2: Math.min(y2, bottom - 1), clips };
  bgi.settings.position = { x: 0, y: 0 };
}

export const MODE_NATIVES = {
  InitGraph: routine<[driver: Out, mode: Out, path: string], void>(initGraph),
  DetectGraph: routine((_, driver: Out, mode: Out) => detect(driver, mode)),
  CloseGraph: routine((bgi) => {
    restoreCrtMode(bgi);
    bgi.driver = undefined;
  }),
  RestoreCrtMode: routine(restoreCrtMode),
  SetGraphMode: routine(setGraphMode),
  GetGraphMode: routine(({ modeNumber }) => modeNumber),
  GetMaxMode: routine((bgi) => currentDriver(bgi).modes.length - 1),
  GetModeRange: routine((bgi, number: number, first: Out, last: Out) => {
    const modes = (number === CURRENT_DRIVER ? currentDriver(bgi) : driverNumbered(number))?.modes ?? [];
    first.set(modes.findIndex(Boolean));
    last.set(modes.length - 1);
  }),
  GetModeName: routine((bgi, number: number) => {
    const mode = currentDriver(bgi).modes[number];
    return mode ? `${mode.width} x ${mode.height}, ${colorCount(mode)} colors` : '';
  }),
  GetDriverName: routine((bgi) => currentDriver(bgi).name),
  UserDriver: pure(userDriver),
  GraphDefaults: routine((bgi) => {
    bgi.settings = new Settings(bgi.mode);
    bgi.picture?.palette.entries.splice(0, Infinity, ...new Palette(bgi.mode.inks).entries);
  }),
  GraphResult: routine((bgi): number => {
    const { result } = bgi;
    bgi.result = Result.Ok;
    return result;
  }),
  GraphErrorMsg: pure((code: number) => MESSAGES[-code] ?? `Graphics error ${code}`),
  GetMaxX: routine(({ mode }) => mode.width - 1),
  GetMaxY: routine(({ mode }) => mode.height - 1),
  GetAspectRatio: routine(({ settings }, x: Out, y: Out) => {
    x.set(settings.aspect.x);
    y.set(settings.aspect.y);
  }),
  SetAspectRatio: routine(({ settings }, x: number, y: number) => {
    settings.aspect = { x, y: Math.max(y, 1) };
  }),
  SetActivePage: routine((bgi, page: number) => {
    if (page < PAGE_COUNT) bgi.activePage = page;
  }),
  SetVisualPage: routine(({ picture }, page: number) => {
    if (picture && page < PAGE_COUNT) picture.visualPage = page;
  }),
  SetViewPort: routine(setViewPort),
  GetViewSettings: routine(({ settings }, viewPort: Reference<ViewPortRecord>) => {
    const { x1, y1, x2, y2, clips } = settings.viewPort;
    viewPort.set([x1, y1, x2, y2, clips]);
  }),
  ClearViewPort: routine((bgi) =>
    bgi.draw((canvas, settings) => {
      const { x1, y1, x2, y2 } = settings.viewPort;
      canvas.bar(0, 0, x2 - x1, y2 - y1, BLANK);
      settings.position = { x: 0, y: 0 };
    }),
  ),
  ClearDevice: routine((bgi) =>
    bgi.draw((canvas, settings) => {
      bgi.picture!.clear(bgi.activePage);
      if (bgi.activePage === bgi.picture!.visualPage) bgi.video.forgetText();
      canvas.spanned = canvas.pixels.length;
      settings.position = { x: 0, y: 0 };
    }),
  ),
};
