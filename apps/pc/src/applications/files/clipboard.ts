interface Clip {
  readonly paths: readonly string[];
  readonly isCut: boolean;
}

/** What was copied or cut in any folder window. It sends `change`. */
class Clipboard extends EventTarget {
  clip?: Clip;

  set(clip: Clip | undefined): void {
    this.clip = clip;
    this.dispatchEvent(new Event('change'));
  }
}

export const clipboard = new Clipboard();
