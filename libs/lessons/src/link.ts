import { decodeText, folderOf, joinPath, problem } from 'pc2005/base';
import type { DiskFile } from 'pc2005/machine';
import type { Folder } from 'pc2005/pascal';
import { isPascal, parseScript } from 'pc2005/programs';
import { type SharedMoment, type Work, printFiles } from 'pc2005/session';
import { auditWork } from './audit.ts';
import { namedFiles } from './exercise.ts';
import { type Replies, repliesFrom } from './progress.ts';

/** Where a student is in a lesson. */
export interface LessonPlace {
  readonly page: number;
  readonly replies: Replies;
  /** The debugger's, if the lesson has one. */
  readonly run?: {
    /** The input so far, as a script, with the watches and breakpoints in its comments. */
    readonly script: string;
    readonly position: number;
  };
}

export interface LessonLink {
  readonly path: string;
  readonly place: LessonPlace;
  /** The lesson and what it uses, by their paths on the disk, except for what every PC has. */
  readonly files: readonly DiskFile[];
}

const VERSION = 1;

/** The lesson at `path` on a disk, and every file that it uses. */
export function* lessonFiles(disk: Folder, path: string): Work<DiskFile[]> {
  const used = new Map<string, DiskFile>();
  function read(file: string): Uint8Array | undefined {
    const bytes = disk.read(file);
    if (bytes && !used.has(file.toLowerCase())) used.set(file.toLowerCase(), { path: file, bytes });
    return bytes;
  }
  // An audit runs every page and trial, and so reads all that they need.
  yield* auditWork(decodeText(read(path)!), { read: (name) => read(joinPath(folderOf(path), name)) });
  for (const source of [...used.values()].filter((file) => isPascal(file.path)))
    for (const name of namedFiles(decodeText(source.bytes))) read(joinPath(folderOf(source.path), name));
  return [...used.values()];
}

const wholeNumber = (value: unknown): number =>
  Number.isSafeInteger(value) ? Math.max(value as number, 0) : 0;

/** A place out of storage or a link, without whatever is malformed. */
export function placeFrom(stored: unknown): LessonPlace {
  const { page, replies, run } = (stored ?? {}) as Record<string, unknown>;
  const { script, position } = (run ?? {}) as Record<string, unknown>;
  return {
    page: wholeNumber(page),
    replies: repliesFrom(replies),
    ...(typeof script === 'string' && { run: { script, position: wholeNumber(position) } }),
  };
}

/** A line of JSON, then the files as a script carries them. */
export function packLessonLink({ path, place, files }: LessonLink): SharedMoment {
  return { text: JSON.stringify({ lesson: VERSION, path, place }) + printFiles(files), position: 0 };
}

export function unpackLessonLink({ text }: SharedMoment): LessonLink {
  const [heading] = text.split('\n', 1);
  if (!heading.startsWith('{"lesson":'))
    throw problem('в этой ссылке нет урока', 'this link holds no lesson');
  const { lesson, path, place } = JSON.parse(heading) as Record<string, unknown>;
  if (lesson !== VERSION)
    throw problem('ссылка сделана более новой версией PC 2005', 'this link was made by a newer PC 2005');
  const { files = [] } = parseScript(text.slice(heading.length), 'lesson.pas');
  return { path: joinPath('', String(path)), place: placeFrom(place), files };
}
