import type { Drive } from 'pc2005/drive';

/**
 * `doubt`: the page may go, but may well stay. `leave`: it is going now.
 * `power off`: the PC restarts or shuts down inside the page.
 */
export type Stage = 'doubt' | 'leave' | 'power off';

/** Lets windows hand what they hold to the drive before the page or the PC goes away. */
export class Departure {
  private readonly stages = new EventTarget();

  constructor(private readonly drive: Drive) {}

  on(stage: Stage, listener: () => void, signal: AbortSignal): void {
    this.stages.addEventListener(stage, listener, { signal });
  }

  /** Leaving asks first for as long as a window has edits that its user has not saved. */
  guard(hasEdits: () => boolean, signal: AbortSignal): void {
    addEventListener('beforeunload', (event) => hasEdits() && event.preventDefault(), { signal });
  }

  announce(stage: Stage): void {
    this.stages.dispatchEvent(new Event(stage));
  }

  watchPage(): void {
    addEventListener('beforeunload', (event) => {
      this.announce('doubt');
      if (this.drive.isAtRisk) event.preventDefault();
    });
    addEventListener('pagehide', () => {
      this.announce('leave');
      this.drive.leave();
    });
    // A phone kills a hidden page without a word, and tells a sleeping one nothing.
    document.addEventListener('visibilitychange', () =>
      document.hidden ? this.announce('doubt') : void this.drive.refresh(),
    );
  }
}
