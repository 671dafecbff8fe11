import { Control } from '../core/control.ts';

/** The bits that Delphi's `TShortCut` adds to a virtual key. */
const MODIFIERS = [
  [0x4000, 'Ctrl+'],
  [0x2000, 'Shift+'],
  [0x8000, 'Alt+'],
] as const;
const KEY_BITS = 0xff;
const F1 = 112;
const KEY_NAMES: Readonly<Record<number, string>> = {
  8: 'BkSp',
  9: 'Tab',
  13: 'Enter',
  27: 'Esc',
  32: 'Space',
  33: 'PgUp',
  34: 'PgDn',
  35: 'End',
  36: 'Home',
  37: 'Left',
  38: 'Up',
  39: 'Right',
  40: 'Down',
  45: 'Ins',
  46: 'Del',
};

/** A line of a menu, which is never shown by itself. Its children are its own menu. */
export class MenuItem extends Control {
  shortCut = 0;
  radioItem = false;

  get items(): MenuItem[] {
    return this.children.filter((child) => child instanceof MenuItem).filter(({ visible }) => visible);
  }

  get isLine(): boolean {
    return this.caption === '-';
  }

  get isUsable(): boolean {
    return this.enabled && !this.isLine;
  }

  get shortCutText(): string {
    const key = this.shortCut & KEY_BITS;
    const name = KEY_NAMES[key] ?? (key >= F1 ? `F${key - F1 + 1}` : String.fromCharCode(key));
    return key ? MODIFIERS.map(([bit, text]) => (this.shortCut & bit ? text : '')).join('') + name : '';
  }

  /** The item below this one, at any depth, that a shortcut chooses. */
  withShortCut(shortCut: number): MenuItem | undefined {
    for (const item of this.children) {
      if (!(item instanceof MenuItem) || !item.enabled) continue;
      const found = item.shortCut === shortCut ? item : item.withShortCut(shortCut);
      if (found) return found;
    }
    return undefined;
  }
}
