import { expect, it } from 'vitest';
import { isForEditing, shortcutOf, shortcutText } from './shortcuts.ts';

it('has the same shortcuts on a Russian layout, and with a Mac’s Command key', () => {
  expect(shortcutOf({ code: 'KeyS', key: 'ы', ctrlKey: true })).toBe('Control+S');
  expect(shortcutOf({ code: 'KeyS', key: 'S', metaKey: true, shiftKey: true })).toBe('Control+Shift+S');
});

it('takes a sign as it is typed', () => {
  expect(shortcutOf({ code: 'Equal', key: '+', shiftKey: true })).toBe('+');
});

it('shows the first shortcut, in short', () => {
  expect(shortcutText('Control+Shift+Delete F8')).toBe('Ctrl+Shift+Del');
});

it('leaves a text field its own keys, and no others', () => {
  const keys = [
    'Delete',
    'Shift+Delete',
    'F',
    'Control+Z',
    'Control+F',
    'Control+S',
    'F2',
    'Shift+F7',
    'Alt+ArrowLeft',
  ];
  expect(keys.filter(isForEditing)).toEqual(['Delete', 'Shift+Delete', 'F', 'Control+Z']);
});
