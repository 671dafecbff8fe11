import { expect, it } from 'vitest';
import { deepCopy } from './deep-copy.ts';
import { shared } from './shared.ts';

it('keeps cycles, and leaves the original alone', () => {
  const original = { list: [1], map: new Map() };
  original.map.set('self', original);
  const { value } = deepCopy(original);
  value.list.push(2);
  expect([value.map.get('self') === value, original.list]).toEqual([true, [1]]);
});

it('keeps the views of one buffer together, and counts it once', () => {
  const buffer = new ArrayBuffer(8000);
  const { value, bytes } = deepCopy({ buffer, bytes: new Uint8Array(buffer), view: new DataView(buffer) });
  value.bytes[5] = 7;
  expect([value.view.getUint8(5), new Uint8Array(buffer)[5], bytes < 9000]).toEqual([7, 0, true]);
});

it('copies only the part of a buffer that its views show, and keeps those together', () => {
  const buffer = new ArrayBuffer(80_000);
  const { value, bytes } = deepCopy([
    new Uint8Array(buffer, 8000, 16).fill(3),
    new DataView(buffer, 8000, 16),
  ]);
  value[0][5] = 7;
  expect([value[1].getUint8(4), value[1].getUint8(5), new Uint8Array(buffer)[8005]]).toEqual([3, 7, 3]);
  expect(bytes).toBeLessThan(1000);
});

it('counts a shared text that the copy keeps alive', () => {
  class Text {
    length = 50_000;
  }
  shared(Text.prototype);
  const text = new Text();
  const { value, bytes } = deepCopy([text]);
  expect([value[0] === text, bytes > 50_000]).toEqual([true, true]);
});
