import { expect, it } from 'vitest';
import { runSource } from '../../testing/run.ts';

function logOf(...strokes) {
  const run = runSource(`uses GraphABC, ABCObjects, ABCButtons; var log: string;
    procedure Plain; begin log += 'click ' end;
    procedure Named(sender: ButtonABC); begin log += sender.Text + ' ' end;
    procedure Window(x, y, button: integer); begin log += 'window ' end;
    begin
      with new ButtonABC(10, 10, 80, 'Да', clSilver) do begin OnClick := Plain; OnClickExt := Named end;
      ButtonABC.Create(10, 10, 80, 90, 'Нет', clSilver).Visible := False;
      new SquareABC(0, 0, 200, clRed);
      OnMouseDown := Window
    end.`);
  for (const [from, to] of strokes) {
    run.machine.input.mouse('mousedown', ...from);
    run.machine.input.mouse('mouseup', ...to);
  }
  run.wake();
  run.settle(1000);
  expect([run.machine.visibleText(), run.machine.input.listens.releases]).toEqual([['Да'], true]);
  return run.process.state().log;
}

const ON = [20, 20];
const OFF = [20, 70];

it('keeps a click on a button from the window, and leaves it the others', () =>
  expect(logOf([ON, ON], [OFF, OFF])).toBe('click Да window '));

it('does not click a button that is released elsewhere', () => expect(logOf([ON, OFF])).toBe(''));
