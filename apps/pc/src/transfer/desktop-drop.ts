import { extensionOf, folderOf } from 'pc2005/base';
import { type Imported, looksLikeUnit } from 'pc2005/drive';
import { isPascal } from 'pc2005/programs';
import type { Pc } from '../pc.ts';
import { showPassingNote } from '../shell/balloon.ts';
import type { HostItem } from './host-files.ts';
import { importFiles, importedWords } from './import-files.ts';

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

export async function importAndOpen(pc: Pc, items: readonly HostItem[]): Promise<void> {
  const imported = await importFiles(pc.drive, items);
  showPassingNote(importedWords(pc.drive, imported));
  if (imported) await openImported(pc, imported);
}
