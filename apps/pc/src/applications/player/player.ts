import { extensionOf, joinPath, problem } from 'pc2005/base';
import { DOCUMENTS, type Drive, type Item, RECORDINGS } from 'pc2005/drive';
import { decodeLink, scriptText } from 'pc2005/session';
import type { Pc } from '../../pc.ts';
import type { Launch } from '../../shell/launch.ts';
import type { AppWindow } from '../../shell/window.ts';
import { PlayerWindow } from './player-window.ts';
import type { Feature } from './script-source.ts';

const DEMO = 'Demos/x-wins.keys';

/** Without a file: the latest recording, or a demo. */
function defaultFile(drive: Drive): string {
  const modified = ({ entry }: Item): number => entry?.modified ?? 0;
  const recordings = drive
    .walk(RECORDINGS)
    .filter(({ name, bytes }) => bytes && extensionOf(name) === '.keys');
  return recordings.sort((a, b) => modified(b) - modified(a))[0]?.path ?? DEMO;
}

function featureOf(drive: Drive, { link, text, file }: Launch): Feature {
  if (link !== undefined) return { ...decodeLink(link), path: `${DOCUMENTS}/shared.keys` };
  if (text !== undefined) return { text, path: `${DOCUMENTS}/recording.keys` };
  const found = drive.read(joinPath('', file ?? defaultFile(drive)));
  if (!found) throw problem(`нет файла ${file}`, `there is no file ${file}`);
  // It refuses a file that is over the limit.
  scriptText(found.bytes);
  return { path: found.path };
}

export function open(pc: Pc, launch: Launch): AppWindow {
  return new PlayerWindow(pc, featureOf(pc.drive, launch), !!launch.embed).frame;
}
