import { type Phrase, phrase } from 'pc2005/machine';
import { launch } from '../applications/applications.ts';
import { RECORDINGS } from '../runs/recorder.ts';
import { showBalloon } from '../shell/balloon.ts';
import { drive } from './drive.ts';

const CAUSES: Readonly<Record<string, Phrase>> = {
  QuotaExceededError: phrase('В браузере кончилось место.', "The browser's storage is full."),
  VersionError: phrase(
    'Диск записан более новой версией PC 2005 и оставлен нетронутым.',
    'The disk was written by a newer PC 2005, and is left untouched.',
  ),
};
const DENIED = phrase('Браузер не даёт хранить данные.', 'The browser denies storage.');
const leaving = new EventTarget();

/** Lets a window save what it holds just before the page goes away. */
export function onPageLeave(listener: () => void, signal: AbortSignal): void {
  leaving.addEventListener('leave', listener, { signal });
}

export function watchStorage(): void {
  addEventListener('pagehide', () => {
    leaving.dispatchEvent(new Event('leave'));
    drive.store.journal();
  });
  drive.store.addEventListener('failure', (event) => {
    const cause = CAUSES[(event as CustomEvent<Error | null>).detail?.name ?? ''] ?? DENIED;
    const text = phrase(
      `${cause.ru} Играть можно, но новые файлы пропадут, когда закроется вкладка. Скачайте нужные.`,
      `${cause.en} You can play on, but new files last only until this tab closes. Download what you need.`,
    );
    showBalloon(text, [
      {
        label: phrase('Мой компьютер', 'My Computer'),
        action: () => launch('files', { folder: RECORDINGS }),
      },
    ]);
  });
}
