import { type Phrase, PhrasedError, baseName, decodeText, encodeText, folderOf, problem } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import type { Drive } from '../drive.ts';
import { keyOf } from '../state/names.ts';
import type { ZipEntry } from '../zip/format.ts';
import { type ListedEntry, listZip, unzip } from '../zip/read-zip.ts';
import { type ZipTime, writeZip } from '../zip/write-zip.ts';
import { type Allowance, MAX_IMPORT_BYTES, MAX_ZIP_BYTES } from './limits.ts';

export interface Archive {
  readonly entries: readonly ZipEntry[];
  /** A backup of the whole disk, whose paths start at the root. */
  readonly isBackup: boolean;
}

const BACKUP_VERSION = 1;
/** The last entry of a backup. An earlier one of this name is the user's own file. */
const MANIFEST = 'pc2005-disk.json';
/** The comment of every zip that we write. Those have no limit of size or count, so they always come back. */
const OUR_MARK = 'PC 2005';
/** We never pack tighter than this, so a large zip that does is a bomb, whatever mark it bears. */
const GREATEST_RATIO = 100;
const MAC_LITTER = /^__MACOSX(\/|$)/;

/** Any files as an ordinary zip. */
export function* packFiles(entries: readonly ZipEntry[], time: ZipTime): Work<Uint8Array[]> {
  const size = entries.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
  const greatestRatio = size > MAX_IMPORT_BYTES ? GREATEST_RATIO : Infinity;
  const parts = yield* writeZip(entries, { time, comment: OUR_MARK, greatestRatio });
  if (parts.reduce((sum, { length }) => sum + length, 0) <= MAX_ZIP_BYTES) return parts;
  throw problem(
    'архив вышел бы больше 2 ГБ и не открылся бы; скачайте папки по отдельности',
    'the zip would be over 2 GB, and would not open again; download the folders one by one',
  );
}

/** All of the user's own files and folders, without the bin. */
export function packBackup(drive: Drive, time: ZipTime): Work<Uint8Array[]> {
  const own = drive.walk().filter(({ entry, bytes, isShipped }) => entry && (bytes || !isShipped));
  return packFiles(
    [...own, { path: MANIFEST, bytes: encodeText(JSON.stringify({ version: BACKUP_VERSION })) }],
    time,
  );
}

/** Files and folders as an ordinary zip, which unpacks wherever it is imported. */
export function packItems(drive: Drive, paths: readonly string[], time: ZipTime): Work<Uint8Array[]> {
  const entries = paths.flatMap((top) => {
    const nameStart = top.length - baseName(top).length;
    return drive.walk(top).map(({ path, bytes }) => ({ path: path.slice(nameStart), bytes }));
  });
  return packFiles(entries, time);
}

function versionIn(manifest: Uint8Array | undefined): number | undefined {
  try {
    const { version } = JSON.parse(decodeText(manifest!));
    return typeof version === 'number' ? version : undefined;
  } catch {
    return undefined;
  }
}

/** The first release zipped a folder like a backup, with whole paths. Only the zip's name tells the two apart. */
function asOldFolder(entries: readonly ZipEntry[], zipStem: string): ZipEntry[] | undefined {
  // A browser numbers a second download of one name.
  const stems = [zipStem, zipStem.replace(/ ?\(\d+\)$/, '')].map(keyOf);
  const names = folderOf(entries[0]?.path ?? '').split('/');
  const depth = names.findIndex((name) => stems.includes(keyOf(name)));
  const top = `${names.slice(0, depth + 1).join('/')}/`;
  if (depth < 0 || !entries.every(({ path }) => path.startsWith(top))) return undefined;
  return entries.map(({ path, bytes }) => ({ path: `${names[depth]}/${path.slice(top.length)}`, bytes }));
}

/** Sizes are checked before anything is inflated. */
export function* openArchive(zip: Uint8Array, stem: string, allowance: Allowance): Work<Archive> {
  const listing = yield* listZip(zip);
  const manifest = listing.entries.findLast(({ path }) => path === MANIFEST);
  const isMarked = listing.comment === OUR_MARK;
  const listed = listing.entries.filter(({ path }) => isMarked || manifest || !MAC_LITTER.test(path));
  const size = listed.reduce((sum, entry) => sum + entry.size, 0);
  const isOurs = (isMarked || manifest) && size <= Math.max(MAX_IMPORT_BYTES, zip.length * GREATEST_RATIO);
  if (!isOurs) allowance.spend(size, listed.length);

  const entries = yield* unzip(zip, listed);
  const unpackedManifest = manifest && entries[listed.indexOf(manifest)];
  const version = versionIn(unpackedManifest?.bytes);
  if (version === undefined) return { entries, isBackup: false };
  if (version > BACKUP_VERSION)
    throw problem(
      'этот диск записан более новой версией PC 2005',
      'this disk was written by a newer PC 2005',
    );
  const files = entries.filter((entry) => entry !== unpackedManifest);
  const folder = isMarked ? undefined : asOldFolder(files, stem);
  return { entries: folder ?? files, isBackup: !folder };
}

/** A file of a zip, or why it cannot be had. The zip's own fault comes with no path. */
export type Salvaged = { readonly path: string } & (
  { readonly bytes: Uint8Array; readonly problem?: undefined } | { readonly problem: Phrase }
);

function* salvaging(path: string, work: Work<Salvaged[]>): Work<Salvaged[]> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof PhrasedError) return [{ path, problem: error.phrase }];
    throw error;
  }
}

/** Unlike an import, it takes what it can: one damaged file leaves the others whole. */
export function openEach(zip: Uint8Array, allowance: Allowance): Work<Salvaged[]> {
  function* one(entry: ListedEntry): Work<Salvaged[]> {
    allowance.spend(entry.size, 1);
    const [{ bytes }] = yield* unzip(zip, [entry]);
    return [{ path: entry.path, bytes: bytes! }];
  }
  function* all(): Work<Salvaged[]> {
    const found: Salvaged[] = [];
    for (const entry of (yield* listZip(zip)).entries)
      if (!entry.isFolder) found.push(...(yield* salvaging(entry.path, one(entry))));
    return found;
  }
  return salvaging('', all());
}
