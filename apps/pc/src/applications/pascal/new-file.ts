import { baseName, encodeText, folderOf, phrase } from 'pc2005/base';
import { DOCUMENTS, type Drive, OpenFile, childPath, stemOf, withdraw } from 'pc2005/drive';
import { say } from '../../kit/language.ts';
import type { Template } from './templates.ts';

function writeNew(drive: Drive, path: string, bytes: Uint8Array): string {
  const file = new OpenFile(drive, path, true);
  file.write(bytes);
  file.close();
  return file.path;
}

/** Writes a template's files under the first name that is free for them all, and gives the path of the first. */
export function createFrom(drive: Drive, template: Template, projectFolder = DOCUMENTS): string {
  const folder = template.joinsProject ? projectFolder : DOCUMENTS;
  const pathOf = (name: string, extension: string): string => childPath(folder, name + extension);
  // The usual `name (2)` would not do for a unit.
  let number = 1;
  while (['.pas', '.dfm'].some((extension) => drive.at(pathOf(template.stem + number, extension)))) number++;
  const name = template.stem + number;
  const texts = template.files(name, (ru, en) => say(phrase(ru, en)));
  const paths = Object.entries(texts).map(([extension, text]) =>
    writeNew(drive, pathOf(name, extension), encodeText(text)),
  );
  return paths[0];
}

/** A form's unit that is saved under another name would not compile without its form. */
export async function carryForm(drive: Drive, unit: string, copy: string, isMove: boolean): Promise<void> {
  const formOf = (path: string): string => childPath(folderOf(path), `${stemOf(baseName(path))}.dfm`);
  const form = drive.read(formOf(unit));
  if (!form || drive.at(formOf(copy))) return;
  writeNew(drive, formOf(copy), form.bytes);
  if (isMove) await drive.perform(withdraw(form.path, form.bytes, true));
}
