import type { FileActions, Outcome } from '../../folders/file-actions.ts';
import type { FolderView } from '../../folders/folder-view.ts';
import type { Pc } from '../../pc.ts';
import type { AppWindow } from '../../shell/window.ts';

/** A folder window, as its parts see it. */
export interface Explorer {
  readonly pc: Pc;
  readonly frame: AppWindow;
  readonly view: FolderView;
  readonly actions: FileActions;
  /** Waits for an action, tells of it in the status bar and selects what it has made. */
  report(action: Promise<Outcome | undefined>): Promise<void>;
  pickFromHost(kind: 'files' | 'folder'): void;
  showStorage(): Promise<void>;
}
