import { folderOf, phrase, withParts } from 'pc2005/base';
import type { Drive } from 'pc2005/drive';
import { pascalProgram } from 'pc2005/pascal';
import { dialectOf, withDialect } from 'pc2005/programs';
import { LiveDriver, LiveSession, hostClock } from 'pc2005/session';
import { SHELF } from '../shell/shelf.ts';
import type { Choices } from '../kit/fields.ts';
import { Screen } from '../screen/screen.ts';
import { pascalHeader } from './live-run.ts';

export const SAVERS: Choices<string> = [
  ['Stars', phrase('Сквозь звёзды', 'Through the Stars')],
  ['Ribbons', phrase('Ленты', 'Ribbons')],
  ['Snow', phrase('Снегопад', 'Snowfall')],
  ['Plasma', phrase('Плазма', 'Plasma')],
  ['Aquarium', phrase('Аквариум', 'Aquarium')],
];

export const saverPath = (name: string): string =>
  SHELF.find(({ path }) => path.endsWith(`/${name}.pas`))?.path ?? `Pascal/Samples/${name}.pas`;

/** Runs a screensaver from the disk, edited or not, until `signal` aborts. Nobody plays it, so it is not recorded. */
export async function runSaver(
  drive: Drive,
  name: string,
  signal: AbortSignal,
): Promise<HTMLElement | undefined> {
  const path = saverPath(name);
  const header = pascalHeader(drive, path);
  const program = await withParts(() =>
    pascalProgram(header.program, drive.folder(folderOf(path)), { dialect: dialectOf(header) }),
  );
  if (signal.aborted) return undefined;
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
