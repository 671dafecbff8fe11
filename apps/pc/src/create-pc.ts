import { baseName, problem } from 'pc2005/machine';
import { applicationFor, applicationNamed } from './applications/applications.ts';
import type { Pc } from './pc.ts';
import { showError } from './shell/dialog.ts';
import { createDrive } from './storage/create-drive.ts';
import { Departure } from './storage/departure.ts';
import { Presence } from './storage/presence.ts';

const NO_OPENER = problem(
  'нет программы для таких файлов; его можно скачать',
  'no program opens this kind of file; it can be downloaded',
);

export function createPc(): Pc {
  const drive = createDrive();
  let isShipped = false;
  const pc: Pc = {
    drive,
    departure: new Departure(drive),
    presence: new Presence(),
    openerOf: applicationFor,
    async loadDrive() {
      const [{ shippedFiles }] = await Promise.all([import('pc2005/coursework'), drive.ready]);
      if (!isShipped) drive.ship(shippedFiles());
      isShipped = true;
    },
    async launch(id, parameters = {}) {
      try {
        const application = applicationNamed(id);
        const [code] = await Promise.all([application.load(), application.readsNoFiles || pc.loadDrive()]);
        return await code.open(pc, parameters);
      } catch (error) {
        return showError(error);
      }
    },
    async openFile(path) {
      const application = applicationFor(path);
      if (application) await pc.launch(application.id, { file: path });
      else showError(NO_OPENER, baseName(path));
    },
  };
  return pc;
}
