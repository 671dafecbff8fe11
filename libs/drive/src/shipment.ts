import type { DiskFile } from 'pc2005/machine';
import type { Drive } from './drive.ts';
import { overlap } from './state/names.ts';

interface Part {
  /** It has all the shipped files in and below this folder. */
  readonly folder: string;
  load(): Promise<readonly DiskFile[]>;
}

/** Brings the shipped files onto a drive, a folder at a time, so that one program does not wait for them all. */
export class Shipment {
  private readonly absent: Set<Part>;
  private hasBegun = false;

  constructor(
    private readonly drive: Drive,
    parts: readonly Part[],
  ) {
    this.absent = new Set(parts);
  }

  /** Resolves once the drive is ready, with every shipped file in and below these folders. */
  async load(folders: readonly string[] = ['']): Promise<void> {
    const wanted = [...this.absent].filter((part) => folders.some((folder) => overlap(part.folder, folder)));
    const [lots] = await Promise.all([Promise.all(wanted.map((part) => part.load())), this.drive.ready]);
    // Another call may have brought some meanwhile.
    const fresh = lots.filter((_, index) => this.absent.delete(wanted[index]));
    if (this.hasBegun && fresh.length === 0) return;
    this.hasBegun = true;
    const awaited = [...this.absent].map(({ folder }) => folder);
    this.drive.ship(fresh.flat(), awaited);
  }
}
