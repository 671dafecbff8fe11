import type { IconName } from './icons.ts';

const URLS = import.meta.glob<string>('./rare/*.svg', { eager: true, import: 'default' });

/** One that neither the desktop nor a running program shows, so that their downloads are spared it. */
export function rareIcon(name: string): IconName {
  return URLS[`./rare/${name}.svg`];
}
