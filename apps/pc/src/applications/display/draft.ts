import { type Preference, onPreferenceChange, preference, setPreference } from '../../shell/preferences.ts';

/** The preferences as they will be once applied. What the user has not touched follows changes made elsewhere. */
export class Draft {
  private readonly edits = new Map<Preference, string>();
  private readonly listeners: (() => void)[] = [];

  constructor(signal: AbortSignal) {
    onPreferenceChange(() => this.notify(), signal);
  }

  get isEdited(): boolean {
    return [...this.edits].some(([name, value]) => value !== preference(name));
  }

  get(name: Preference): string {
    return this.edits.get(name) ?? preference(name);
  }

  set(name: Preference, value: string): void {
    this.edits.set(name, value);
    this.notify();
  }

  apply(): void {
    for (const [name, value] of this.edits) setPreference(name, value);
    this.edits.clear();
  }

  /** Calls `listener` now, and after every change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
