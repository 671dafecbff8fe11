import { phrase } from 'pc2005/base';
import type { Drive } from 'pc2005/drive';
import { h, setAttributes } from '../../kit/dom.ts';
import { runSaver } from '../../runs/saver.ts';
import { errorWords } from '../../shell/dialog.ts';
import type { Draft } from './draft.ts';

/** A small monitor that shows the desktop as the draft would make it, or a screensaver at work. */
export class Monitor {
  private readonly saverHolder = h('div', { class: 'mini-saver', hidden: true });
  private readonly glass = h(
    'div',
    { class: 'mini-desktop' },
    h('div', { class: 'mini-window' }, h('b'), h('i')),
    h('div', { class: 'mini-taskbar' }, h('b')),
    this.saverHolder,
  );
  readonly element = h(
    'div',
    { class: 'monitor', role: 'img', 'aria-label': phrase('Образец', 'Preview') },
    this.glass,
  );
  private saver?: { name: string; running: AbortController };

  constructor(
    private readonly drive: Drive,
    draft: Draft,
  ) {
    draft.watch(() =>
      setAttributes(this.glass, {
        'data-theme': draft.get('theme'),
        'data-wallpaper': draft.get('wallpaper'),
        'data-monitor': draft.get('monitor'),
      }),
    );
  }

  showSaver(name: string | undefined): void {
    if (name === this.saver?.name) return;
    this.saver?.running.abort();
    this.saver = name === undefined ? undefined : { name, running: new AbortController() };
    this.saverHolder.hidden = !this.saver;
    this.saverHolder.replaceChildren();
    if (this.saver) void this.startSaver(this.saver.name, this.saver.running.signal);
  }

  private async startSaver(name: string, signal: AbortSignal): Promise<void> {
    // The user may have edited the program into an error.
    const shown = await runSaver(this.drive, name, signal).catch((error) => h('span', {}, errorWords(error)));
    if (shown && !signal.aborted) this.saverHolder.replaceChildren(shown);
  }
}
