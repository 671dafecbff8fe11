import { clBtnFace, clRed } from 'pc2005/graphabc';
import { Machine } from 'pc2005/machine';
import { describe, expect, it } from 'vitest';
import { createControl } from './create-control.ts';
import { Form } from './form.ts';

const ROW = 30;

/** A shown form with these controls, named by their keys, one to a row. */
function formWith(described) {
  const machine = new Machine();
  const root = createControl('form', { name: 'root', width: 300, height: 240 });
  const named = {};
  for (const [row, [name, { kind, parent, ...properties }]] of Object.entries(described).entries()) {
    const place = { top: row * ROW, width: 100, height: ROW, tabOrder: row, parent: named[parent] ?? root };
    named[name] = createControl(kind, { name, caption: name, ...place, ...properties });
  }
  const form = new Form(machine, root, Object.values(named));
  form.show();
  return { form, machine, ...named };
}

const clicked = (events) => events.filter(({ kind }) => kind === 'click').map(({ control }) => control.name);
const mouse = (form, kind, y, x = 5) => form.handle({ kind, x, y, button: 'left' });
const clickAt = (form, y, x = 5) =>
  clicked([...mouse(form, 'mousedown', y, x), ...mouse(form, 'mouseup', y, x)]);

describe('the mouse', () => {
  it('clicks only where it was both pressed and released', () => {
    const { form } = formWith({ first: { kind: 'button' }, second: { kind: 'button' } });
    expect(clickAt(form, ROW)).toEqual(['second']);
    mouse(form, 'mousedown', 0);
    expect(clicked(mouse(form, 'mouseup', ROW))).toEqual([]);
  });

  it('finds a child by its place in its parent, and not while the parent is disabled', () => {
    const { form, panel } = formWith({
      panel: { kind: 'panel', left: 100, top: 100, height: 100 },
      inner: { kind: 'button', parent: 'panel', top: 10 },
    });
    expect(mouse(form, 'mousemove', 115, 107)).toMatchObject([
      { control: { name: 'inner' }, input: { x: 7, y: 5 } },
    ]);
    panel.enabled = false;
    expect(clickAt(form, 115, 107)).toEqual([]);
  });

  it('reaches a button that a later label overlaps', () => {
    const { form } = formWith({ button: { kind: 'button' }, label: { kind: 'label', top: 0 } });
    expect(clickAt(form, 5)).toEqual(['button']);
  });

  it('checks one radio button of a parent at a time', () => {
    const { form, first, second, apart } = formWith({
      first: { kind: 'radio', checked: true },
      second: { kind: 'radio' },
      group: { kind: 'group' },
      apart: { kind: 'radio', parent: 'group', checked: true },
    });
    expect([clickAt(form, ROW), clickAt(form, ROW)]).toEqual([['second'], []]);
    expect([first.checked, second.checked, apart.checked]).toEqual([false, true, true]);
  });
});

describe('the keyboard', () => {
  it('tabs round in tab order, past what is disabled, hidden or no stop', () => {
    const { form } = formWith({
      last: { kind: 'edit', tabOrder: 9 },
      first: { kind: 'button' },
      disabled: { kind: 'button', enabled: false },
      hidden: { kind: 'edit', visible: false },
      label: { kind: 'label' },
      middle: { kind: 'checkbox' },
    });
    function tab(shift) {
      form.applyKey('Tab', '\t', shift);
      return form.focused.name;
    }
    expect(form.focused.name).toBe('first');
    expect([false, false, false, true].map(tab)).toEqual(['middle', 'last', 'first', 'last']);
  });

  it('presses the default button from an edit but not from a memo, and Cancel from either', () => {
    const { form, memo } = formWith({
      edit: { kind: 'edit' },
      memo: { kind: 'memo' },
      ok: { kind: 'button', isDefault: true },
      cancel: { kind: 'button', isCancel: true },
    });
    const press = (code, text) => clicked(form.applyKey(code, text, false));
    expect([press('Enter', '\r'), press('Escape', '')]).toEqual([['ok'], ['cancel']]);
    form.focus(memo);
    expect([press('Enter', '\r'), press('Escape', '')]).toEqual([[], ['cancel']]);
    expect(memo.caption).toBe('\nmemo');
  });

  it('moves through a list and stops at its ends', () => {
    const { form, list } = formWith({ list: { kind: 'list', caption: 'a\nb\n' } });
    const positions = ['ArrowDown', 'ArrowUp', 'ArrowDown', 'ArrowDown'].map((code) => {
      form.applyKey(code, '', false);
      return list.position;
    });
    expect(positions).toEqual([0, 0, 1, 1]);
  });
});

describe('a message box', () => {
  const QUESTION = { title: 'Game', text: 'Again?', buttons: ['Yes', 'No', 'Cancel'] };

  it('takes all input until one of its buttons is clicked', () => {
    const { form, machine } = formWith({ button: { kind: 'button' } });
    form.openMessage(QUESTION);
    expect(clickAt(form, 5)).toEqual([]);
    expect(machine.visibleText()).toContain('Again?');
    const { box } = form.buttons().find(({ name }) => name === 'No');
    clickAt(form, box.top, box.left);
    expect([form.answer, machine.messages]).toEqual([1, ['Again?']]);
    expect(machine.visibleText()).toEqual(['button']);
  });

  it.each([
    ['Enter', 0],
    ['Escape', 2],
  ])('answers %s with its button %i', (code, answer) => {
    const { form } = formWith({});
    form.openMessage(QUESTION);
    form.handle({ kind: 'down', code, text: '' });
    expect([form.message, form.answer]).toEqual([undefined, answer]);
  });
});

it('repaints one control to the same pixels as the whole form', () => {
  const { form, machine, label } = formWith({
    label: { kind: 'label', color: clRed },
    other: { kind: 'button' },
  });
  const before = machine.frame().hash();
  label.caption = 'new';
  form.invalidate(label);
  const inPart = machine.frame().hash();
  form.invalidate();
  expect(inPart).not.toBe(before);
  expect(inPart).toBe(machine.frame().hash());
  expect([machine.graph.GetPixel(99, 29), machine.graph.GetPixel(100, 29)]).toEqual([clRed, clBtnFace]);
});
