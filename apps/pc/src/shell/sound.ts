import { preference } from './preferences.ts';
import type { SoundName } from './tunes.ts';

/** Nothing is played, or even loaded, until the user turns the speaker on. */
export function playSound(name: SoundName): void {
  if (preference('sound') === 'on') void import('./tunes.ts').then(({ play }) => play(name));
}
