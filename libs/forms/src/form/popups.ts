import type { Box, Point } from 'pc2005/graphabc';
import type { MouseEvent } from 'pc2005/machine';
import type { Control } from '../core/control.ts';
import { clamp, isInside } from '../core/geometry.ts';
import type { Key, Stage } from '../core/stage.ts';
import { within } from './scene.ts';

/** The menus and lists that are open over a form. While there are any, they take all of its input. */
export class Popups {
  /** Each was opened from the one before it. */
  readonly open: Control[] = [];
  /** The one on which a button went down, if that was not on its scroll bar. */
  private pressed?: Control;
  private dragged?: Control;
  /** The button that opened a menu may be let go over one of its items. */
  private hasMoved = false;

  constructor(
    private readonly stage: Stage,
    private readonly form: { readonly bar?: Control; readonly room: Box },
  ) {}

  get isActive(): boolean {
    return this.open.length > 0 || (this.form.bar?.position ?? -1) >= 0;
  }

  /** It stays within the window if it can: on the anchor's other side, or moved along. */
  add(popup: Control, anchor: Box, side: 'below' | 'beside'): void {
    const { room } = this.form;
    const wanted =
      side === 'below' ? { x: anchor.left, y: anchor.bottom } : { x: anchor.right, y: anchor.top };
    if (side === 'below' && wanted.y + popup.height > room.bottom)
      wanted.y = anchor.top >= popup.height ? anchor.top - popup.height : wanted.y;
    else if (side === 'beside' && wanted.x + popup.width > room.right)
      wanted.x = anchor.left >= popup.width ? anchor.left - popup.width : wanted.x;
    popup.left = side === 'below' ? clamp(wanted.x, 0, room.right - popup.width) : wanted.x;
    popup.top = side === 'beside' ? clamp(wanted.y, 0, room.bottom - popup.height) : wanted.y;
    this.open.push(popup);
    this.hasMoved = false;
  }

  close(kept?: Control): void {
    this.open.length = kept ? this.open.indexOf(kept) + 1 : 0;
    if (!kept) this.form.bar?.loseFocus?.();
  }

  key(key: Key): void {
    const front = this.open.at(-1);
    if (key.code === 'Escape' || key.code === 'F10') this.close(this.open.at(-2));
    else (front ?? this.form.bar)?.key?.(key, this.stage);
  }

  wheel(notches: number): void {
    this.open.at(-1)?.wheel?.(notches, this.stage);
  }

  /** The bar comes here too, since it opens and switches the menus. */
  mouse(input: MouseEvent): void {
    const { stage } = this;
    const under = this.at(input);
    if (input.kind === 'mousemove' && this.dragged)
      return this.dragged.drag?.(within(this.dragged, input), stage);
    const isOnPopup = !!under && under !== this.form.bar;
    if (input.kind === 'mousemove' || isOnPopup) under?.hover?.(within(under, input), stage);
    if (input.kind === 'mousemove') this.hasMoved ||= isOnPopup;
    else if (input.kind === 'mousedown') this.press(under, input);
    else {
      const isChoice = under === this.pressed || (this.hasMoved && !this.dragged);
      this.pressed = this.dragged = undefined;
      if (isChoice) under?.release(stage);
    }
  }

  private at(point: Point): Control | undefined {
    const { bar } = this.form;
    return [...(bar ? [bar] : []), ...this.open].findLast((popup) => isInside(point, popup.box));
  }

  private press(under: Control | undefined, point: Point): void {
    if (!under) return this.close();
    const isOnScrollBar = under.press?.(within(under, point), this.stage);
    this.pressed = isOnScrollBar ? undefined : under;
    this.dragged = isOnScrollBar ? under : undefined;
  }
}
