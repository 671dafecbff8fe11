import { SHIPPED_PARTS } from 'pc2005/coursework';
import { Shipment } from 'pc2005/drive';
import { APPLICATIONS, applicationFor, applicationNamed } from '../applications/applications.ts';
import type { Launch } from '../shell/launch.ts';
import { noteLaunch } from './recent.ts';
import type { Pc } from '../pc.ts';
import { showError } from '../shell/dialog.ts';
import type { AppWindow } from '../shell/window.ts';
import { createDrive } from '../storage/create-drive.ts';
import { Departure } from '../storage/departure.ts';
import { Presence } from '../storage/presence.ts';

export function createPc(): Pc {
  const drive = createDrive();
  const starting = new Map<string, Promise<AppWindow | void>>();
  const shipment = new Shipment(drive, SHIPPED_PARTS);

  async function start(id: string, parameters: Launch): Promise<AppWindow | void> {
    const application = applicationNamed(id);
    const files = application.readsNoFiles || pc.loadDrive(application.foldersRead?.(parameters));
    const [code] = await Promise.all([application.load(), files]);
    if (!application.hidden) noteLaunch(application.id);
    return code.open(pc, parameters);
  }

  const pc: Pc = {
    drive,
    departure: new Departure(drive),
    presence: new Presence(),
    shortcuts: APPLICATIONS.filter(({ hidden }) => !hidden),
    openerOf: applicationFor,
    loadDrive: (folders) => shipment.load(folders),
    launch(id, parameters = {}) {
      const wish = JSON.stringify([id, parameters]);
      const started =
        starting.get(wish) ??
        start(id, parameters)
          .catch(showError)
          .finally(() => starting.delete(wish));
      starting.set(wish, started);
      return started;
    },
    async openFile(path) {
      // A file of any other kind may well be a text.
      await pc.launch(applicationFor(path)?.id ?? 'notepad', { file: path });
    },
  };
  return pc;
}
