import { extensionOf, folderOf, looksLikeUnit } from 'pc2005/base';
import type { Drive, Imported } from 'pc2005/drive';
import { isPascal } from 'pc2005/programs';
import type { Pc } from '../pc.ts';
import { showPassingNote } from '../shell/balloon.ts';
import type { HostItem } from './host-files.ts';
import { importFiles, importedWords } from './import-files.ts';

/** Beside a lesson or a recording, a program is not the main thing. */
const OWNERS_OF_PROGRAMS = ['.md', '.keys'];

function onlyProgram(drive: Drive, files: readonly string[]): string | undefined {
  const ofKind = (wanted: string): string[] => files.filter((path) => extensionOf(path) === wanted);
  const projects = [ofKind('.dpr'), ofKind('.dfm')].find(({ length }) => length > 0);
  if (projects) return projects.length === 1 ? projects[0] : undefined;
  if (files.some((path) => OWNERS_OF_PROGRAMS.includes(extensionOf(path)))) return undefined;
  const isProgram = (path: string): boolean => isPascal(path) && !looksLikeUnit(drive.read(path)!.bytes);
  const first = files.find(isProgram);
  return first === files.findLast(isProgram) ? first : undefined;
}

/** The only program among several files runs, a single file opens, and anything else is shown in its folder. */
function openImported({ drive, launch, openFile, openerOf }: Pc, { tops, files }: Imported): unknown {
  if (tops.length === 0) return undefined;
  const program = files.length > 1 && onlyProgram(drive, files);
  if (program) return launch('run', { file: program });
  if (files.length === 1 && openerOf(files[0])) return openFile(files[0]);
  const isOneFolder = tops.length === 1 && !drive.read(tops[0]);
  return launch('files', { folder: isOneFolder ? tops[0] : folderOf(tops[0]) });
}

export async function importAndOpen(pc: Pc, items: readonly HostItem[]): Promise<void> {
  const imported = await importFiles(pc.drive, items);
  showPassingNote(importedWords(pc.drive, imported));
  if (imported) await openImported(pc, imported);
}
