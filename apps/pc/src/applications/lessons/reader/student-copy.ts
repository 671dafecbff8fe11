import { baseName, decodeText, encodeText, equalBytes, folderOf, joinPath } from 'pc2005/base';
import { DOCUMENTS, type Drive, childPath, makeFolders, moveAs, stemOf } from 'pc2005/drive';
import type { Exercise } from 'pc2005/lessons';
import type { DiskFile } from 'pc2005/machine';
import type { Folder } from 'pc2005/pascal';
import { dialectOf, isPascal } from 'pc2005/programs';
import type { Work } from 'pc2005/session';
import { chooseDialect } from '../../../storage/chosen-dialects.ts';
import { putFile } from '../../../storage/put-file.ts';

const EXERCISES = childPath(DOCUMENTS, 'Exercises');

/** The folder of a lesson's copies. It repeats the lesson's path, since two lessons may share a name. */
const copiesOf = (lessonPath: string): string =>
  joinPath(EXERCISES, lessonPath.replace(/^Lessons\/|\.md$/gi, ''));

/** For a lesson that gets another path. */
export async function moveCopies(drive: Drive, from: string, to: string): Promise<void> {
  const old = copiesOf(from);
  const target = copiesOf(to);
  if (!drive.at(old) || drive.at(target)) return;
  if (!drive.at(folderOf(target))) await drive.perform(makeFolders([folderOf(target)]));
  await drive.perform(moveAs([{ from: old, to: target }]));
}

/** The files that a student works on in one exercise, in a folder of their own. */
export class StudentCopy {
  /** Of the file to change. */
  readonly path: string;
  private readonly home: string;
  /** Where the first release kept one copy for a whole lesson. */
  private readonly formerHome: string;

  constructor(
    private readonly drive: Drive,
    lessonPath: string,
    private readonly exercise: Exercise,
  ) {
    this.home = childPath(copiesOf(lessonPath), String(exercise.blocks.index + 1));
    this.formerHome = childPath(DOCUMENTS, stemOf(baseName(lessonPath)));
    this.path = joinPath(this.home, exercise.file);
  }

  get folder(): Folder {
    return this.drive.folder(this.home);
  }

  get exists(): boolean {
    return !!this.drive.read(this.path);
  }

  /** The work that the student did in the former folder, until they have begun here. */
  get formerPath(): string | undefined {
    const former = this.drive.read(joinPath(this.formerHome, this.exercise.file));
    const isBegun = this.exists && decodeText(this.drive.read(this.path)!.bytes) !== this.exercise.original;
    return former && !isBegun && decodeText(former.bytes) !== this.exercise.original
      ? former.path
      : undefined;
  }

  pathOf(name: string): string {
    return joinPath(this.home, name);
  }

  /** Copies what is missing. */
  *complete(): Work<true> {
    const files = this.placed(yield* this.exercise.files());
    for (const file of files) if (!this.drive.at(file.path)) putFile(this.drive, file);
    this.passOnDialect();
    return true;
  }

  /** The copy as the lesson gives it, or with another text in the file to change. */
  *fresh(text?: string): Work<DiskFile[]> {
    const files = this.placed(yield* this.exercise.files());
    return files.map((file) =>
      text !== undefined && file.path === this.path ? { ...file, bytes: encodeText(text) } : file,
    );
  }

  /** The copy with the sources that are in the former folder. */
  *former(): Work<DiskFile[]> {
    const old = this.drive.folder(this.formerHome);
    const files = yield* this.exercise.files();
    return this.placed(
      files.map(({ path, bytes }) => ({ path, bytes: (isPascal(path) && old.read(path)) || bytes })),
    );
  }

  /** The student's own texts that writing these files would replace. */
  *atStake(files: readonly DiskFile[]): Work<DiskFile[]> {
    const untouched = yield* this.fresh();
    const isAmong = (all: readonly DiskFile[], { path, bytes }: DiskFile): boolean =>
      all.some((file) => file.path.toLowerCase() === path.toLowerCase() && equalBytes(file.bytes, bytes));
    return files
      .flatMap(({ path }) => this.drive.read(path) ?? [])
      .filter((own) => !isAmong(files, own) && !isAmong(untouched, own));
  }

  /** What is `kept` goes to the bin. */
  replace(files: readonly DiskFile[], kept: readonly DiskFile[]): void {
    for (const file of kept) this.drive.keepInBin(file);
    for (const file of files) {
      const old = this.drive.read(file.path);
      if (!old || !equalBytes(old.bytes, file.bytes)) putFile(this.drive, file);
    }
    this.passOnDialect();
  }

  /** F9 in the editor must give what the check will get. */
  private passOnDialect(): void {
    const { main, trials } = this.exercise;
    const dialect = dialectOf(trials[0].script);
    if (dialect) chooseDialect(this.drive, this.pathOf(main), dialect);
  }

  private placed(files: readonly DiskFile[]): DiskFile[] {
    return files.map(({ path, bytes }) => ({ path: this.pathOf(path), bytes }));
  }
}
