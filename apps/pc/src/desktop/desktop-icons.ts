import { phrase } from 'pc2005/base';
import { icon } from '../art/icons.ts';
import { type Command, SEPARATOR } from '../kit/command.ts';
import { Commands } from '../kit/commands.ts';
import { contextMenu } from '../kit/context-menu.ts';
import { isCompact } from '../kit/device.ts';
import { h } from '../kit/dom.ts';
import { type Drag, onDrag } from '../kit/drag.ts';
import { readSetting, writeSetting } from '../kit/settings.ts';
import type { Pc, Shortcut } from '../pc.ts';
import { showError } from '../shell/dialog.ts';
import { windows } from '../shell/window-manager.ts';
import { type Cell, arrangeIcons, neighbourOf, parseWishes, printWishes } from './icon-grid.ts';

/** The least size of a cell; the cells grow to fill the desktop. */
const CELL = { width: 88, height: 80 };
const DRAG_SLACK = 6;
const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A phone has a layout of its own. */
const settingName = (): string => (isCompact() ? 'icons-compact' : 'icons');

/** The applications' icons: chosen by a click, the keys or a rubber band, and dragged to where they then stay. */
export class DesktopIcons {
  readonly element = h('div', {
    class: 'desktop-icons',
    role: 'listbox',
    tabindex: 0,
    'aria-label': phrase('Рабочий стол', 'Desktop'),
    'aria-multiselectable': 'true',
  });
  private readonly icons = new Map<string, HTMLElement>();
  private places = new Map<string, Cell>();
  private selected = new Set<string>();
  private cursor: string;
  private cellWidth = CELL.width;

  constructor(private readonly pc: Pc) {
    const { element } = this;
    for (const shortcut of pc.shortcuts) this.icons.set(shortcut.id, this.createIcon(shortcut));
    this.cursor = pc.shortcuts[0].id;
    element.append(...this.icons.values());
    element.addEventListener('focus', () => {
      windows.activate(undefined);
      this.select(this.selected);
    });
    element.addEventListener('keydown', (event) => this.onKey(event));
    onDrag(element, (event) => this.onPress(event), DRAG_SLACK);
    this.addCommands();
    const armBin = async (): Promise<void> =>
      (await import('./bin-drop.ts')).acceptDeletions(pc.drive, this.icons.get('bin')!);
    addEventListener('dragstart', armBin, { once: true, capture: true });
    new ResizeObserver(() => this.layOut()).observe(element);
  }

  private createIcon({ id, title, icon: picture }: Shortcut): HTMLElement {
    const attributes = { role: 'option', id: `icon-${id}`, 'aria-selected': 'false', 'data-id': id };
    const element = h('div', attributes, icon(picture), h('span', {}, title));
    // A mouse opens with a double click, as it did then; a finger, or a screen reader, opens at once.
    element.addEventListener('click', ({ detail, pointerType }) => {
      if (pointerType === 'touch' ? detail < 2 : detail === 0 || detail === 2) void this.pc.launch(id);
    });
    return element;
  }

  private addCommands(): void {
    const { element, pc } = this;
    const commands = new Commands(element, showError);
    const open: Command = {
      label: phrase('Открыть', 'Open'),
      keys: 'Enter',
      run: () => (this.selected.size > 0 ? [...this.selected] : [this.cursor]).forEach((id) => pc.launch(id)),
    };
    const selectAll: Command = {
      label: phrase('Выделить всё', 'Select All'),
      keys: 'Control+A',
      run: () => this.select(this.icons.keys()),
    };
    const arrange = {
      label: phrase('Упорядочить значки', 'Arrange Icons'),
      run: () => this.remember(new Map()),
    };
    const display = {
      label: phrase('Свойства', 'Properties'),
      icon: 'display',
      run: () => pc.launch('display'),
    };
    commands.add(open, selectAll);
    contextMenu(element, commands, (event) => {
      const id = event instanceof KeyboardEvent ? [...this.selected][0] : this.idAt(event);
      if (!id || !this.selected.has(id)) this.select(id ? [id] : []);
      return id ? [open, SEPARATOR, arrange] : [arrange, selectAll, SEPARATOR, display];
    });
  }

  private idAt({ target }: Event): string | undefined {
    return (target as Element).closest<HTMLElement>('[role=option]')?.dataset.id;
  }

  private select(ids: Iterable<string>): void {
    this.selected = new Set(ids);
    for (const [id, element] of this.icons) {
      element.ariaSelected = String(this.selected.has(id));
      element.classList.toggle('cursor', id === this.cursor);
    }
    this.element.setAttribute('aria-activedescendant', `icon-${this.cursor}`);
  }

  private layOut(): void {
    const { clientWidth, clientHeight } = this.element;
    const columns = Math.max(Math.floor(clientWidth / CELL.width), 1);
    const grid = { columns, rows: Math.floor(clientHeight / CELL.height), byRows: isCompact() };
    this.cellWidth = Math.floor(clientWidth / columns);
    this.places = arrangeIcons([...this.icons.keys()], parseWishes(readSetting(settingName())), grid);
    for (const [id, [column, row]] of this.places) {
      const place = `left: ${column * this.cellWidth}px; top: ${row * CELL.height}px`;
      this.icons.get(id)!.style.cssText = `${place}; width: ${this.cellWidth}px`;
    }
  }

  private remember(wishes: ReadonlyMap<string, Cell>): void {
    writeSetting(settingName(), printWishes(wishes));
    this.layOut();
  }

  private onKey(event: KeyboardEvent): void {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    if (this.selected.size > 0) this.cursor = neighbourOf(this.places, this.cursor, ARROWS[event.key]);
    this.select([...(event.shiftKey ? this.selected : []), this.cursor]);
  }

  private onPress(event: PointerEvent): Drag | undefined {
    const id = this.idAt(event);
    const adds = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!adds && !(id && this.selected.has(id))) this.selected.clear();
    if (id && !(adds && this.selected.delete(id))) this.selected.add(id);
    this.cursor = id ?? this.cursor;
    this.select(this.selected);
    return id ? this.dragIcons() : this.dragBand(event);
  }

  private dragIcons(): Drag {
    let shift: Cell = [0, 0];
    return {
      move: (right, down) => {
        shift = [Math.round(right / this.cellWidth), Math.round(down / CELL.height)];
        for (const id of this.selected) this.icons.get(id)!.style.translate = `${right}px ${down}px`;
      },
      end: () => {
        // The icons that stay are listed first, so none of them is pushed aside.
        const wishes = new Map([...this.places].filter(([id]) => !this.selected.has(id)));
        for (const id of this.selected) {
          const [column, row] = this.places.get(id)!;
          wishes.set(id, [Math.max(column + shift[0], 0), Math.max(row + shift[1], 0)]);
        }
        this.remember(wishes);
      },
    };
  }

  private dragBand({ x, y }: PointerEvent): Drag {
    const band = h('div', { class: 'rubber-band' });
    const before = [...this.selected];
    return {
      move: (right, down) => {
        const box = new DOMRect(x, y, right, down);
        const isTouched = (id: string): boolean => {
          const own = this.icons.get(id)!.getBoundingClientRect();
          return own.left < box.right && box.left < own.right && own.top < box.bottom && box.top < own.bottom;
        };
        band.style.cssText = `left: ${box.left}px; top: ${box.top}px; width: ${Math.abs(right)}px; height: ${Math.abs(down)}px`;
        this.element.after(band);
        this.select([...before, ...[...this.icons.keys()].filter(isTouched)]);
      },
      end: () => band.remove(),
    };
  }
}
