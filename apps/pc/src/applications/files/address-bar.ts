import { phrase, windowsPath } from 'pc2005/base';
import { typedAddress } from 'pc2005/drive';
import { icon } from '../../art/icons.ts';
import { rareIcon } from '../../art/rare-icons.ts';
import type { Command } from '../../kit/command.ts';
import { h } from '../../kit/dom.ts';
import { errorWords, showDialog } from '../../shell/dialog.ts';
import type { Explorer } from './explorer.ts';

const ADDRESS = phrase('Адрес', 'Address');

/** The folder's path, which can be typed over with that of a folder or a file. */
export class AddressBar {
  readonly element: HTMLElement;
  readonly focusing: Command = {
    label: phrase('По адресу', 'To an address'),
    // Alt+D is «В» on a Russian keyboard, and opens «Вид».
    keys: 'Control+L',
    run: () => this.focus(),
  };
  private readonly field = h('input', {
    class: 'address',
    'aria-label': ADDRESS,
    spellcheck: 'false',
    autocapitalize: 'off',
    autocomplete: 'off',
    enterkeyhint: 'go',
  });
  private picture = icon('computer');

  constructor(private readonly explorer: Explorer) {
    const { frame } = explorer;
    const going: Command = { label: phrase('Перейти', 'Go'), run: () => this.go() };
    const go = frame.commands.button(going, [
      icon(rareIcon('go')),
      h('span', { class: 'go-caption' }, going.label),
    ]);
    go.classList.add('tool');
    this.element = h(
      'div',
      { class: 'address-bar' },
      h('span', { class: 'address-caption' }, ADDRESS),
      this.picture,
      this.field,
      go,
    );
    this.field.addEventListener('focus', () => this.field.select());
    this.field.addEventListener('keydown', (event) => {
      if (event.isComposing || event.repeat) return;
      if (event.key === 'Enter') this.go();
      else if (event.key === 'Escape') this.leave();
      else return;
      event.preventDefault();
    });
  }

  show(): void {
    const { folder } = this.explorer.view;
    const picture = icon(folder ? 'folder' : 'computer');
    this.picture.replaceWith(picture);
    this.picture = picture;
    this.field.value = windowsPath(folder);
  }

  private focus(): void {
    this.field.focus();
    this.field.select();
  }

  private leave(): void {
    this.show();
    this.explorer.view.list.box.focus();
  }

  /** What cannot be found stays in the field, to be corrected. */
  private go(): void {
    const { pc, view, frame } = this.explorer;
    try {
      const typed = typedAddress(pc.drive, view.folder, this.field.value);
      if ('folder' in typed) view.go(typed.folder);
      else void pc.openFile(typed.file);
      this.leave();
    } catch (error) {
      this.focus();
      showDialog(ADDRESS, [errorWords(error)], undefined, frame);
    }
  }
}
