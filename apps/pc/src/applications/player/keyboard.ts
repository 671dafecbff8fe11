import { defaultText, keystrokeFor } from 'pc2005/machine';
import { h } from '../../kit/dom.ts';

/** Keys with their width in quarters of a key (4 unless given); `_` is a gap. */
const ROWS = [
  'Escape _ F1 F2 F3 F4 _:2 F5 F6 F7 F8 _:2 F9 F10 F11 F12',
  'Backquote 1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace:8 _:2 _ Home PageUp _:2 Numpad7 Numpad8 Numpad9',
  'Tab:6 Q W E R T Y U I O P BracketLeft BracketRight Backslash:6 _:2 Delete End PageDown _:2 Numpad4 Numpad5 Numpad6',
  'CapsLock:7 A S D F G H J K L Semicolon Quote Enter:9 _:16 Numpad1 Numpad2 Numpad3',
  'ShiftLeft:9 Z X C V B N M Comma Period Slash ShiftRight:11 _:6 ArrowUp _:6 Numpad0:8 NumpadEnter',
  'ControlLeft:7 _ AltLeft:6 Space:26 AltRight:6 _ ControlRight:7 _:2 ArrowLeft ArrowDown ArrowRight',
];
const LABELS: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  Backspace: '←',
  CapsLock: 'Caps',
  Delete: 'Del',
  Home: 'Hm',
  PageUp: 'PU',
  PageDown: 'PD',
  NumpadEnter: '↵',
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  ControlLeft: 'Ctrl',
  ControlRight: 'Ctrl',
};

/** A picture of a keyboard that lights the keys of a replay. */
export class OnScreenKeyboard {
  readonly element = h('div', { class: 'keyboard', 'aria-hidden': 'true' });
  private readonly keys = new Map<string, HTMLElement>();

  constructor() {
    ROWS.forEach((row, rowIndex) => {
      let column = 1;
      for (const [name, width = '4'] of row.split(' ').map((key) => key.split(':'))) {
        if (name !== '_')
          this.addKey(
            name.length > 1 ? name : keystrokeFor(name).code,
            `${rowIndex + 1} / ${column} / auto / span ${width}`,
          );
        column += Number(width);
      }
    });
  }

  light(codes: ReadonlySet<string>): void {
    for (const [code, key] of this.keys) key.classList.toggle('lit', codes.has(code));
  }

  private addKey(code: string, gridArea: string): void {
    const label =
      LABELS[code] ?? (defaultText(code, false).trim().toUpperCase() || code.replace(/Left|Right/, ''));
    const key = h('kbd', { 'data-code': code }, label);
    key.style.gridArea = gridArea;
    this.keys.set(code, key);
    this.element.append(key);
  }
}
