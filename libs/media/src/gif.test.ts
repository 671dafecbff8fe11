import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { RGB, Surface } from 'pc2005/graphabc';
import { Replay, finish, loadProgram, readScript } from 'pc2005/session';
import { expect, it } from 'vitest';
import { FrameDiffer } from './frame-differ.ts';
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

it('fits a picture of many colours into a palette', () => {
  const frame = new Surface(64, 64);
  for (let at = 0; at < 4096; at++) frame.set(at & 63, at >> 6, RGB((at & 63) * 4, (at >> 6) * 4, 0));
  const { palette, indices } = new FrameDiffer(64, 64).patch(frame);
  expect([palette.length, palette[indices[0]], palette[indices[63]]]).toEqual([64, 0, 0xff0000]);
});
