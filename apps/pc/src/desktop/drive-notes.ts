import { type Phrase, baseName, folderOf, phrase, windowsPath } from 'pc2005/base';
import type { Drive, Notice } from 'pc2005/drive';
import type { Pc } from '../pc.ts';
import { showBalloon } from '../shell/balloon.ts';
import { sentence } from '../kit/language.ts';

const RETRY_MS = 5000;
const MOST_AT_ONCE = 3;
const UTF8_MARK_START = 0xef;
const SHOW_FOLDER = phrase('Показать папку', 'Show the folder');

function wordsOf(notice: Notice): Phrase {
  const place = windowsPath(notice.path);
  if (notice.kind === 'conflict') {
    const copy = baseName(notice.copy);
    return phrase(
      `Файл ${place} тем временем изменили. Оставлены оба текста: новый теперь называется «${copy}».`,
      `${place} was changed meanwhile. Both texts are kept: the new one is now "${copy}".`,
    );
  }
  if (notice.kind === 'revived') {
    return phrase(
      `Файл ${place} удалили, пока в него писали. Новый текст оставлен под тем же именем.`,
      `${place} was deleted while it was being written. The new text is kept under the same name.`,
    );
  }
  if (notice.kind === 'recovered')
    return phrase(`С прошлого раза остался файл ${place}.`, `${place} has been kept from your last visit.`);
  if (notice.kind === 'new folder')
    return phrase(
      `Файлы этой программы записываются в ${place}.`,
      `This program's files are being written to ${place}.`,
    );
  return phrase(
    `Текст ${place} больше не помещается в ${notice.from}, поэтому записывается в UTF-8 с BOM.`,
    `The text of ${place} no longer fits ${notice.from}, so it is written as UTF-8 with a BOM.`,
  );
}

function troubleWords(cause: Phrase): Phrase {
  const { ru, en } = sentence(cause);
  return phrase(
    `${ru}. Работать можно, но новое не сохраняется и пропадёт, когда закроется вкладка. Скачайте нужные файлы.`,
    `${en}. You can go on, but what is new is not saved, and lasts only until this tab closes. Download what you need.`,
  );
}

/** A note that a text is UTF-8 now goes away when that is no longer so. */
function isOutdated(drive: Drive, { kind, path }: Notice): boolean {
  const [first] = drive.read(path)?.bytes ?? [];
  return kind === 'widened' && first !== UTF8_MARK_START;
}

/** Tells by the clock what the drive did unasked, and that it cannot store, for as long as that lasts. */
export function showDriveNotes({ drive, launch }: Pc): void {
  const shown = new Map<Notice, HTMLElement>();
  let trouble: HTMLElement | undefined;
  let retry: number | undefined;
  drive.watch(({ notices }) => {
    for (const notice of notices.slice(-MOST_AT_ONCE)) {
      const folder = notice.kind === 'new folder' ? notice.path : folderOf(notice.path);
      const choices = [{ label: SHOW_FOLDER, action: () => launch('files', { folder }) }];
      shown.set(notice, showBalloon(wordsOf(notice), notice.kind === 'widened' ? [] : choices));
    }
    for (const [notice, balloon] of shown) {
      if (balloon.isConnected && shown.size <= MOST_AT_ONCE && !isOutdated(drive, notice)) continue;
      balloon.remove();
      shown.delete(notice);
    }
    const { failure, shortcoming } = drive;
    const cause = shortcoming ?? failure;
    if (cause) {
      const label = phrase('Мой компьютер', 'My Computer');
      trouble ??= showBalloon(troubleWords(cause), [{ label, action: () => launch('files') }]);
    } else {
      trouble?.remove();
      trouble = undefined;
    }
    if (!failure) return;
    retry ??= window.setTimeout(() => {
      retry = undefined;
      void drive.refresh().then(() => drive.flush());
    }, RETRY_MS);
  });
}
