import { phrase } from 'pc2005/base';
import type { Drive } from 'pc2005/drive';
import { pascalProgram } from 'pc2005/pascal';
import { dialectOf, withDialect } from 'pc2005/programs';
import { LiveDriver, LiveSession, hostClock } from 'pc2005/session';
import type { Choices } from '../kit/fields.ts';
import { Screen } from '../screen/screen.ts';
import { pascalHeader } from './live-run.ts';

const FOLDER = 'Pascal/Samples';

export const SAVERS: Choices<string> = [
  ['Stars', phrase('Сквозь звёзды', 'Through the Stars')],
  ['Ribbons', phrase('Ленты', 'Ribbons')],
  ['Snow', phrase('Снегопад', 'Snowfall')],
];

export const saverPath = (name: string): string => `${FOLDER}/${name}.pas`;

/** Runs a screensaver from the disk, edited or not, until `signal` aborts. Nobody plays it, so it is not recorded. */
export function runSaver(drive: Drive, name: string, signal: AbortSignal): HTMLElement {
  const header = pascalHeader(drive, saverPath(name));
  const program = pascalProgram(header.program, drive.folder(FOLDER), { dialect: dialectOf(header) });
  const session = new LiveSession(program, withDialect(header, program.dialect));
  const screen = new Screen(true);
  const show = (): void => screen.show(session.run.machine.frame());
  const driver = new LiveDriver(session, hostClock(globalThis), show, () => undefined);
  signal.addEventListener('abort', () => {
    driver.stop();
    screen.dispose();
  });
  return screen.element;
}
