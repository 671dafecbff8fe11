import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { RGB, Surface, clBlack, clBlue, clRed, clWhite } from 'pc2005/graphabc';
import { loadProgram, parseScript, readScript } from 'pc2005/programs';
import { Replay, finish } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { encodeGif } from './gif.ts';

it.each([
  ['fifteen-solved', 1000],
  ['x-wins', 0],
])('films %s with exact colours, message boxes included', async (name, beforeEnd) => {
  const script = readScript(readFileSync(`libs/coursework/disk/Demos/${name}.keys`));
  const replay = finish(Replay.open(await loadProgram(script), script));
  const gif = new GifReader(finish(encodeGif(replay, replay.timeline.length - beforeEnd)));
  const pixels = new Uint8ClampedArray(gif.width * gif.height * 4);
  for (let frame = 0; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
  expect(gif.numFrames()).toBeGreaterThan(20);
  expect(replay.run.machine.visibleText().join(' ')).toMatch(/выйграли|выстроили/);
  expect(Buffer.from(pixels).equals(Buffer.from(replay.run.machine.frame().rgba))).toBe(true);
});

async function replayOf(source: string, steps = ''): Promise<Replay> {
  const script = parseScript(`program a.pas\nfile a.pas\n|${source.replaceAll('\n', '\n|')}\n${steps}`);
  return finish(Replay.open(await loadProgram(script), script));
}

function drawing(statements: string, steps = ''): Promise<Replay> {
  return replayOf(`uses GraphABC; var x, y: integer; begin ${statements} end.`, steps);
}

/** What a viewer shows after each frame. A pixel that no frame has painted is black. */
function film(replay: Replay, end?: number): Surface[] {
  const gif = new GifReader(finish(encodeGif(replay, end)));
  const rgba = new Uint8ClampedArray(gif.width * gif.height * 4);
  return Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, rgba);
    const picture = new Surface(gif.width, gif.height);
    picture.rgba.set(rgba);
    return picture;
  });
}

const sizeOf = ({ width, height }: Surface): string => `${width}×${height}`;

function countColours({ pixels }: Surface): Map<number, number> {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel & clWhite, (counts.get(pixel & clWhite) ?? 0) + 1);
  return counts;
}

describe('size', () => {
  const SHRINKS = `SetWindowSize(300, 200); ClearWindow(clRed); Sleep(500);
    SetWindowSize(100, 50); ClearWindow(clBlue); Sleep(500)`;
  const GROWS = `SetWindowSize(100, 50); ClearWindow(clBlue); Sleep(500);
    SetWindowSize(300, 200); ClearWindow(clRed); Sleep(500)`;

  it('crops no frame of a window that shrinks', async () => {
    const replay = await drawing(SHRINKS);
    const red = film(replay).find((frame) => frame.get(0, 0) === clRed)!;
    expect(countColours(red)).toEqual(new Map([[clRed, 300 * 200]]));
    expect(replay.size).toEqual({ width: 100, height: 50 });
  });

  it('leaves nothing of a larger frame around a smaller one', async () => {
    const last = film(await drawing(SHRINKS)).at(-1)!;
    expect(last.get(99, 49)).toBe(clBlue);
    expect(countColours(last)).toEqual(
      new Map([
        [clBlue, 100 * 50],
        [clWhite, 300 * 200 - 100 * 50],
      ]),
    );
  });

  it('takes the width from one frame and the height from another', async () => {
    const frames = film(
      await drawing(`SetWindowSize(300, 50); ClearWindow(clRed); Sleep(500);
        SetWindowSize(60, 200); ClearWindow(clBlue); Sleep(500)`),
    );
    const wide = frames.find((frame) => frame.get(0, 0) === clRed)!;
    const tall = frames.at(-1)!;
    expect(sizeOf(wide)).toBe('300×200');
    expect([wide.get(299, 49), wide.get(59, 199)]).toEqual([clRed, clWhite]);
    expect([tall.get(299, 49), tall.get(59, 199)]).toEqual([clWhite, clBlue]);
  });

  it('paints the whole first frame, so that a loop wipes the last one', async () => {
    const [first] = film(await drawing(GROWS));
    expect([sizeOf(first), first.get(299, 199)]).toEqual(['300×200', clWhite]);
  });

  it('does not count frames after the end', async () => {
    const last = film(await drawing(GROWS), 300).at(-1)!;
    expect(countColours(last)).toEqual(new Map([[clBlue, 100 * 50]]));
  });

  it.each([
    'SetWindowSize(200, 100)',
    'SetWindowWidth(200); SetWindowHeight(100)',
    'ClearWindow(clBlack); SetWindowSize(200, 100)',
    'for x := 1 to 2000000 do y := x; SetWindowSize(200, 100)',
  ])('does not count the default window before %s', async (opening) => {
    const frames = film(await drawing(`${opening}; Sleep(200); Line(0, 0, 50, 50)`));
    expect(sizeOf(frames[0])).toBe('200×100');
  });

  it('does not count the default window before a form', async () => {
    const replay = await replayOf(
      `uses Forms; var f: TForm;
      begin f := TForm.Create(nil); f.ClientWidth := 200; f.ClientHeight := 100; f.Show; Application.Run end.`,
    );
    expect(film(replay).map(sizeOf)).toEqual(['200×100']);
  });

  it('counts the default window once it is drawn in', async () => {
    const frames = film(await drawing('SetPixel(639, 479, clRed); Sleep(500); SetWindowSize(200, 100)'));
    expect(frames.slice(-2).map((frame) => frame.get(639, 479))).toEqual([clRed, clWhite]);
  });

  it('films a window that stays blank', async () => {
    const frames = film(await drawing('Sleep(200)'));
    expect(frames.map(countColours)).toEqual([new Map([[clWhite, 640 * 480]])]);
  });
});

