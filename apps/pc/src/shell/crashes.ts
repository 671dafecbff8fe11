import { PhrasedError, phrase, phraseOf } from 'pc2005/base';
import { showErrorBox } from './dialog.ts';
import type { AppWindow } from './window.ts';

/** A fault of ours in one application shows one box, and the rest of the PC runs on. */
export function reportCrashes(): void {
  let box: AppWindow | undefined;
  function report(error: unknown): void {
    if (!error || (box && !box.signal.aborted)) return;
    const intro = phrase(
      'Программа выполнила недопустимую операцию. Остальные окна работают, файлы целы.\n\n',
      'An application has failed. The other windows are still running, and your files are safe.\n\n',
    );
    box = showErrorBox([error instanceof PhrasedError ? undefined : intro, phraseOf(error)]);
  }
  addEventListener('error', ({ error }) => report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
