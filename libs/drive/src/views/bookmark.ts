import type { Drive } from '../drive.ts';
import type { Change } from '../state/change.ts';
import type { Item } from '../state/tree.ts';

/**
 * Keeps hold of a file or a folder through renaming and moving. While that is deleted,
 * it holds whatever else comes to its last path.
 */
export class Bookmark {
  /** Ends the following. */
  readonly close: () => void;
  private id?: string;

  constructor(
    private readonly drive: Drive,
    private lastPath: string,
    onChange?: () => void,
  ) {
    this.close = drive.watch((change) => {
      this.follow(change);
      onChange?.();
    });
    this.find();
  }

  /** Absent while it is deleted. */
  get item(): Item | undefined {
    return this.find();
  }

  get path(): string {
    this.find();
    return this.lastPath;
  }

  /** Takes hold of another place, and of the entry that is about to be written there. */
  moveTo(path: string, id?: string): void {
    this.lastPath = path;
    this.id = id;
  }

  private follow({ forks }: Change): void {
    while (this.id && forks.has(this.id)) this.id = forks.get(this.id);
    this.find();
  }

  private find(): Item | undefined {
    const entry = this.id ? this.drive.entry(this.id) : undefined;
    const item = this.drive.at(entry && !entry.deleted ? entry.path : this.lastPath);
    this.lastPath = item?.path ?? this.lastPath;
    this.id = item?.entry?.id ?? this.id;
    return item;
  }
}
