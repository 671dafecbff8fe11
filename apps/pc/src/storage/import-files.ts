import { type DiskFile, baseName, equalBytes, extensionOf, joinPath, nameProblem } from 'pc2005/machine';
import { MAX_IMPORT_BYTES, MAX_IMPORT_FILES, importTooBig, unpackZip } from './archive.ts';
import { drive, openDrive } from './drive.ts';
import { OpenFile } from './open-file.ts';

export interface HostFile {
  /** Relative to what was dropped or picked. */
  readonly path: string;
  readonly file: File;
}

function safePath(path: string): string {
  const safeName = (name: string): string =>
    nameProblem(name) ? name.replace(/[:*?"<>|\p{Cc}]|^[\s.]*$/gu, '_').slice(-200) : name;
  return joinPath('', path).split('/').map(safeName).join('/');
}

async function walk(entry: FileSystemEntry, found: HostFile[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    if (found.push({ path: entry.fullPath, file }) > MAX_IMPORT_FILES) throw importTooBig();
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    for (const child of batch) if (!child.name.startsWith('.')) await walk(child, found);
  }
}

export async function droppedFiles(items: readonly (FileSystemEntry | File)[]): Promise<HostFile[]> {
  const found: HostFile[] = [];
  for (const item of items) {
    if (item instanceof File) found.push({ path: item.name, file: item });
    else await walk(item, found);
  }
  return found;
}

/** A file that is there already is left alone, and a different one of that name is never overwritten. */
function add(path: string, bytes: Uint8Array): string {
  const existing = drive.disk.read(path);
  return existing && equalBytes(existing.bytes, bytes) ? existing.path : drive.create(path, bytes);
}

/** A folder's files refer to each other by name, so on a clash the whole folder takes a new name. */
function addTogether(folder: string, files: readonly DiskFile[]): string[] {
  const homes = new Map<string, string>();
  for (const { path, bytes } of files) {
    const top = path.split('/')[0];
    const existing = drive.disk.read(joinPath(folder, path));
    if (top !== path && existing && !equalBytes(existing.bytes, bytes))
      homes.set(top, baseName(drive.disk.freePath(joinPath(folder, top))));
  }
  return files.map(({ path, bytes }) =>
    add(
      joinPath(
        folder,
        path.replace(/^[^/]+/, (top) => homes.get(top) ?? top),
      ),
      bytes,
    ),
  );
}

/** Brings back an edited shipped file as an edit, unless it is edited here too. */
function restore({ path, bytes }: DiskFile): string {
  if (!drive.shipped.read(path) || drive.recordAt(path)) return add(path, bytes);
  new OpenFile(path).save(bytes);
  return path;
}

/** Copies files into a folder and returns their paths. A zip is unpacked; a zipped disk goes to the root. */
export async function importFiles(hostFiles: readonly HostFile[], folder: string): Promise<string[]> {
  if (hostFiles.reduce((size, { file }) => size + file.size, 0) > MAX_IMPORT_BYTES) throw importTooBig();
  await openDrive();
  const [files, restored]: DiskFile[][] = [[], []];
  for (const { path, file } of hostFiles) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const zip = extensionOf(path) === '.zip' && path.lastIndexOf('/') <= 0 ? unpackZip(bytes) : undefined;
    if (!zip) files.push({ path: safePath(path), bytes });
    else if (zip.isDisk)
      restored.push(...zip.files.map((entry) => ({ ...entry, path: safePath(entry.path) })));
    else
      files.push(
        ...zip.files.map((entry) => ({
          ...entry,
          path: `${safePath(path.slice(0, -4))}/${safePath(entry.path)}`,
        })),
      );
  }
  return [...addTogether(folder, files), ...restored.map(restore)];
}
