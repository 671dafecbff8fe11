import { extensionOf, joinPath } from 'pc2005/base';
import { DOCUMENTS } from 'pc2005/drive';
import { type FileRequest, keystrokeFor } from 'pc2005/machine';
import { type FileType, askToOpen, askToSave } from '../file-dialog/file-dialog.ts';
import type { AppWindow } from '../shell/window.ts';
import type { RunWindow } from './run-window.ts';

/** A mask that is more than an extension shows all files. */
function typeOf({ label, masks }: FileRequest['kinds'][number]): FileType {
  const each = masks.split(';').map((mask) => mask.trim());
  const arePlain = each.every((mask) => /^\*\.[^*?.]+$/.test(mask));
  return { label, extensions: arePlain ? each.map(extensionOf) : [] };
}

/** Lets the user choose a file anywhere on the disk, and types its name into the program's dialog. */
export async function lendFile(
  { pc, live, start }: RunWindow,
  owner: AppWindow,
  request: FileRequest,
): Promise<void> {
  const types = request.kinds.map(typeOf);
  const path = request.saves
    ? await askToSave(pc, owner, {
        path: joinPath(DOCUMENTS, request.name || `new${types[0].extensions[0] ?? ''}`),
        types,
      })
    : await askToOpen(pc, owner, { folder: DOCUMENTS, types });
  if (path === undefined || start.session.run.machine.fileRequest !== request) return;
  for (const character of `${start.loans!.lend(path, live.keeper.folder)}\n`)
    live.act({ kind: 'press', ...keystrokeFor(character) });
}
