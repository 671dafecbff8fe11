import { decodeText, folderOf, phrase } from 'pc2005/base';
import { Bookmark, type Drive, isInside } from 'pc2005/drive';
import { touches, watchDrive } from '../storage/watch-drive.ts';
import { NoticeBar } from '../kit/notice-bar.ts';
import type { DebuggerWindow } from './debugger-window.ts';

/** A run cannot change its program half-way, so its window says when the disk has another, and offers that. */
export function warnOfNewSources(
  drive: Drive,
  { frame, panes, stepper }: DebuggerWindow,
  path: string,
  reopen: (path: string) => unknown,
): void {
  const bar = new NoticeBar();
  const main = new Bookmark(drive, path);
  const sources = [...stepper.session.program.compiled.loader.sources];
  function action(): unknown {
    frame.close();
    return reopen(main.path);
  }
  function isChanged([file, text]: [string, string]): boolean {
    const bytes = drive.folder(folderOf(main.path)).read(file);
    return !bytes || decodeText(bytes) !== text;
  }
  watchDrive(drive, frame.signal, (change) => {
    if (!touches(change, (touched) => isInside(touched, folderOf(main.path)))) return;
    const [file] = sources.find(isChanged) ?? [];
    const text = phrase(
      `Файл ${file} на диске изменился. Здесь выполняется прежний текст.`,
      `${file} has changed on the disk. What runs here is the earlier text.`,
    );
    const offer = main.item && { label: phrase('Начать заново', 'Start again'), action };
    bar.show(file === undefined ? undefined : { text, offer });
  });
  panes.element.before(bar.element);
  frame.onClose(main.close);
}
