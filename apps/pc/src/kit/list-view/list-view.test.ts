import { describe, expect, it } from 'vitest';
import { Layout, VIEWS } from './layout.ts';
import { Selection } from './selection.ts';
import { TypeAhead } from './type-ahead.ts';

const ROOM = { width: 350, height: 90, rowHeight: 18, rowWidth: 500 };

describe('a layout', () => {
  it.each(VIEWS)('draws few of 30,000 %s, and among them the one that is revealed', (view) => {
    const layout = new Layout(view, ROOM, 30_000);
    const drawn = layout.around(layout.revealing(20_000, { x: 0, y: 0 }));
    expect(drawn).toContain(20_000);
    expect(drawn.length).toBeLessThan(40);
  });

  it('moves in two directions, into a short last line, and never past an edge', () => {
    const icons = new Layout('icons', ROOM, 10);
    const keys = ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowUp'];
    expect(keys.map((key) => icons.after(key, 1))).toEqual([2, 0, 5, 1]);
    expect(keys.map((key) => icons.after(key, 7))).toEqual([8, 6, 9, 3]);
    expect(keys.map((key) => new Layout('list', ROOM, 10).after(key, 1))).toEqual([6, 1, 2, 0]);
    expect(keys.map((key) => new Layout('details', ROOM, 10).after(key, 1))).toEqual([1, 1, 2, 0]);
  });

  it('finds what a band touches, and nothing between the items', () => {
    const icons = new Layout('icons', ROOM, 10);
    expect(icons.touching({ x: 100, y: 10, width: 100, height: 100 })).toEqual([1, 2, 5, 6]);
    expect(icons.touching({ x: 0, y: 0, width: 5, height: 500 })).toEqual([]);
  });
});

describe('a selection', () => {
  function over(letters) {
    const items = [...letters];
    const selection = new Selection({
      get length() {
        return items.length;
      },
      keyAt: (index) => items[index],
      indexOf: (key) => items.indexOf(key),
    });
    return { items, selection, shown: () => [...selection.selected].sort().join('') };
  }

  it('takes a range from its anchor, and adds one with Ctrl', () => {
    const { selection, shown } = over('abcdef');
    selection.moveTo(2);
    selection.moveTo(3, { extends: true });
    selection.moveTo(1, { extends: true });
    expect(shown()).toBe('bc');
    selection.toggle(4);
    selection.moveTo(5, { extends: true, keeps: true });
    expect(shown()).toBe('bcef');
    selection.invert();
    expect(shown()).toBe('ad');
  });

  it('passes to the neighbour of what is deleted, but does not appear from nothing', () => {
    const { items, selection, shown } = over('abc');
    items.push('d');
    selection.follow();
    expect(shown()).toBe('');
    selection.moveTo(1);
    items.splice(1, 1);
    selection.follow();
    expect(shown()).toBe('c');
  });
});

it('finds a name by its start, goes round by one letter, and starts anew after a pause', () => {
  const names = ['Ball', 'base', 'Bat', 'Жук'];
  const list = { length: names.length, nameAt: (index) => names[index] };
  const typeAhead = new TypeAhead();
  let index = -1;
  const type = (text, timeMs) =>
    [...text].map((letter) => (index = typeAhead.find(letter, timeMs, index, list)));
  expect(type('bat', 0)).toEqual([0, 0, 2]);
  expect(type('bbb', 5000)).toEqual([0, 1, 2]);
  expect(type('ж', 9000)).toEqual([3]);
});
