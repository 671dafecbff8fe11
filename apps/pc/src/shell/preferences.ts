import { readSetting, writeSetting } from '../kit/settings.ts';
import './themes.css';

const DEFAULTS = { theme: 'xp', monitor: 'flat', sound: 'off', screensaver: 'on' };
export type Preference = keyof typeof DEFAULTS;

/** Preferences stand on the root element, where the style sheets see them. */
export function preference(name: Preference): string {
  return (document.documentElement.dataset[name] ??= readSetting(name) ?? DEFAULTS[name]);
}

export function setPreference(name: Preference, value: string): void {
  writeSetting(name, (document.documentElement.dataset[name] = value));
}

export function applyPreferences(): void {
  for (const name of Object.keys(DEFAULTS)) preference(name as Preference);
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
