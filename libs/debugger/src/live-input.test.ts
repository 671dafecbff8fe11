import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { LiveInput } from './live-input.ts';
import { fromText, runOn } from './testing/debug.ts';

const LISTENER = `uses GraphABC; var log: string;
procedure Down(x, y, b: integer); begin log := log + 'v' end;
procedure Up(x, y, b: integer); begin log := log + '^' end;
procedure Move(x, y, b: integer); begin log := log + IntToStr(b) end;
procedure KeyDown(k: integer); begin log := log + '+' + IntToStr(k) end;
procedure KeyUp(k: integer); begin log := log + '-' + IntToStr(k) end;
begin OnMouseDown := Down; OnMouseUp := Up; OnMouseMove := Move; OnKeyDown := KeyDown; OnKeyUp := KeyUp end.`;

function start(source = LISTENER) {
  const session = fromText(source);
  const input = new LiveInput();
  function act(words, isPlaying = false) {
    for (const [kind, code] of words.split(', ').map((word) => word.split(' '))) {
      const action = code ? { kind, code } : { kind, x: 1, y: 2, button: 'left' };
      if (input.pass(session, action, isPlaying) && isPlaying) runOn(session);
    }
  }
  const log = () => (runOn(session), session.execution.process.state().log);
  return { session, act, log };
}

it('passes on a drag, and hovering only while the program plays', () => {
  const { session, act, log } = start();
  runOn(session);
  act('mousemove');
  act('mousemove, mousedown, mousemove, mouseup', true);
  act('mousedown, mousemove, mouseup, mousemove');
  expect(log()).toBe('0v1^v1^');
});

it('keeps a key down until it is let go', () => {
  const { act, log } = start();
  act('down KeyA');
  expect(log()).toBe('+65');
  act('up KeyA');
  expect(log()).toBe('+65-65');
});

it('keeps the future through hovering, releases and a lone Shift, even while the past is replayed', () => {
  const { session, act, log } = start();
  act('down KeyA, up KeyA, down KeyB', true);
  finish(session.seek(2));
  act('mousemove, down ShiftLeft, up ShiftLeft, up F7, mouseup, up KeyB');
  act('mousemove', true);
  expect(log()).toBe('+65-65+66-66');
});

it('lets go of what the abandoned future held, and gives Shift with the key that it goes with', () => {
  const { session, act, log } = start();
  act('down KeyA', true);
  const whileHeld = session.position;
  act('up KeyA, down KeyB, up KeyB', true);
  finish(session.seek(whileHeld - 1));
  act('down ShiftLeft, down KeyC, up KeyC, up ShiftLeft');
  expect(log()).toBe('+65-65+16+67-67-16');
});

it('gives a playing program a lone Shift once it is let go or repeats, but not that of Shift+F9', () => {
  const { act, log } = start();
  act('down ShiftLeft', true);
  act('up ShiftLeft');
  expect(log()).toBe('');
  act('down ShiftLeft, up ShiftLeft, down ShiftLeft, down ShiftLeft', true);
  expect(log()).toBe('+16-16+16');
});

it('records whole presses for a program that cannot tell a release', () => {
  const { session, act } = start('begin Readln end.');
  act('down ShiftLeft, down KeyA, up KeyA, up ShiftLeft, mousedown, mousemove, mouseup');
  expect(session.inputs.map(({ action }) => action.kind)).toEqual(['press', 'click']);
});
