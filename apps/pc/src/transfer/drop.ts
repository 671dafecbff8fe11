import { extensionOf, folderOf } from 'pc2005/base';
import { type Imported, looksLikeUnit } from 'pc2005/drive';
import { isPascal } from 'pc2005/programs';
import type { Pc } from '../pc.ts';
import type { HostItem } from './host-files.ts';
import { showPassingNote } from '../shell/balloon.ts';
import { showError } from '../shell/dialog.ts';
import { windows } from '../shell/window-manager.ts';

type Receiver = (items: readonly HostItem[]) => unknown;

const receivers = new WeakMap<Element, Receiver>();

/** Lets a window take what is dropped on it. */
export function receiveDrops(window: Element, receiver: Receiver): void {
  receivers.set(window, receiver);
}

/** The only program among several files runs, a single file opens, and anything else is shown in its folder. */
function openImported({ drive, launch, openFile, openerOf }: Pc, { tops, files }: Imported): unknown {
  if (tops.length === 0) return undefined;
  const [projects, forms] = ['.dpr', '.dfm'].map((wanted) =>
    files.filter((path) => extensionOf(path) === wanted),
  );
  const programs = files.filter((path) => isPascal(path) && !looksLikeUnit(drive.read(path)!.bytes));
  const mains = [projects, forms].find(({ length }) => length > 0) ?? programs;
  if (mains.length === 1 && files.length > 1) return launch('run', { file: mains[0] });
  if (files.length === 1 && openerOf(files[0])) return openFile(files[0]);
  const isOneFolder = tops.length === 1 && !drive.read(tops[0]);
  return launch('files', { folder: isOneFolder ? tops[0] : folderOf(tops[0]) });
}

async function receiveOnDesktop(pc: Pc, items: readonly HostItem[]): Promise<void> {
  const [{ importFiles, importedWords }] = await Promise.all([import('./import-files.ts'), pc.loadDrive()]);
  const imported = await importFiles(pc.drive, items);
  showPassingNote(importedWords(pc.drive, imported));
  if (imported) await openImported(pc, imported);
}

/** Files dropped on a folder's window go into it; dropped anywhere else, they go to Documents and open. */
export function acceptDrops(pc: Pc): void {
  const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    windows.area.classList.add('dropping');
  });
  addEventListener('dragleave', () => windows.area.classList.remove('dropping'));
  const onDrop = (event: DragEvent): void => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    windows.area.classList.remove('dropping');
    // The browser takes the items back as soon as this handler returns.
    const items = [...event.dataTransfer!.items].flatMap(
      (item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
    );
    const window = (event.target as Element).closest('.window');
    const receiver = window && receivers.get(window);
    if (receiver) receiver(items);
    else receiveOnDesktop(pc, items).catch(showError);
  };
  addEventListener('drop', onDrop, { capture: true });
}
