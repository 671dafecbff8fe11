import { expect, it } from 'vitest';
import { startForm } from '../testing/project.ts';

const start = (color) =>
  startForm(`object C: TColorBox; Selected = ${color}; Style = [cbStandardColors]; OnChange = Log; end;`, {
    Log: 'n := C.Selected',
  });

it('shows its colour beside the name, and gives the one that is chosen', () => {
  const user = start('clNavy');
  expect([user.text, user.pixel(10, 10)]).toEqual(['clNavy', 0x800000]);
  expect(user.push('C', 'clGreen').state.n).toBe(0x008000);
});

it('adds a colour that it lacks', () => expect(start(258).text).toBe('$00000102'));
