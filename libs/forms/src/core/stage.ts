import type { Box, Point } from 'pc2005/graphabc';
import type { InputEvent } from 'pc2005/machine';
import type { Control } from './control.ts';

/** What a control reports. For a `select`, a `goto` or a `scroll` it only proposes, and whoever hears it decides. */
type Happening =
  | 'click'
  | 'dblclick'
  | 'change'
  | 'select'
  | 'goto'
  | 'scroll'
  | 'tick'
  | 'dropdown'
  | 'enter'
  | 'exit'
  | 'mouseenter'
  | 'mouseleave'
  | 'paint'
  | 'activate'
  | 'deactivate';

export interface Modifiers {
  readonly shift: boolean;
  readonly control: boolean;
  readonly alt: boolean;
}

export interface FormEvent {
  readonly kind: Happening | InputEvent['kind'];
  readonly control: Control;
  /** For the mouse, from the control's corner. */
  readonly input?: InputEvent;
  /** A cell's column and row, or an index or a position in `x`. */
  readonly place?: Point;
  readonly modifiers?: Modifiers;
  /** It belongs to the second click of a double one. */
  readonly isDouble?: boolean;
}

export interface Key {
  readonly code: string;
  readonly text: string;
  readonly shift: boolean;
  readonly control: boolean;
}

/** What a control may ask of its form. */
export interface Stage {
  /** Without them, keys and gestures that the first release ignored are still ignored. */
  readonly hasSecondRules: boolean;
  readonly modifiers: Modifiers;
  /** The press that is being handled is the second of a double click. */
  readonly isDoubleClick: boolean;
  clipboard: string;
  tell(kind: FormEvent['kind'], control: Control, place?: Point): void;
  /** Shows a menu or a list over the form, under a box of the frame or to its right. */
  openPopup(popup: Control, anchor: Box, side?: 'below' | 'beside'): void;
  /** Closes those that were opened after `kept`, or all. */
  closePopups(kept?: Control): void;
  /** Has the press repeated for as long as the button is held. */
  repeatPress(): void;
}
