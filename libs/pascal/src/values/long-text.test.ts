import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LongText } from './long-text.ts';

const piece = fc.tuple(fc.constantFrom('x', 'яж', 'abc'), fc.oneof(fc.nat(3), fc.nat(140)));
const edit = fc.record({
  kind: fc.constantFrom('replace', 'replace', 'append', 'append', 'prepend', 'join', 'shorten'),
  part: piece.map(([text, times]) => text.repeat(times)),
  place: fc.oneof(fc.nat(), fc.constantFrom(0, 255, 256, 65_535, 65_536, -1, -2)),
});

function applied({ long, plain }, { kind, part, place }) {
  const text = LongText.of(long);
  const at = (place + plain.length) % plain.length;
  if (kind === 'append') return { long: text.appended(part), plain: plain + part };
  if (kind === 'prepend') return { long: text.prepended(part), plain: part + plain };
  const kept = Math.max(plain.length - part.length * 2, 1);
  if (kind === 'shorten') return { long: text.shortened(kept), plain: plain.slice(0, kept) };
  if (kind === 'join') return { long: String(text) && text, plain };
  return { long: text.replaced(at, 'Ё'), plain: `${plain.slice(0, at)}Ё${plain.slice(at + 1)}` };
}

it('reads like a plain string after any edits, and so do all its earlier versions', () => {
  const start = fc
    .constantFrom(1100, 2048, 65_500)
    .map((length) => '0123456789ёж'.repeat(6000).slice(0, length));
  fc.assert(
    fc.property(start, fc.array(edit, { maxLength: 40, size: 'max' }), fc.nat(), (base, edits, probe) => {
      const versions = [{ long: base, plain: base }];
      for (const each of edits) versions.push(applied(versions.at(-1), each));
      for (const { long, plain } of versions.toReversed()) {
        const places = [probe % plain.length, 0, plain.length - 1];
        expect(places.map((at) => long.charCodeAt(at))).toEqual(places.map((at) => plain.charCodeAt(at)));
        expect(places.map((at) => long.slice(at, at + 200))).toEqual(
          places.map((at) => plain.slice(at, at + 200)),
        );
        expect(String(long) === plain && long.length === plain.length).toBe(true);
      }
    }),
    { numRuns: 60 },
  );
});

it('is joined once, however often it is then searched', () => {
  const edited = LongText.of('a'.repeat(2000)).replaced(5, 'b');
  expect(edited.isJoined).toBe(false);
  expect(String(edited)[5]).toBe('b');
  expect(edited.isJoined).toBe(true);
  expect(edited.shortened(1999).isJoined).toBe(false);
});
