import { h } from '../../kit/dom.ts';
import type { Pc } from '../../pc.ts';
import { runSaver } from '../../runs/saver.ts';
import { coverScreen } from '../../shell/cover.ts';
import type { Launch } from '../../shell/launch.ts';
import { preference } from '../../shell/preferences.ts';
import './screensaver.css';

export async function open({ drive }: Pc, { name = preference('saver') }: Launch): Promise<void> {
  const showing = new AbortController();
  const cover = h('div', { class: 'screensaver' }, await runSaver(drive, name, showing.signal));
  coverScreen(cover, () => showing.abort(), true);
}
