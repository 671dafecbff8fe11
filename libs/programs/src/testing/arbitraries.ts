import fc from 'fast-check';

const code = fc.constantFrom(
  ...'ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Enter Space F2 Numpad4 Numpad5 KeyA ShiftLeft'.split(
    ' ',
  ),
);
const action = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      kind: fc.constantFrom('down', 'down', 'up'),
      code,
      text: fc.constantFrom(undefined, 'ф', '"'),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constantFrom('mousedown', 'mouseup', 'mousemove'),
      x: fc.nat(300),
      y: fc.nat(300),
      button: fc.constantFrom('left', 'right'),
    }),
  },
  fc.record({ kind: fc.constant('set'), name: fc.constant('lang'), value: fc.constantFrom('ru', 'en') }),
);

/** Actions, each after a pause in milliseconds. */
export const liveInput = fc.array(fc.tuple(fc.oneof(fc.constant(0), fc.nat(400)), action), {
  maxLength: 60,
  size: 'max',
});

export function playLive(session, input) {
  for (const [pause, action] of input) {
    session.run.runUntil(session.run.timeMs + pause);
    session.act(action);
  }
  return session;
}
