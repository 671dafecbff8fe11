import { phrase } from 'pc2005/base';
import { Drive, type Pocket, passingStorage } from 'pc2005/drive';
import { showBalloon } from '../shell/balloon.ts';
import { readSetting, settingNames, writeSetting } from '../kit/settings.ts';
import { nextTask } from '../kit/slices.ts';
import { Database, causeOf } from './database.ts';

const ID_RADIX = 36;
const BLOCKED = phrase(
  'Диск занят другой вкладкой с прежней версией PC 2005. Закройте её.',
  'Another tab with an older PC 2005 holds the disk. Please close it.',
);

const pocket: Pocket = {
  keys: settingNames,
  get: readSetting,
  set: writeSetting,
  delete: (key) => void writeSetting(key, undefined),
};

/** The drive over this browser's storage, or in memory alone where that cannot be opened. */
export function createDrive(): Drive {
  let waiting: HTMLElement | undefined;
  const storage = Database.open(() => (waiting = showBalloon(BLOCKED)))
    .catch((error: unknown) => passingStorage(causeOf(error), nextTask))
    .finally(() => waiting?.remove());
  const tab = [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))]
    .map((part) => part.toString(ID_RADIX))
    .join('-');
  let count = 0;
  return new Drive({
    storage,
    pocket,
    now: () => Date.now(),
    newId: () => `${tab}-${(++count).toString(ID_RADIX)}`,
  });
}
