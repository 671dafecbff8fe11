import { phrase } from 'pc2005/base';
import { icon } from '../art/icons.ts';
import { h } from '../kit/dom.ts';
import type { Pc } from '../pc.ts';
import { coverScreen } from '../shell/cover.ts';
import { preference } from '../shell/preferences.ts';
import { playSound } from '../shell/sound.ts';
import './boot.css';

const BOOT_MS = 1800;

/** Covers the desktop for a moment. Any key or click skips it, and does nothing else. */
export async function boot(): Promise<void> {
  const hint = h('p', {}, phrase('Любая клавиша — пропустить', 'Press any key to skip'));
  const screen = h(
    'div',
    { class: 'boot' },
    icon('computer'),
    h('strong', {}, 'PC 2005'),
    h('div', { class: 'boot-bar' }),
    hint,
  );
  await new Promise<void>((resolve) => setTimeout(coverScreen(screen, resolve), BOOT_MS));
  playSound('start');
}

/** The welcome is fetched while the boot screen shows, and is there when that goes. */
export async function bootAndWelcome(pc: Pc): Promise<void> {
  await Promise.all([boot(), preference('welcome') !== 'never' && pc.launch('welcome')]);
}
