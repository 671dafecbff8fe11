import { pascalProgram } from 'pc2005/pascal';
import { LiveDriver, LiveSession, hostClock } from 'pc2005/session';
import type { Pc } from '../../pc.ts';
import { freshHeader } from '../../runs/live-run.ts';
import { Screen } from '../../screen/screen.ts';
import { h } from '../../kit/dom.ts';

const [FOLDER, PROGRAM] = ['Pascal/Samples', 'Stars.pas'];

/** Runs the disk's `Stars.pas`, edited or not, until any input. Nobody plays it, so it is not recorded. */
export function open({ drive }: Pc): void {
  const session = new LiveSession(pascalProgram(PROGRAM, drive.folder(FOLDER)), freshHeader(PROGRAM));
  const [screen, showing] = [new Screen(true), new AbortController()];
  const driver = new LiveDriver(
    session,
    hostClock(globalThis),
    () => screen.show(session.run.machine.frame()),
    () => undefined,
  );
  const cover = h('div', { class: 'screensaver' }, screen.element);
  document.body.append(cover);
  function wake(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    showing.abort();
    driver.stop();
    screen.dispose();
    cover.remove();
  }
  for (const type of ['keydown', 'pointerdown', 'pointermove'])
    addEventListener(type, wake, { capture: true, signal: showing.signal });
}
