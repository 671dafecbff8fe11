import { type ITheme, Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { COLUMNS, CONSOLE_PALETTE, ROWS } from 'pc2005/machine';
import type { AppWindow } from '../shell/window.ts';
import './terminal.css';

const FONT_SIZE = 14;
const INK_NAMES = ['Black', 'Blue', 'Green', 'Cyan', 'Red', 'Magenta', 'Yellow', 'White'];
const css = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;

const THEME: ITheme = {
  foreground: css(CONSOLE_PALETTE[7]),
  ...Object.fromEntries(
    INK_NAMES.flatMap((name, ink) => [
      [name.toLowerCase(), css(CONSOLE_PALETTE[ink])],
      [`bright${name}`, css(CONSOLE_PALETTE[ink + 8])],
    ]),
  ),
};

/** Opens an 80×25 terminal in `host`. Its type grows to fill a maximised window. */
export function openTerminal(host: HTMLElement, frame: AppWindow): Terminal {
  const terminal = new Terminal({
    cols: COLUMNS,
    rows: ROWS,
    theme: THEME,
    fontFamily: '"Lucida Console", "DejaVu Sans Mono", Menlo, monospace',
    fontSize: FONT_SIZE,
    cursorStyle: 'underline',
    convertEol: true,
    scrollback: 5000,
  });
  host.classList.add('terminal-host');
  terminal.open(host);
  frame.centre();
  // Shift+Tab is the way out for the keyboard, since Tab completes.
  terminal.attachCustomKeyEventHandler(
    (event) => !(event.key === 'Tab' && event.shiftKey) && event.key !== 'F6',
  );
  const observer = new ResizeObserver(() => {
    const fitting = Math.floor(Math.min(host.clientWidth / 50.5, host.clientHeight / 31));
    terminal.options.fontSize = frame.element.matches('.maximised') ? Math.max(fitting, 6) : FONT_SIZE;
  });
  observer.observe(host);
  frame.onClose(() => {
    observer.disconnect();
    terminal.dispose();
  });
  return terminal;
}