describe('colours', () => {
  /** Shows a picture of 256×256 all at once, with more drawn over it. */
  const painted = (colour: string, over = ''): string => `SetWindowSize(256, 256); LockDrawing;
    for y := 0 to 255 do for x := 0 to 255 do SetPixel(x, y, ${colour}); ${over}; UnlockDrawing; Sleep(200);`;
  const GRADIENT = 'RGB(x, y, 128)';

  /** How far the channels of the last frame are from the program's. */
  function errorOf(replay: Replay): { mean: number; worst: number } {
    const shown = film(replay).at(-1)!.rgba;
    const { rgba, pixels } = replay.run.machine.frame();
    const errors = rgba.map((value, at) => Math.abs(value - shown[at]));
    return {
      mean: errors.reduce((sum, error) => sum + error, 0) / (pixels.length * 3),
      worst: errors.reduce((worst, error) => Math.max(worst, error), 0),
    };
  }

  it('keeps a gradient of 65,536 colours close', async () => {
    const { mean, worst } = errorOf(await drawing(painted(GRADIENT)));
    expect(mean).toBeLessThan(3.5);
    expect(worst).toBeLessThan(18);
  });

  it('spends the whole palette on the shades of one colour', async () => {
    expect(errorOf(await drawing(painted('RGB(x, 0, 0)'))).worst).toBe(1);
  });

  it('keeps 255 colours exact', async () => {
    expect(errorOf(await drawing(painted('RGB(x mod 255, 7, 9)'))).worst).toBe(0);
  });

  it('keeps a flat area and a lone dot exact on a gradient', async () => {
    const over =
      'SetBrushColor(RGB(101, 99, 131)); FillRect(0, 0, 40, 40); SetPixel(200, 200, RGB(9, 5, 250))';
    const last = film(await drawing(painted(GRADIENT, over))).at(-1)!;
    expect([last.get(20, 20), last.get(200, 200)]).toEqual([RGB(101, 99, 131), RGB(9, 5, 250)]);
  });

  it('keeps a plain frame exact where a gradient had the same colour', async () => {
    const replay = await drawing(`${painted(GRADIENT)} ClearWindow(RGB(77, 33, 128))`);
    expect(countColours(film(replay).at(-1)!)).toEqual(new Map([[RGB(77, 33, 128), 256 * 256]]));
  });

  it('leaves nothing of a pale gradient in the backdrop', async () => {
    const replay = await drawing(`${painted('RGB(x, y, 255)')} SetWindowSize(100, 100)`);
    const last = film(replay).at(-1)!;
    last.fill(0, 0, 100, 100, clBlack);
    expect(countColours(last).get(clWhite)).toBe(256 * 256 - 100 * 100);
  });

  it('sends only what changed over a gradient', async () => {
    const replay = await drawing(`${painted(GRADIENT)} SetPixel(5, 6, clRed)`);
    const gif = new GifReader(finish(encodeGif(replay)));
    expect(gif.frameInfo(gif.numFrames() - 1)).toMatchObject({ x: 5, y: 6, width: 1, height: 1 });
  });

  it('gives the same bytes every time, even after a cancelled export', async () => {
    const replay = await drawing(painted('Random(16777216)'));
    const first = finish(encodeGif(replay));
    const cancelled = encodeGif(replay);
    const steps = [...encodeGif(replay)].length;
    for (let step = 0; step < steps / 2; step++) cancelled.next();
    expect(Buffer.from(finish(encodeGif(replay))).equals(first)).toBe(true);
  });

  it('pauses while it chooses colours, and its progress never goes back', async () => {
    const plain = [...encodeGif(await drawing(painted('RGB(1, 1, 128)')))];
    const progress = [...encodeGif(await drawing(painted(GRADIENT)))];
    expect(progress.length - plain.length).toBeGreaterThan(20);
    expect(progress).toEqual(progress.toSorted((first, second) => first - second));
  });
});
