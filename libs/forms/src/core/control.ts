import { type Box, type Color, type Font, type Point, type Surface, clBtnFace } from 'pc2005/graphabc';
import type { ButtonInfo } from 'pc2005/machine';
import { boxAt } from './geometry.ts';
import type { Lines } from './lines.ts';
import { withoutMnemonic } from './measure.ts';
import type { Painter } from './painter.ts';
import type { Key, Stage } from './stage.ts';
import { DEFAULT_FONT } from './theme.ts';

/** The kinds that `createControl` makes. */
export type ControlKind =
  | 'form'
  | 'button'
  | 'image'
  | 'label'
  | 'edit'
  | 'memo'
  | 'list'
  | 'panel'
  | 'group'
  | 'checkbox'
  | 'radio'
  | 'paintbox';

/** As Delphi numbers them. */
export const Align = { none: 0, top: 1, bottom: 2, left: 3, right: 4, client: 5 } as const;
/** The bits of `anchors`. */
export const Anchor = { left: 1, top: 2, right: 4, bottom: 8 } as const;

export interface Look {
  readonly isFocused: boolean;
  /** The left mouse button is held on it. */
  readonly isPressed: boolean;
}

/** A place on a control that a script or a screen reader can press by name, from the control's corner. */
export type Target = Omit<ButtonInfo, 'enabled'> & { readonly enabled?: boolean };

/**
 * What every control has, and what it does unless its own module says otherwise.
 * It holds plain data alone, so that a form can be copied with the rest of a machine. Painting must change none of it.
 */
export class Control {
  name = '';
  /** What its program knows it by. */
  number = 0;
  /** From back to front. */
  readonly children: Control[] = [];
  /** From the parent's corner. */
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  align: number = Align.none;
  anchors: number = Anchor.left | Anchor.top;
  /** Without a font or colour of its own, a control takes its parent's. */
  font?: Font;
  color?: Color;
  visible = true;
  enabled = true;
  tabStop = false;
  tabOrder = 0;
  alignment = 0;
  hint = '';
  /** Without a value of its own, as its parent. */
  showHint?: boolean;
  /** As CSS names it. */
  cursor = '';
  /** Whether it reports the mouse coming and going. */
  tracksHover = false;
  /** The program paints a part of it, and must do so again after any change. */
  isOwnerDrawn = false;
  /** The caret in a text, the chosen line of a list, or the place of a thumb. */
  position = 0;
  maxLength = 0;
  passwordChar = 0;
  checked? = false;
  readOnly? = false;
  allSelected? = false;
  wordWrap? = false;
  autoSize? = false;
  stretch? = false;
  center? = false;
  transparent? = false;
  flat? = false;
  /** Enter, or Escape, presses this button. */
  isDefault? = false;
  isCancel? = false;
  /** An image's picture, a button's glyph, or what was drawn on a canvas. */
  picture?: { readonly surface: Surface; visibleText?(): string[] };
  /** The colour that the picture leaves out, if it has one of its own. */
  seeThrough?: Color;
  private holder?: Control;
  private ownCaption = '';

  constructor(readonly kind: ControlKind | 'other' = 'other') {}

  get parent(): Control | undefined {
    return this.holder;
  }

  set parent(parent: Control | undefined) {
    if (parent === this.holder) return;
    this.holder?.children.splice(this.holder.children.indexOf(this), 1);
    parent?.children.push(this);
    this.holder = parent;
  }

  /** Also the text of an edit, a memo or a list. */
  get caption(): string {
    return this.ownCaption;
  }

  set caption(caption: string) {
    this.ownCaption = caption;
  }

  get shownCaption(): string {
    return withoutMnemonic(this.caption);
  }

  get shownFont(): Font {
    return this.font ?? this.parent?.shownFont ?? DEFAULT_FONT;
  }

  get shownColor(): Color {
    return this.color ?? this.usualColor;
  }

  get showsHint(): boolean {
    return this.showHint ?? this.parent?.showsHint ?? false;
  }

  /** The whole of it, from its own corner. */
  get area(): Box {
    return boxAt(0, 0, this.width, this.height);
  }

  /** Where aligned children go. */
  get clientArea(): Box {
    return this.area;
  }

  /** Children show only within it. */
  get childrenArea(): Box {
    return this.area;
  }

  /** Where its corner is in the window's picture. */
  get origin(): Point {
    const { x, y } = this.parent?.childOrigin ?? { x: 0, y: 0 };
    return { x: x + this.left, y: y + this.top };
  }

  /** Where its children count from, in the window's picture. */
  get childOrigin(): Point {
    return this.origin;
  }

  /** Where the program counts the mouse's place from, within it. */
  get mouseOrigin(): Point {
    return { x: 0, y: 0 };
  }

  get box(): Box {
    const { x, y } = this.origin;
    return boxAt(x, y, this.width, this.height);
  }

  get root(): Control {
    return this.parent?.root ?? this;
  }

  /** It has no window of its own, so it lies under the controls that have, and takes no focus. */
  get isGraphic(): boolean {
    return false;
  }

  /** A click gives it the focus. */
  get takesFocus(): boolean {
    return this.tabStop;
  }

  /** It follows the mouse while a button is held on it. */
  get isDraggable(): boolean {
    return false;
  }

  /** Its text as lines, or its items. */
  get lines(): Lines | undefined {
    return undefined;
  }

  /** Whether it takes typed text now, and of what shape. */
  get typing(): 'line' | 'lines' | undefined {
    return undefined;
  }

  protected get usualColor(): Color {
    return this.parent?.shownColor ?? clBtnFace;
  }

  /** Whether a child is to be seen, if the control itself is. */
  shows(child: Control): boolean {
    return child.visible;
  }

  /** Whether it and all its parents have a flag. */
  holds(flag: 'visible' | 'enabled'): boolean {
    const { parent } = this;
    if (!parent) return this[flag];
    return (flag === 'visible' ? parent.shows(this) : this.enabled) && parent.holds(flag);
  }

  paint?(painter: Painter, look: Look): void;
  /** Brings what follows from its properties up to date, such as a label's size. */
  settle?(): void;
  /** It places its children itself. */
  placeChildren?(): void;
  targets?(): Target[];
  gainFocus?(): void;
  loseFocus?(): void;

  /** The left button went down. True means that a scroll bar or the like took it, so it is no click. */
  press?(point: Point, stage: Stage): boolean | void;
  drag?(point: Point, stage: Stage): void;
  /** Only a popup hears the mouse pass. */
  hover?(point: Point, stage: Stage): void;
  /** Tells whether it turned anything. */
  wheel?(notches: number, stage: Stage): boolean;
  /** Tells whether it has used the key. */
  key?(key: Key, stage: Stage): boolean;

  /** The left button came up over it, having gone down there. */
  release(stage: Stage): void {
    this.activate(stage);
  }

  /** What a click does. */
  activate(stage: Stage): void {
    stage.tell('click', this);
  }
}

export function fontOf(control: Control | undefined): Font {
  return control?.shownFont ?? DEFAULT_FONT;
}

export function colorOf(control: Control | undefined): Color {
  return control?.shownColor ?? clBtnFace;
}
