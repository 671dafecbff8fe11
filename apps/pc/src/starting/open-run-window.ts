import type { RunStart } from 'pc2005/drive';
import { findCard } from 'pc2005/games';
import { isTouch } from '../kit/device.ts';
import type { Pc } from '../pc.ts';
import { canvasView } from '../runs/canvas-view.ts';
import { RunWindow } from '../runs/run-window.ts';

/** Gives a run the view and the controls that suit its program, and loads only those. */
export async function openRunWindow(pc: Pc, start: RunStart, onEnd?: () => void): Promise<RunWindow> {
  const { run, header } = start.session;
  const isGame = !!findCard(header.program);
  const [createView, Controls] = await Promise.all([
    run.machine.display === 'console'
      ? import('../runs/console-view.ts').then((code) => code.consoleView)
      : canvasView,
    isGame
      ? import('../runs/game/game-controls.ts').then((code) => code.GameControls)
      : import('../runs/program-controls.ts').then((code) => code.ProgramControls),
    // A phone never shows the desktop's layout first.
    isGame && isTouch() && import('../runs/game/board-layout.ts'),
  ]);
  return new RunWindow(pc, start, createView, Controls, onEnd);
}
