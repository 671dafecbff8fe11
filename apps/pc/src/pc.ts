import type { Phrase } from 'pc2005/base';
import type { Drive } from 'pc2005/drive';
import type { IconName } from './art/icons.ts';
import type { Launcher } from './shell/launch.ts';
import type { Departure } from './storage/departure.ts';
import type { Presence } from './storage/presence.ts';

/** An application as the desktop and the Start menu show it. */
export interface Shortcut {
  readonly id: string;
  readonly title: Phrase;
  readonly icon: IconName;
}

/** What the desktop hands to an application. */
export interface Pc extends Launcher {
  readonly drive: Drive;
  readonly departure: Departure;
  readonly presence: Presence;
  readonly shortcuts: readonly Shortcut[];
  /**
   * Resolves once the stored files are on the drive, and the shipped ones in and below these folders, or else all.
   * A game starts without waiting for that.
   */
  loadDrive(folders?: readonly string[]): Promise<void>;
  openFile(path: string): Promise<void>;
  /** The application that opens a file, if there is one. */
  openerOf(path: string): { readonly id: string; readonly icon: IconName } | undefined;
}
