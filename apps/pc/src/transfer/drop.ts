import type { Pc } from '../pc.ts';
import type { HostItem } from './host-files.ts';
import { showError } from '../shell/dialog.ts';
import { windows } from '../shell/window-manager.ts';

type Receiver = (items: readonly HostItem[]) => unknown;

const receivers = new WeakMap<Element, Receiver>();

/** Lets a window take what is dropped on it. */
export function receiveDrops(window: Element, receiver: Receiver): void {
  receivers.set(window, receiver);
}

async function receiveOnDesktop(pc: Pc, items: readonly HostItem[]): Promise<void> {
  const [{ importAndOpen }] = await Promise.all([import('./desktop-drop.ts'), pc.loadDrive()]);
  await importAndOpen(pc, items);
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
