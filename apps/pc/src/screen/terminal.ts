import { type ITheme, Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { phrase } from 'pc2005/base';
import { COLUMNS, CONSOLE_PALETTE, ROWS } from 'pc2005/machine';
import { icon } from '../art/icons.ts';
import { h, symbolButton } from '../kit/dom.ts';
import { FONT_FAMILY, FONT_SIZE, cellAt, gridOfLines, gridOfPage } from './terminal-size.ts';
import { keyRow, listenToGestures } from './terminal-touch.ts';
import { listenToTyping } from './terminal-typing.ts';
import './terminal.css';

const INK_NAMES = ['Black', 'Blue', 'Green', 'Cyan', 'Red', 'Magenta', 'Yellow', 'White'];
/** Room round the text, which also takes up rounding. */
const MARGIN = 3;
const SCROLL_BAR = 14;
const css = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;

const THEME: ITheme = {
  foreground: css(CONSOLE_PALETTE[7]),
  selectionBackground: '#ffffff',
  selectionForeground: '#000000',
  ...Object.fromEntries(
    INK_NAMES.flatMap((name, ink) => [
      [name.toLowerCase(), css(CONSOLE_PALETTE[ink])],
      [`bright${name}`, css(CONSOLE_PALETTE[ink + 8])],
    ]),
  ),
};

export interface TerminalInput {
  /** Typed or pasted text; keys that `takesKeys` come as a terminal's escape sequences. */
  onText(text: string): void;
  /** A key of the row under the text, by its code. */
  onKey(code: string): void;
  /** Otherwise the keys go by, to a listener that wants their codes. */
  takesKeys(): boolean;
}

/** A terminal that fills its room, with either lines that wrap or an 80×25 page. */
export class TerminalView {
  readonly terminal = new Terminal({
    cols: COLUMNS,
    rows: ROWS,
    theme: THEME,
    fontFamily: FONT_FAMILY,
    fontSize: FONT_SIZE,
    cursorStyle: 'underline',
    convertEol: true,
    reflowCursorLine: true,
    scrollback: 5000,
  });
  readonly element: HTMLElement;
  private readonly host = h('div', { class: 'terminal-host' });
  private readonly zoom = symbolButton(
    icon('tools/zoom-in'),
    phrase('Крупнее или мельче', 'Zoom in or out'),
    () => this.toggleZoom(),
  );
  private isPage = false;
  private zoomedSize?: number;
  private draggedRows = 0;

  constructor(private readonly input: TerminalInput) {
    const cell = cellAt(FONT_SIZE);
    const width = Math.ceil(cell.width * COLUMNS) + MARGIN * 2 + SCROLL_BAR;
    const height = Math.ceil(cell.height * ROWS) + MARGIN * 2;
    this.host.style.containIntrinsicSize = `${width}px ${height}px`;
    this.zoom.hidden = true;
    this.element = h('div', { class: 'terminal-view' }, this.host, keyRow(input.onKey, this.zoom));
  }

  /** Call once the element is in the page. */
  open(signal: AbortSignal): void {
    const { terminal, host, input } = this;
    terminal.open(host);
    terminal.onData((text) => input.onText(text));
    terminal.attachCustomKeyEventHandler((event) => this.isForTerminal(event));
    listenToTyping(host, terminal.textarea!, (text) => {
      terminal.scrollToBottom();
      input.onText(text);
    });
    listenToGestures(host, {
      onDrag: (across, down) => this.drag(across, down),
      onPinch: (ratio) => this.isPage && this.zoomTo((this.zoomedSize ?? this.fontSize) * ratio),
    });
    // A tap anywhere brings up the soft keyboard.
    host.addEventListener('click', () => terminal.focus());
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(host);
    this.fit();
    signal.addEventListener('abort', () => {
      observer.disconnect();
      terminal.dispose();
    });
  }

  setPage(isPage: boolean): void {
    this.isPage = isPage;
    this.zoom.hidden = !isPage;
    this.host.classList.toggle('page', isPage);
    if (isPage) this.terminal.resize(COLUMNS, ROWS);
    this.zoomTo(undefined);
  }

  private get fontSize(): number {
    return this.terminal.options.fontSize!;
  }

  private isForTerminal(event: KeyboardEvent): boolean {
    const { code, ctrlKey, metaKey, shiftKey, altKey } = event;
    const copies = (code === 'KeyC' || code === 'Insert') && this.terminal.hasSelection();
    const isClipboard = ctrlKey || metaKey ? code === 'KeyV' || copies : shiftKey && code === 'Insert';
    // The browser is to act on these, and no listener above may stop it.
    if (isClipboard) event.stopPropagation();
    // Shift+Tab is the way out for the keyboard, since Tab completes.
    const isForDesktop = (code === 'Tab' && shiftKey) || /^F\d+$/.test(code) || (altKey && !ctrlKey);
    return !isClipboard && !isForDesktop && this.input.takesKeys();
  }

  private drag(across: number, down: number): void {
    if (this.isPage) return this.host.scrollBy(across, down);
    this.draggedRows += down / cellAt(this.fontSize).height;
    const rows = Math.trunc(this.draggedRows);
    this.draggedRows -= rows;
    this.terminal.scrollLines(rows);
  }

  /** A page that is too tall shrinks until it is whole; one that is whole already grows. */
  private toggleZoom(): void {
    const { scrollHeight, clientHeight } = this.host;
    const other = scrollHeight > clientHeight ? 0 : Math.max(FONT_SIZE, this.fontSize + FONT_SIZE / 2);
    this.zoomTo(this.zoomedSize === undefined ? other : undefined);
  }

  private zoomTo(size: number | undefined): void {
    const { host, fontSize } = this;
    const middleX = host.scrollLeft + host.clientWidth / 2;
    this.zoomedSize = size;
    this.fit();
    if (size !== undefined) this.zoomedSize = this.fontSize;
    const ratio = this.fontSize / fontSize;
    host.scrollTo(middleX * ratio - host.clientWidth / 2, host.scrollTop * ratio);
  }

  private fit(): void {
    const { terminal, host } = this;
    if (host.offsetWidth === 0) return;
    const room = { width: host.offsetWidth - MARGIN * 2, height: host.offsetHeight - MARGIN * 2 };
    const { fontSize, columns, rows } = this.isPage
      ? gridOfPage({ ...room, width: host.clientWidth - MARGIN * 2 }, this.zoomedSize)
      : gridOfLines({ ...room, width: room.width - SCROLL_BAR });
    terminal.options.fontSize = fontSize;
    terminal.resize(columns, rows);
  }
}
