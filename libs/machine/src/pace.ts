/** What a program's doings say of how fast it may be played live. It changes nothing in the run. */
export interface Pace {
  /** Until this virtual time somebody would see or hear it if the program ran ahead of real time. */
  readonly heldUntilMs: number;
  /** It does nothing but ask again and again whether a key has been pressed. */
  readonly isAwaitingKey: boolean;
}
