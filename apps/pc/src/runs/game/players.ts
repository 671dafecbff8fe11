import type { Dashboard, GameProgram } from 'pc2005/games';
import { readSetting, writeSetting } from '../../kit/settings.ts';

const REMEMBERED = ['opponent', 'side'];

const playersOf = ({ chosen }: Dashboard): string[][] =>
  chosen.map((choice) => choice.split(' ')).filter(([name]) => REMEMBERED.includes(name));

/** The opponent and the side that the user chose last, as a game's options. */
export function usualPlayers({ options }: GameProgram): Record<string, string> {
  const stored = REMEMBERED.map((name) => [name, readSetting(name) ?? '']);
  return Object.fromEntries(stored.filter(([name, value]) => options[name]?.includes(value)));
}

export function rememberPlayers(before: Dashboard, now: Dashboard): void {
  for (const [name, value] of playersOf(now))
    if (!before.chosen.includes(`${name} ${value}`)) writeSetting(name, value);
}
