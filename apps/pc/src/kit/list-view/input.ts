import type { Layout } from './layout.ts';
import type { Rows } from './rows.ts';
import { stretchBand } from './rubber-band.ts';
import type { Keys, Modifiers, Selection } from './selection.ts';
import { TypeAhead } from './type-ahead.ts';

/** What the keys and the pointer need of a list. */
export interface InputTarget {
  readonly box: HTMLElement;
  readonly rows: Rows;
  readonly selection: Selection;
  readonly keys: Keys & { nameAt(index: number): string };
  readonly isSingle: boolean;
  layout(): Layout;
  isTicking(): boolean;
  onChange(revealsCursor: boolean): void;
  onOpen(isByTap: boolean): void;
  onDrag?(data: DataTransfer): void;
}

/** Turns keys, clicks and taps into selecting, opening and dragging. */
export class ListInput {
  readonly typeAhead = new TypeAhead();
  private isTouched = false;
  /** A press on a selected item may start a drag of them all, so only its click narrows the selection. */
  private pressed?: { readonly key: string; readonly wasSelected: boolean };

  constructor(private readonly list: InputTarget) {
    const { box } = list;
    box.addEventListener('keydown', (event) => this.onKey(event));
    box.addEventListener('pointerdown', (event) => this.onPress(event));
    box.addEventListener('click', (event) => this.onClick(event));
    box.addEventListener('dblclick', (event) => this.onDoubleClick(event));
    box.addEventListener('dragstart', (event) => this.onDragStart(event));
  }

  /** Makes the selection what a context menu at `target` is about. */
  aimAt(target: EventTarget | null): void {
    const { rows, selection } = this.list;
    const key = rows.keyAt(target);
    if (key !== undefined && selection.selected.has(key)) return;
    selection.set(key === undefined ? [] : [key]);
    this.list.onChange(false);
  }

  private modifiersOf({ shiftKey, ctrlKey, metaKey }: KeyboardEvent | MouseEvent): Modifiers {
    const { isSingle } = this.list;
    return { extends: shiftKey && !isSingle, keeps: (ctrlKey || metaKey) && !isSingle };
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey) return;
    if (this.takeKey(event)) this.list.onChange(true);
    else if (event.key !== 'Enter') return;
    // A held Enter must not run through one folder after another.
    else if (!event.repeat) this.list.onOpen(false);
    event.preventDefault();
  }

  private takeKey(event: KeyboardEvent): boolean {
    const { selection, keys } = this.list;
    const { key, timeStamp } = event;
    const modifiers = this.modifiersOf(event);
    const isBlank = selection.selected.size === 0;
    const target = this.list.layout().after(key, selection.cursor);
    if (target !== undefined) {
      const isFirstStep = isBlank && key.startsWith('Arrow') && !modifiers.keeps;
      selection.moveTo(isFirstStep ? selection.cursor : target, modifiers);
      this.typeAhead.reset();
    } else if (key === ' ' && !this.typeAhead.isTyping(timeStamp)) {
      if (this.list.isSingle) selection.moveTo(selection.cursor);
      else selection.toggle(selection.cursor);
    } else if ([...key].length === 1 && !event.ctrlKey && !event.metaKey) {
      const found = this.typeAhead.find(key, timeStamp, isBlank ? -1 : selection.cursor, keys);
      if (found !== undefined) selection.moveTo(found);
    } else return false;
    return true;
  }

  private onPress(event: PointerEvent): void {
    const { rows, selection, keys, box } = this.list;
    this.isTouched = event.pointerType === 'touch';
    this.pressed = undefined;
    this.typeAhead.reset();
    const isOnScrollBar =
      event.target === box && (event.offsetX >= box.clientWidth || event.offsetY >= box.clientHeight);
    // A long press must bring the menu, not a drag.
    rows.sheet.draggable = !this.isTouched && !!this.list.onDrag;
    if (this.isTouched || isOnScrollBar || event.button !== 0) return;

    const key = rows.keyAt(event.target);
    const modifiers = this.modifiersOf(event);
    const before = new Set(modifiers.keeps || modifiers.extends ? selection.selected : []);
    const wasSelected = key !== undefined && selection.selected.has(key);
    const isOnHandle = wasSelected || !!(event.target as Element).closest('.list-picture, .name');
    if (key === undefined) selection.selected = new Set(before);
    else if (this.list.isTicking()) return;
    else if (modifiers.extends) selection.moveTo(keys.indexOf(key), modifiers);
    else if (!wasSelected && modifiers.keeps) selection.toggle(keys.indexOf(key));
    else if (!wasSelected) selection.moveTo(keys.indexOf(key));
    if (key !== undefined) this.pressed = { key, wasSelected };
    if (!isOnHandle) this.startBand(event, before);
    this.list.onChange(false);
  }

  private startBand(press: PointerEvent, before: ReadonlySet<string>): void {
    const { box, rows, selection } = this.list;
    rows.sheet.draggable = false;
    if (this.list.isSingle) return;
    stretchBand(press, box, rows.sheet, (covered) => {
      selection.cover(before, this.list.layout().touching(covered));
      this.list.onChange(false);
    });
  }

  private onClick(event: MouseEvent): void {
    const { rows, selection, keys } = this.list;
    const key = rows.keyAt(event.target);
    const index = key === undefined ? -1 : keys.indexOf(key);
    const modifiers = this.modifiersOf(event);
    if (index < 0) return this.isTouched && !this.list.isTicking() ? this.aimAt(null) : undefined;
    if (this.list.isTicking()) selection.toggle(index);
    else if (modifiers.extends || this.pressed?.wasSelected === false) return;
    else if (modifiers.keeps) selection.toggle(index);
    else selection.moveTo(index);
    this.list.onChange(false);
    if (this.isTouched && !this.list.isTicking() && event.detail < 2) this.list.onOpen(true);
  }

  private onDoubleClick(event: MouseEvent): void {
    const { keeps, extends: isRange } = this.modifiersOf(event);
    const key = this.list.rows.keyAt(event.target);
    if (!this.isTouched && !keeps && !isRange && key !== undefined && key === this.pressed?.key)
      this.list.onOpen(false);
  }

  private onDragStart(event: DragEvent): void {
    const row = this.pressed && this.list.rows.elementOf(this.pressed.key);
    if (!row || !event.dataTransfer) return event.preventDefault();
    const { left, top } = row.getBoundingClientRect();
    event.dataTransfer.setDragImage(row, event.clientX - left, event.clientY - top);
    this.list.onDrag?.(event.dataTransfer);
  }
}
