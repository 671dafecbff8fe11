import { totalBytes } from 'pc2005/drive';
import { countWords } from '../../folders/columns.ts';
import { h, setWords } from '../../kit/dom.ts';
import { type Words, say } from '../../kit/language.ts';
import { sizeOf } from '../../kit/size.ts';
import { statusBar } from '../../kit/status-bar.ts';
import type { Explorer } from './explorer.ts';
import { safetyWords } from './storage-box.ts';

function setChanged(element: HTMLElement, words: Words): void {
  if (element.textContent !== say(words)) setWords(element, words);
}

/** A folder window's counts, the outcome of its last action, and how safe the disk is. */
export class FilesStatus {
  readonly element: HTMLElement;
  private readonly message = h('span', { role: 'status' });
  private readonly count = h('span', { class: 'count' });
  private readonly size = h('div', { class: 'total' });
  private readonly safety = h('span', {}, '…');
  private trouble?: string;

  constructor(private readonly explorer: Explorer) {
    const safetyButton = explorer.frame.commands.button({ label: '', run: () => explorer.showStorage() }, [
      this.safety,
    ]);
    this.element = statusBar(
      h('div', {}, this.message, this.count),
      this.size,
      h('div', { class: 'safety' }, safetyButton),
    );
    this.element.classList.add('files-status');
    void this.showSafety();
  }

  /** It stands in place of the count until the next thing that the user does. */
  tell(words: Words): void {
    if (words || this.message.textContent) setWords(this.message, words);
  }

  show(): void {
    const { view, pc } = this.explorer;
    const { listing, selected } = view;
    const bytes = selected.length > 0 ? totalBytes(selected) : listing.bytes;
    setChanged(this.count, countWords(listing.length, selected.length));
    setChanged(this.size, bytes > 0 ? sizeOf(bytes) : '');
    const trouble = pc.drive.failure?.en;
    if (trouble !== this.trouble) void this.showSafety();
    this.trouble = trouble;
  }

  async showSafety(): Promise<void> {
    setWords(this.safety, await safetyWords(this.explorer.pc.drive));
  }
}
