import type { Box, Point } from 'pc2005/graphabc';
import type { Clock, MouseEvent } from 'pc2005/machine';
import type { Control } from '../core/control.ts';
import type { FormEvent, Stage } from '../core/stage.ts';
import { Hint, hintOf } from './hint.ts';
import { usable, within } from './scene.ts';

const DOUBLE_CLICK = { ms: 500, pixels: 4 };
const HINT_DELAY_MS = 500;
const REPEAT_MS = { first: 400, later: 60 };

interface PointerForm extends Stage {
  readonly room: Box;
  controlAt(point: Point): Control | undefined;
  focus(control: Control): void;
  report(event: FormEvent): void;
  invalidate(): void;
}

/** What the mouse does on a form: presses, drags, double clicks and hints. */
export class Pointer {
  /** It gets all of the mouse until the button comes up. */
  pressed?: Control;
  isLeftHeld = false;
  isDoubleClick = false;
  hint?: Hint;
  /** When to show the hint, or to repeat the press. */
  alarmMs = Infinity;
  place: Point = { x: 0, y: 0 };
  private hovered?: Control;
  /** A scroll bar or the like has taken the press, so the program hears nothing of it. */
  private isTaken = false;
  private lastPress?: { readonly control: Control; readonly ms: number } & Point;

  constructor(
    private readonly form: PointerForm,
    private readonly clock: Clock,
  ) {}

  /** Whether a move there would change anything. */
  heeds(point: Point): boolean {
    if (this.pressed) return this.pressed.isDraggable;
    const under = this.form.controlAt(point);
    const minds = (control?: Control): boolean => !!control?.tracksHover || hintOf(control) !== '';
    return under !== this.hovered && (minds(under) || minds(this.hovered));
  }

  handle(input: MouseEvent): void {
    const under = this.form.controlAt(input);
    const control = usable(this.pressed ?? under);
    this.place = { x: input.x, y: input.y };
    if (input.kind === 'mousedown') this.press(control, input);
    else if (input.kind === 'mouseup') this.release(control, under === this.pressed, input);
    else this.move(control, under, input);
  }

  /** Forgets the press, as when another window comes to the front. */
  cancel(): void {
    this.pressed = undefined;
    this.isLeftHeld = this.isTaken = false;
    this.hideHint();
  }

  hideHint(): void {
    this.alarmMs = Infinity;
    if (this.hint) this.form.invalidate();
    this.hint = undefined;
  }

  repeatPress(): void {
    if (this.isLeftHeld) this.alarmMs = this.clock.ms + REPEAT_MS.first;
  }

  ring(): void {
    const { pressed, place, form } = this;
    const text = hintOf(this.hovered);
    this.alarmMs = Infinity;
    form.invalidate();
    if (!pressed && text) this.hint = new Hint(text, place, form.room);
    if (!usable(pressed)) return;
    pressed!.press?.(within(pressed!, place), form);
    if (this.alarmMs < Infinity) this.alarmMs = this.clock.ms + REPEAT_MS.later;
  }

  private press(control: Control | undefined, input: MouseEvent): void {
    this.cancel();
    this.pressed = control;
    if (!control) return;
    const { form } = this;
    this.isLeftHeld = input.button === 'left';
    this.isDoubleClick = this.isLeftHeld && this.isSecond(control, input);
    this.lastPress =
      this.isLeftHeld && !this.isDoubleClick ? { control, ms: this.clock.ms, ...this.place } : undefined;
    if (control.takesFocus) form.focus(control);
    this.isTaken = this.isLeftHeld && !!control.press?.(within(control, input), form);
    form.invalidate();
    if (this.isDoubleClick && !this.isTaken) form.tell('dblclick', control);
    this.pass(control, input);
  }

  private release(control: Control | undefined, isWherePressed: boolean, input: MouseEvent): void {
    if (control && isWherePressed && input.button === 'left' && !this.isTaken) control.release(this.form);
    if (control) this.pass(control, input);
    this.form.invalidate();
    this.isDoubleClick = false;
    this.cancel();
  }

  private move(control: Control | undefined, under: Control | undefined, input: MouseEvent): void {
    const { form, hovered, pressed } = this;
    if (!pressed && under !== hovered) {
      this.hideHint();
      this.hovered = under;
      if (hovered?.tracksHover) form.tell('mouseleave', hovered);
      if (under?.tracksHover) form.tell('mouseenter', under);
      if (hintOf(under)) this.alarmMs = this.clock.ms + HINT_DELAY_MS;
    }
    if (control?.isDraggable && this.isLeftHeld) {
      control.drag?.(within(control, input), form);
      form.invalidate();
    }
    if (control) this.pass(control, input);
  }

  private isSecond(control: Control, { x, y }: Point): boolean {
    const last = this.lastPress;
    if (last?.control !== control || this.clock.ms - last.ms > DOUBLE_CLICK.ms) return false;
    return Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) <= DOUBLE_CLICK.pixels;
  }

  /** Lets the program hear the mouse itself. */
  private pass(control: Control, input: MouseEvent): void {
    if (this.isTaken) return;
    const { x, y } = within(control, input);
    const { mouseOrigin } = control;
    this.form.report({
      kind: input.kind,
      control,
      input: { ...input, x: x - mouseOrigin.x, y: y - mouseOrigin.y },
    });
  }
}
