import { baseName, phrase, windowsPath } from 'pc2005/machine';
import { button, h, symbolButton } from '../../kit/dom.ts';
import type { Tab } from './tab.ts';

const CLOSE = phrase('Закрыть вкладку', 'Close the tab');

/** The row of open files. It is rebuilt only when it would look different, so a click on it is never lost. */
export class TabStrip {
  readonly element = h('div', { class: 'tabs' });
  private shown = '';

  constructor(
    private readonly onSelect: (tab: Tab) => void,
    private readonly onClose: (tab: Tab) => void,
  ) {}

  show(tabs: readonly Tab[], active: Tab | undefined): void {
    const look = JSON.stringify(
      tabs.map((tab) => [tab.file.path, tab === active, tab.file.status === 'deleted']),
    );
    if (look === this.shown) return;
    this.shown = look;
    this.element.replaceChildren(...tabs.map((tab) => this.header(tab, tab === active)));
    const header = active && this.element.children[tabs.indexOf(active)];
    header?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  private header(tab: Tab, isActive: boolean): HTMLElement {
    const { path, status } = tab.file;
    const name = h(status === 'deleted' ? 's' : 'span', {}, baseName(path));
    return h(
      'span',
      {},
      button(name, () => this.onSelect(tab), {
        'aria-current': isActive && 'true',
        title: windowsPath(path),
      }),
      symbolButton('×', CLOSE, () => this.onClose(tab)),
    );
  }
}
