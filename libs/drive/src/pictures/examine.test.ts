import fc from 'fast-check';
import { expect, it } from 'vitest';
import { examinePicture } from '../index.ts';
import { PICTURES } from '../testing/pictures.ts';

const SIGNATURE_SIZE = 4;
const faultOf = (bytes) => examinePicture(Uint8Array.from(bytes)).fault?.en;
const patched = (name, at, ...bytes) => [...PICTURES[name]].toSpliced(at, bytes.length, ...bytes);

it.each(Object.entries(PICTURES))(
  'passes %s, also with a tail, and notices a cut at any byte',
  (_, bytes) => {
    expect(faultOf(bytes)).toBeUndefined();
    expect(faultOf([...bytes, 0, 13, 10])).toBeUndefined();
    for (let length = SIGNATURE_SIZE; length < bytes.length; length++)
      expect(faultOf(bytes.subarray(0, length))).toContain(`breaks off at byte ${length}`);
  },
);

it('goes by the bytes, wherever they lie in their buffer', () => {
  const shifted = Uint8Array.of(0, ...PICTURES['a.png'], 0).subarray(1, -1);
  expect(examinePicture(shifted)).toEqual({ format: 'PNG' });
  expect(faultOf([])).toBe('the file is empty');
  expect(faultOf(Buffer.from('<html>'))).toContain('not a BMP, PNG, JPEG or GIF');
});

it('names the damaged block of a PNG', () => {
  expect(faultOf(patched('a.png', 45, 0xaa))).toContain('damaged block at byte 33');
  const sentAsText = [...PICTURES['a.png']].flatMap((byte) => (byte === 10 ? [13, 10] : byte));
  expect(faultOf(sentAsText)).toContain('damaged block at byte 0');
});

it("does not take the end of a JPEG's preview for its own", () => {
  const [first, second, ...rest] = PICTURES['a.jpg'];
  const withPreview = [first, second, 0xff, 0xe1, 0, 4, 0xff, 0xd9, ...rest];
  expect(faultOf(withPreview)).toBeUndefined();
  expect(faultOf(withPreview.slice(0, -5))).toContain('breaks off');
});

it('reads a BMP whose rows go downwards', () => {
  expect(faultOf(patched('a.bmp', 22, 0xfe, 0xff, 0xff, 0xff))).toBeUndefined();
});

it('refuses a small file that claims a vast picture', () => {
  const verdict = examinePicture(Uint8Array.from(patched('a.gif', 6, 0xff, 0xff, 0xff, 0xff)));
  expect(verdict).toMatchObject({
    isTooLarge: true,
    fault: { en: expect.stringContaining('65535 × 65535') },
  });
});

it('gives a verdict on any damage', () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)));
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(PICTURES)), damage, (whole, changes) => {
      const bytes = whole.slice();
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const { format, fault } = examinePicture(bytes);
      expect(format ?? fault).toBeDefined();
    }),
  );
});
