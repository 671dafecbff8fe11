import type { Folder } from 'pc2005/base';
import { LENT_FOLDER } from 'pc2005/machine';
import type { Drive } from '../drive.ts';
import { childPath, isInside, keyOf } from '../state/names.ts';

/** The files outside its folder that the user has handed to a run, in an Open or Save dialog. It reaches no others. */
export class Loans {
  /** Places on the disk, by the key of the program's name for them. */
  private readonly places = new Map<string, string>();

  constructor(private readonly drive: Drive) {}

  /** The name by which a program that runs in `home` can reach the file from now on. */
  lend(path: string, home: string | undefined): string {
    const isOwn = home !== undefined && isInside(path, home);
    const name = isOwn ? path.slice(childPath(home, '').length) : childPath(LENT_FOLDER, path);
    if (!isOwn) this.places.set(keyOf(name), path);
    return name.replaceAll('/', '\\');
  }

  placeOf(name: string): string | undefined {
    return this.places.get(keyOf(name));
  }

  /** A program's own folder, with the lent files in it. */
  over({ read, list }: Folder): Folder {
    const readEither = (name: string): Uint8Array | undefined => {
      const place = this.placeOf(name);
      return place === undefined ? read(name) : this.drive.read(place)?.bytes;
    };
    return { read: readEither, list };
  }
}
