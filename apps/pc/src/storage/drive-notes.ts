import type { Notice } from 'pc2005/drive';
import { type Phrase, baseName, folderOf, phrase, windowsPath } from 'pc2005/machine';
import type { Pc } from '../pc.ts';
import { showBalloon } from '../shell/balloon.ts';
import { sentence } from '../ui/language.ts';

const RETRY_MS = 5000;
const MOST_AT_ONCE = 3;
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
  return phrase(
    `Текст ${place} больше не помещается в ${notice.from}, поэтому записывается в UTF-8 с BOM.`,
    `The text of ${place} no longer fits ${notice.from}, so it is written as UTF-8 with a BOM.`,
  );
}

function troubleWords(cause: Phrase): Phrase {
  const { ru, en } = sentence(cause);
  return phrase(
    `${ru}. Играть можно, но новое не сохраняется и пропадёт, когда закроется вкладка. Скачайте нужные файлы.`,
    `${en}. You can play on, but what is new is not saved, and lasts only until this tab closes. Download what you need.`,
  );
}

/** Tells by the clock what the drive did unasked, and that it cannot store, for as long as that lasts. */
export function showDriveNotes({ drive, launch }: Pc): void {
  let trouble: HTMLElement | undefined;
  let retry: number | undefined;
  drive.watch(({ notices }) => {
    for (const notice of notices.slice(0, MOST_AT_ONCE)) {
      const action = (): unknown => launch('files', { folder: folderOf(notice.path) });
      showBalloon(wordsOf(notice), notice.kind === 'conflict' ? [{ label: SHOW_FOLDER, action }] : []);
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
