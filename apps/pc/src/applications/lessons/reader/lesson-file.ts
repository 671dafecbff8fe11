import { baseName, decodeText, equalBytes, folderOf, joinPath, problem } from 'pc2005/base';
import { DOCUMENTS, type Drive, childPath, isInside, stemOf } from 'pc2005/drive';
import { type LessonLink, lessonFiles } from 'pc2005/lessons';
import { Disk, type DiskFile } from 'pc2005/machine';
import type { Folder } from 'pc2005/pascal';
import { type Work, checksum } from 'pc2005/session';
import { putFile } from '../../../storage/put-file.ts';

/** A lesson's words fit the listings as they were shipped, whatever has been done to them since. */
export function lessonFolder(drive: Drive, path: string): Folder {
  return {
    read(name) {
      const item = drive.at(joinPath(folderOf(path), name));
      return item?.original ?? item?.bytes;
    },
  };
}

/** Where a lesson and its files come from: the drive, or a link that brought what the drive lacks. */
export class LessonFile {
  private linkIdentity?: string;

  private constructor(
    private readonly drive: Drive,
    /** It follows a move on the drive. */
    public path: string,
    private readonly brought?: Disk,
  ) {
    if (!this.disk.read(path)) throw problem(`нет урока ${path}`, `there is no lesson ${path}`);
  }

  static onDrive(drive: Drive, path: string): LessonFile {
    return new LessonFile(drive, drive.read(path)?.path ?? path);
  }

  static inLink(drive: Drive, { path, files }: LessonLink): LessonFile {
    const own = new LessonFile(drive, path, new Disk(files));
    const isOnDrive = (file: DiskFile): boolean => {
      const bytes = drive.read(file.path)?.bytes;
      return !!bytes && equalBytes(bytes, file.bytes);
    };
    return files.every(isOnDrive) ? LessonFile.onDrive(drive, path) : own;
  }

  get isOnDrive(): boolean {
    return !this.brought;
  }

  /** What the student's progress and copies go by. A link's lesson is not the drive's namesake, nor another link's. */
  get identity(): string {
    if (!this.brought) return this.path;
    return (this.linkIdentity ??= `Links/${checksum(this.text)}/${baseName(this.path)}`);
  }

  get text(): string {
    return decodeText(this.disk.read(this.path) ?? new Uint8Array());
  }

  readonly folder: Folder = { read: (name) => this.disk.read(joinPath(folderOf(this.path), name)) };

  /** What a link must carry to a PC that has only the shipped files. */
  *ownFiles(): Work<DiskFile[]> {
    if (this.brought) return this.brought.files();
    const isEverywhere = ({ path, bytes }: DiskFile): boolean => {
      const original = this.drive.at(path)?.original;
      return !!original && equalBytes(original, bytes);
    };
    if (isEverywhere(this.drive.read(this.path) ?? { path: '', bytes: new Uint8Array() })) return [];
    return (yield* lessonFiles(this.disk, this.path)).filter((file) => !isEverywhere(file));
  }

  /** Puts the lesson and its files into a new folder, as they lie among themselves, and gives the lesson's path. */
  *saveToDrive(): Work<string> {
    const files = yield* lessonFiles(this.disk, this.path);
    let common = folderOf(this.path);
    while (!files.every(({ path }) => isInside(path, common))) common = folderOf(common);
    const home = this.drive.freePath(childPath(DOCUMENTS, stemOf(baseName(this.path))), true);
    const moved = (path: string): string => joinPath(home, `./${path.slice(common.length)}`);
    for (const { path, bytes } of files) putFile(this.drive, { path: moved(path), bytes });
    return moved(this.path);
  }

  private get disk(): Folder {
    const { drive, brought } = this;
    const own = lessonFolder(drive, '');
    return {
      read: (path) => {
        if (brought) return brought.read(path)?.bytes ?? drive.at(path)?.original;
        return path === this.path ? drive.read(path)?.bytes : own.read(path);
      },
    };
  }
}
