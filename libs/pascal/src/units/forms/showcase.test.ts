import fc from 'fast-check';
import { expect, it } from 'vitest';
import { startForm } from './testing/project.ts';
import { SHOWCASE, SHOWCASE_HANDLERS, SHOWCASE_USES } from './testing/showcase.ts';

const showcase = startForm(SHOWCASE, SHOWCASE_HANDLERS, { uses: SHOWCASE_USES });
const x = fc.integer({ min: -20, max: 780 });
const y = fc.integer({ min: -20, max: 560 });
const KEYS =
  `Tab Tab Tab Enter Escape Space F2 F4 F10 Home End PageUp PageDown ArrowLeft ArrowRight ArrowUp ArrowDown Delete
  Backspace Digit1 KeyA ShiftLeft+ArrowUp ShiftLeft+End ControlLeft+KeyX ControlLeft+KeyV ControlLeft+KeyZ`.split(
    /\s+/,
  );
const action = fc.oneof(
  fc.tuple(fc.constant('click'), x, y, fc.constantFrom('left', 'left', 'right')),
  fc.tuple(fc.constant('doubleClick'), x, y),
  fc.tuple(fc.constant('drag'), x, y, x, y),
  { weight: 4, arbitrary: fc.tuple(fc.constant('press'), fc.constantFrom(...KEYS)) },
  fc.tuple(
    fc.constant('offer'),
    fc.record({ kind: fc.constant('wheel'), x, y, notches: fc.integer({ min: -9, max: 9 }) }),
  ),
);

it('has a note only for the control that we lack', () =>
  expect(showcase.notes).toEqual([expect.stringContaining('TMediaPlayer')]));

it('takes any input without a fault, and ends alike whether or not it was looked at or copied on the way', () =>
  fc.assert(
    fc.property(fc.array(action, { minLength: 25, maxLength: 25 }), (actions) => {
      const unseen = showcase.copy();
      let seen = showcase.copy();
      actions.forEach(([name, ...args], index) => {
        unseen[name](...args);
        seen[name](...args);
        if (index % 5 === 0) seen.machine.frame();
        if (index === 12) {
          seen = seen.copy();
          unseen.wait(10);
        }
      });
      expect([seen.notes.length, seen.machine.frame().hash()]).toEqual([1, unseen.machine.frame().hash()]);
    }),
    { numRuns: 12 },
  ));

it.each([1, 2000])('paints every control at a size of %i', (size) => {
  const user = showcase.copy();
  for (const control of user.machine.view.active.controls.slice(1))
    Object.assign(control, { width: size, height: size });
  user.machine.view.active.invalidate();
  expect(user.machine.frame().hash()).not.toBe(showcase.machine.frame().hash());
});
