import type { AppWindow } from './window.ts';

/** What an application is started with: a URL's query, or a `file` on the disk. */
export type Launch = Readonly<Record<string, string>>;

export interface Launcher {
  /** A failure to start shows an error box. Asking again for what is still starting starts nothing more. */
  launch(id: string, parameters?: Launch): Promise<AppWindow | void>;
}
