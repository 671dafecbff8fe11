import fc from 'fast-check';
import { Machine } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { Form, createControl } from '../index.ts';

/** A field's text after a key, with `|` for the caret. */
function after(shown, code, text = '', properties = {}) {
  const root = createControl('form', { width: 200, height: 100 });
  const place = { parent: root, width: 200, height: 100 };
  const field = createControl('memo', {
    caption: shown.replace('|', ''),
    position: shown.indexOf('|'),
    ...place,
    ...properties,
  });
  const form = new Form(new Machine(), root, [field]);
  form.show();
  const isChanged = form.applyKey(code, text, false).some(({ kind }) => kind === 'change');
  expect(isChanged).toBe(field.caption !== shown.replace('|', ''));
  return `${field.caption.slice(0, field.position)}|${field.caption.slice(field.position)}`;
}

it.each([
  ['a|c', 'KeyB', 'b', 'ab|c'],
  ['ab|c', 'Backspace', '\b', 'a|c'],
  ['|abc', 'Backspace', '\b', '|abc'],
  ['a|bc', 'Delete', '', 'a|c'],
  ['abc|', 'Delete', '', 'abc|'],
  ['a|b', 'Enter', '\r', 'a\n|b'],
])('edits %j at the caret for %s', (before, code, text, wanted) =>
  expect(after(before, code, text)).toBe(wanted),
);

it.each([
  ['|ab', 'ArrowLeft', '|ab'],
  ['ab|', 'ArrowRight', 'ab|'],
  ['ab\ncd|e', 'Home', 'ab\n|cde'],
  ['a|b\ncd', 'End', 'ab|\ncd'],
  ['abc\nd|e', 'ArrowUp', 'a|bc\nde'],
  ['a\nbcd|', 'ArrowUp', 'a|\nbcd'],
  ['abc|\nd\nef', 'ArrowDown', 'abc\nd|\nef'],
  ['ab\nc|d', 'ArrowDown', 'ab\nc|d'],
])('keeps the caret of %j inside its lines for %s', (before, code, wanted) =>
  expect(after(before, code)).toBe(wanted),
);

it('replaces a selected text, even a full one', () => {
  expect(after('abc|', 'KeyX', 'x', { allSelected: true, maxLength: 3 })).toBe('x|');
});

it('takes nothing past the greatest length, or when it is read-only', () => {
  expect(after('a|bc', 'KeyX', 'x', { maxLength: 3 })).toBe('a|bc');
  expect(after('a|bc', 'Delete', '', { readOnly: true })).toBe('a|bc');
});

it('keeps its lines and its text in step through any edits', () => {
  const edit = fc.tuple(
    fc.constantFrom('put', 'insert', 'delete'),
    fc.nat(),
    fc.stringMatching(/^[ab]{1,3}$/),
  );
  fc.assert(
    fc.property(fc.array(edit), (edits) => {
      const memo = createControl('memo', {});
      const model = [];
      for (const [how, number, text] of edits) {
        const kind = model.length === 0 ? 'insert' : how;
        const index = number % (model.length + Number(kind === 'insert'));
        memo.lines[kind](index, text);
        model.splice(index, Number(kind !== 'insert'), ...(kind === 'delete' ? [] : [text]));
        expect([memo.lines.count, memo.text]).toEqual([
          model.length,
          model.map((line) => `${line}\r\n`).join(''),
        ]);
      }
    }),
  );
});
