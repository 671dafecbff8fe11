import { findGame } from 'pc2005/games';
import { phrase } from 'pc2005/machine';
import { type LiveSession, type Report, reportOf } from 'pc2005/session';
import { launch } from '../applications/applications.ts';
import { listenToKeys } from '../screen/keyboard-input.ts';
import { Narrator } from '../screen/narrator.ts';
import { listenToPointer } from '../screen/pointer-input.ts';
import { ScreenButtons } from '../screen/screen-buttons.ts';
import { Screen } from '../screen/screen.ts';
import { windows } from '../shell/window-manager.ts';
import type { AppWindow } from '../shell/window.ts';
import { button, h } from '../ui/dom.ts';
import { LiveRun } from './live-run.ts';

declare global {
  interface Window {
    /** For automation: what `pc2005 replay --json` would print for the program opened last. */
    pc2005?: { report(): Report };
  }
}

/** Opens the window of a running program. */
export function openRunWindow(session: LiveSession, recordingId?: string): AppWindow {
  const { run, header } = session;
  const { machine } = run;
  const screen = new Screen();
  const narrator = new Narrator(machine);
  const live = new LiveRun(session, show, recordingId);
  const buttons = new ScreenButtons(screen, live.act);
  Object.assign(screen.element, { tabIndex: 0, role: 'application', ariaLabel: machine.title });
  listenToKeys(screen.element, machine, live.act);
  listenToPointer(screen, live.act);
  screen.show(machine.frame());

  const options = { title: machine.title, icon: findGame(header.program)?.name ?? 'file' };
  const watch = button(phrase('Смотреть запись', 'Watch the recording'), () =>
    launch('player', { file: live.recorder.save() }),
  );
  const status = h(
    'div',
    { class: 'status-bar toolbar flat recording' },
    h('span', { class: 'spacer' }, phrase('Идёт запись', 'Recording')),
    watch,
  );
  const frame = windows.open(options, [screen.element, narrator.element, status], screen.element);
  // Coming back from the player, the keys belong to the game again.
  watch.addEventListener('click', () => (frame.focusTarget = screen.element));
  window.pc2005 = { report: () => reportOf(header.program, run) };
  frame.onClose(() => {
    live.stop();
    screen.dispose();
  });

  function show(): void {
    if (run.status === 'exited') return frame.close();
    screen.show(machine.frame());
    buttons.show(machine.view?.buttons() ?? []);
    frame.setTitle(machine.title);
    narrator.update();
  }
  show();
  return frame;
}
