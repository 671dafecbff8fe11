import { type Phrase, phrase } from 'pc2005/base';
import { type Drive, totalBytes } from 'pc2005/drive';
import { CANCEL, showDialog, showError } from '../../shell/dialog.ts';
import type { AppWindow } from '../../shell/window.ts';
import { EVICTION } from '../../storage/eviction.ts';
import { askToPersist, isPersistent } from '../../storage/persistence.ts';
import { downloadBackup } from '../../transfer/export-files.ts';
import { h, setWords } from '../../kit/dom.ts';
import { sentence } from '../../kit/language.ts';
import { sizeOf } from '../../kit/size.ts';
import { driveTile } from './drive-tile.ts';

export const BACKUP = phrase('Весь диск в zip', 'Whole disk as zip');

const GRANTED = phrase(
  'Браузер дал диску постоянное хранилище',
  'The browser has given the disk persistent storage',
);
const NOT_GRANTED = phrase('Браузер может стереть диск', 'The browser may erase the disk');

/** How safe the disk is, in a few words. */
export async function safetyWords({ shortcoming, failure }: Drive): Promise<Phrase> {
  const cause = shortcoming ?? failure;
  return cause ? sentence(cause) : (await isPersistent()) ? GRANTED : NOT_GRANTED;
}

function usageWords(drive: Drive): Phrase {
  const own = sizeOf(totalBytes(drive.walk().filter(({ entry }) => entry)));
  const binned = sizeOf(totalBytes(drive.bin.items().flatMap(({ entries }) => entries)));
  return phrase(
    `Ваши файлы: ${own.ru}. В корзине: ${binned.ru}.`,
    `Your files: ${own.en}. In the Recycle Bin: ${binned.en}.`,
  );
}

/** Asks for persistent storage once more, and tells what that means. */
export async function showStorageBox(drive: Drive, owner: AppWindow): Promise<void> {
  const safety = h('strong');
  const showSafety = async (): Promise<void> => setWords(safety, await safetyWords(drive));
  await showSafety();
  // Firefox asks the user, who may never answer.
  void askToPersist().then(showSafety);
  const content = [await driveTile(), safety, h('p', {}, usageWords(drive)), h('p', {}, EVICTION)];
  const backup = { label: BACKUP, action: () => downloadBackup(drive, owner).catch(showError) };
  const box = showDialog(phrase('Хранилище', 'Storage'), content, [backup, CANCEL], owner);
  await new Promise<void>((resolve) => box.onClose(resolve));
}
