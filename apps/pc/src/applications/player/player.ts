import { type DiskFile, extensionOf, joinPath, problem } from 'pc2005/machine';
import { decodeLink, scriptText } from 'pc2005/session';
import { RECORDINGS } from '../../runs/recorder.ts';
import { DOCUMENTS, drive, openDrive } from '../../storage/drive.ts';
import type { Launch } from '../applications.ts';
import { type Feature, PlayerWindow } from './player-window.ts';

const DEMO = 'Demos/x-wins.keys';

/** Without a file: the latest recording, or a demo. */
function defaultFile(): string {
  const modified = ({ path }: DiskFile): number => drive.recordAt(path)?.modified ?? 0;
  const recordings = drive.disk.files(RECORDINGS).filter(({ path }) => extensionOf(path) === '.keys');
  return recordings.sort((a, b) => modified(b) - modified(a))[0]?.path ?? DEMO;
}

function featureOf({ link, file = defaultFile() }: Launch): Feature {
  if (link !== undefined) return { ...decodeLink(link), path: `${DOCUMENTS}/shared.keys`, isNew: true };
  const found = drive.disk.read(joinPath('', file));
  if (!found) throw problem(`нет файла ${file}`, `there is no file ${file}`);
  return { text: scriptText(found.bytes), path: found.path };
}

export async function open(launch: Launch): Promise<void> {
  await openDrive();
  new PlayerWindow(featureOf(launch), !!launch.embed);
}
