import {
  type Box,
  type Color,
  type Font,
  type Point,
  type Surface,
  clBlack,
  clBtnFace,
  clWhite,
  fsNormal,
} from 'pc2005/graphabc';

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

/** Plain data, so that a form can be copied with the rest of a machine. */
export interface Control {
  readonly kind: ControlKind;
  name: string;
  parent?: Control;
  /** From the parent's corner. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** Also the text of an edit, a memo or a list. */
  caption: string;
  /** Without a font or colour of its own, a control takes its parent's. */
  font?: Font;
  color?: Color;
  visible: boolean;
  enabled: boolean;
  tabStop: boolean;
  tabOrder: number;
  /** 0 left, 1 right, 2 centre. */
  alignment: number;
  /** The caret in a text, or the chosen line of a list. */
  position: number;
  maxLength: number;
  passwordChar: number;
  checked?: boolean;
  readOnly?: boolean;
  allSelected?: boolean;
  wordWrap?: boolean;
  autoSize?: boolean;
  stretch?: boolean;
  center?: boolean;
  transparent?: boolean;
  flat?: boolean;
  /** Enter, or Escape, presses this button. */
  isDefault?: boolean;
  isCancel?: boolean;
  /** An image's picture, or what was drawn on a form or a paint box. */
  picture?: { readonly surface: Surface };
}

export const DEFAULT_FONT: Font = { color: clBlack, size: 8, style: fsNormal, name: 'MS Sans Serif' };
const FIELDS: readonly ControlKind[] = ['edit', 'memo', 'list'];

export function createControl(kind: ControlKind, properties: Partial<Control>): Control {
  const tabStop = [...FIELDS, 'button', 'checkbox', 'radio'].includes(kind);
  const place = { left: 0, top: 0, width: 0, height: 0 };
  const editing = { position: kind === 'list' ? -1 : 0, maxLength: 0, passwordChar: 0 };
  return {
    kind,
    name: '',
    caption: '',
    ...place,
    ...editing,
    visible: true,
    enabled: true,
    tabStop,
    tabOrder: 0,
    alignment: 0,
    ...properties,
  };
}

export function fontOf(control: Control | undefined): Font {
  return control ? (control.font ?? fontOf(control.parent)) : DEFAULT_FONT;
}

export function colorOf(control: Control | undefined): Color {
  if (!control) return clBtnFace;
  return (
    control.color ??
    (FIELDS.includes(control.kind) ? clWhite : colorOf(control.kind === 'panel' ? undefined : control.parent))
  );
}

/** Whether a control and all its parents have a flag. */
export function holds(control: Control | undefined, flag: 'visible' | 'enabled'): boolean {
  return !control || (control[flag] && holds(control.parent, flag));
}

/** In the form's client area. */
export function boxOf({ kind, parent, left, top, width, height }: Control): Box {
  const origin = parent && boxOf(parent);
  const [x, y] = kind === 'form' ? [0, 0] : [left + (origin?.left ?? 0), top + (origin?.top ?? 0)];
  return { left: x, top: y, right: x + width, bottom: y + height };
}

export function isInside({ x, y }: Point, { left, top, right, bottom }: Box): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

/** A caption without the `&` that marks its shortcut. */
export const shownCaption = ({ caption }: Control): string => caption.replace(/&(.)/g, '$1');
