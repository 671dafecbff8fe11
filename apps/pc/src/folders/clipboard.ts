interface Clip {
  readonly paths: readonly string[];
  readonly isCut: boolean;
}

/** What was copied or cut in any folder window. It sends `change`. */
class Clipboard extends EventTarget {
  clip?: Clip;
  private cut = new Set<string>();

  isCut(path: string): boolean {
    return this.cut.has(path);
  }

  set(clip: Clip | undefined): void {
    this.clip = clip;
    this.cut = new Set(clip?.isCut ? clip.paths : []);
    this.dispatchEvent(new Event('change'));
  }
}

export const clipboard = new Clipboard();
