import type { Drive } from 'pc2005/drive';
import { acceptPaths, canGoToBin } from '../folders/dragging.ts';
import { FileActions } from '../folders/file-actions.ts';
import { showError } from '../shell/dialog.ts';
import { windows } from '../shell/window-manager.ts';

/** Lets the Recycle Bin's icon take the files that are dragged out of the active window. */
export function acceptDeletions(drive: Drive, icon: HTMLElement): void {
  acceptPaths(icon, (paths) => {
    const source = windows.active;
    if (!source || !canGoToBin(drive, paths)) return undefined;
    const receive = (): unknown => new FileActions(drive, source).sendToBin(paths).catch(showError);
    return { mark: icon, effect: 'move', receive };
  });
}
