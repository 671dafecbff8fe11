import { readSetting, writeSetting } from '../kit/settings.ts';

const DEFAULTS = {
  theme: 'xp',
  wallpaper: 'auto',
  monitor: 'flat',
  sound: 'off',
  volume: '50',
  screensaver: 'on',
  /** The program that it runs, and the minutes that it waits. */
  saver: 'Stars',
  idle: '5',
  /** `once`, `always` or `never`. */
  welcome: 'once',
};
export type Preference = keyof typeof DEFAULTS;

const changes = new EventTarget();

/** Preferences stand on the root element, where the style sheets see them. */
export function preference(name: Preference): string {
  return (document.documentElement.dataset[name] ??= readSetting(name) ?? DEFAULTS[name]);
}

export function setPreference(name: Preference, value: string): void {
  writeSetting(name, (document.documentElement.dataset[name] = value));
  changes.dispatchEvent(new Event('change'));
}

export function onPreferenceChange(listener: () => void, signal?: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
}

/** Puts the stored preferences into effect, now and whenever another tab changes one. */
export function applyPreferences(): void {
  const names = Object.keys(DEFAULTS) as Preference[];
  for (const name of names) preference(name);
  addEventListener('storage', () => {
    const changed = names.filter((name) => (readSetting(name) ?? DEFAULTS[name]) !== preference(name));
    for (const name of changed) setPreference(name, readSetting(name) ?? DEFAULTS[name]);
  });
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
