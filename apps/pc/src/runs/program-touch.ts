import type { Point } from 'pc2005/graphabc';
import type { MouseEvent } from 'pc2005/machine';
import { listenToGestures, nearestTarget } from '../screen/gestures.ts';
import { createPad } from '../screen/pad.ts';
import type { Picture } from './canvas-view.ts';
import type { RunWindow } from './run-window.ts';

/** A finger is the program's mouse, two zoom its picture, and a pad has the keys that it reads. */
export function addTouchControls({ live, stage, start }: RunWindow, { screen, textInput }: Picture): void {
  const { machine } = start.session.run;
  const { listens } = machine.input;
  const mouse = (kind: MouseEvent['kind'], { x, y }: Point): void => live.act({ kind, x, y, button: 'left' });

  function onTap(point: Point, reach: number): void {
    const fields = machine.view?.fields?.() ?? [];
    const buttons = machine.view?.buttons().filter(({ enabled }) => enabled) ?? [];
    const [target, aimed] = nearestTarget([...buttons, ...fields], point, reach) ?? [undefined, point];
    if (listens.line || (target && 'isFocused' in target)) textInput.open(aimed.y / screen.canvas.height);
    else textInput.close();
    mouse('mousedown', aimed);
    mouse('mouseup', aimed);
  }

  const layout = listens.keys ? 'keys' : machine.view ? 'form' : 'lines';
  stage.append(createPad(layout, live.act, () => textInput.toggle()));
  const drag = {
    start: (point: Point) => mouse('mousedown', point),
    move: (point: Point) => mouse('mousemove', point),
    end: (point: Point) => mouse('mouseup', point),
  };
  listenToGestures(screen, { onTap, drag: listens.motion ? drag : undefined });
}
