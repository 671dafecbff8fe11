import { keyOf } from '../state/names.ts';

const MOST_STEPS = 100;

/** The folders that a window has shown, for Back and Forward. Those that are gone are stepped over. */
export class Trail {
  private readonly behind: string[] = [];
  private ahead: string[] = [];

  constructor(private readonly exists: (folder: string) => boolean) {}

  canGo(direction: 'back' | 'forward', from: string): boolean {
    return (direction === 'back' ? this.behind : this.ahead).some((folder) => this.leadsOn(folder, from));
  }

  /** Notes a move by any other means. */
  leave(from: string, to: string): void {
    if (keyOf(from) === keyOf(to)) return;
    this.behind.push(from);
    this.behind.splice(0, this.behind.length - MOST_STEPS);
    this.ahead = [];
  }

  go(direction: 'back' | 'forward', from: string): string | undefined {
    const source = direction === 'back' ? this.behind : this.ahead;
    const index = source.findLastIndex((folder) => this.leadsOn(folder, from));
    if (index < 0) return undefined;
    (direction === 'back' ? this.ahead : this.behind).push(from);
    return source.splice(index)[0];
  }

  private leadsOn(folder: string, from: string): boolean {
    return keyOf(folder) !== keyOf(from) && this.exists(folder);
  }
}
