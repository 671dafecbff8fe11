import { icon } from '../art/icons.ts';
import { type Command, type Menu, isEnabled } from './command.ts';
import { h } from './dom.ts';
import { say } from './language.ts';
import { chooseMnemonics } from './mnemonics.ts';
import { shortcutText } from './shortcuts.ts';

export interface Caption {
  readonly element: HTMLElement;
  readonly letter?: string;
}

/** The labels of one menu, each with its mnemonic underlined. */
export function captionsOf(items: readonly (Command | Menu)[]): Caption[] {
  const labels = items.map(({ label }) => say(label));
  return chooseMnemonics(labels).map((at, index) => {
    const label = labels[index];
    const parts = at < 0 ? [label] : [label.slice(0, at), h('u', {}, label[at]), label.slice(at + 1)];
    return { element: h('span', { class: 'caption' }, ...parts), letter: label[at] };
  });
}

function attributesOf(item: Command | Menu): Record<string, string | undefined> {
  if ('items' in item) return { role: 'menuitem', 'aria-haspopup': 'menu', 'aria-expanded': 'false' };
  const checkable = item.isRadio ? 'menuitemradio' : 'menuitemcheckbox';
  return {
    role: item.isChecked ? checkable : 'menuitem',
    'aria-checked': item.isChecked && String(item.isChecked()),
    'aria-disabled': isEnabled(item) ? undefined : 'true',
    'aria-keyshortcuts': item.keys,
  };
}

export function menuItemElement(item: Command | Menu, caption: Caption): HTMLElement {
  const keys = 'keys' in item && item.keys;
  return h(
    'div',
    { tabindex: -1, ...attributesOf(item) },
    h('i', {}, item.icon && !('isChecked' in item) && icon(item.icon)),
    caption.element,
    keys && h('kbd', { 'aria-hidden': 'true' }, shortcutText(keys)),
  );
}
