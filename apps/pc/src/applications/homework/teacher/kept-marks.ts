import { folderOf } from 'pc2005/base';
import { isInside } from 'pc2005/drive';
import { type Assignment, type Entry, type Row, rowOf, shownName } from 'pc2005/homework';
import type { Work } from 'pc2005/session';
import { touches, watchDrive } from '../../../storage/watch-drive.ts';
import { classFolderOf } from '../views/places.ts';
import type { Draft } from './draft.ts';

/** Marks last while the window is open, until a file that they may depend on changes. */
export class KeptMarks {
  private readonly marks = new Map<string, Row['marks']>();
  private known: ReadonlyMap<string, Uint8Array | undefined>;

  /** `onChange` is called when the table is out of date. */
  constructor(
    private readonly draft: Draft,
    signal: AbortSignal,
    private readonly onChange: () => void,
  ) {
    this.known = this.contents();
    watchDrive(
      draft.drive,
      signal,
      (change) => touches(change, (path) => isInside(path, folderOf(draft.path))) && this.follow(),
    );
  }

  /** A program that did not compile is tried again, since its unit may have come. */
  *rowOf(assignment: Assignment, entry: Entry): Work<Row> {
    const key = `${entry.file} ${shownName(entry)} ${entry.attempt}`;
    const marks = this.marks.get(key) ?? (yield* rowOf(assignment, entry)).marks;
    if (marks[0].result !== 'compile') this.marks.set(key, marks);
    return { entry, marks };
  }

  forget(): void {
    this.marks.clear();
  }

  private contents(): Map<string, Uint8Array | undefined> {
    const { drive, path: taskPath } = this.draft;
    return new Map(drive.walk(folderOf(taskPath)).map(({ path, bytes }) => [path, bytes]));
  }

  /** A work that is only added spoils no other's marks. A file is announced again once it is stored, with the same bytes. */
  private follow(): void {
    const { known } = this;
    const now = (this.known = this.contents());
    const isAltered = [...known].some(([path, bytes]) => now.get(path) !== bytes);
    const added = [...now.keys()].filter((path) => !known.has(path));
    if (isAltered || added.some((path) => !isInside(path, classFolderOf(this.draft.path)))) this.forget();
    if (isAltered || added.length > 0) this.onChange();
  }
}
