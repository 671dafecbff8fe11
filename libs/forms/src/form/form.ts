import { type Box, type Graph, MAX_SURFACE_SIDE, type Point, clGray, intersection } from 'pc2005/graphabc';
import {
  type ButtonInfo,
  type FieldInfo,
  type InputEvent,
  type Machine,
  type View,
  type WheelEvent,
  isEnter,
} from 'pc2005/machine';
import { ClientArea } from '../controls/client-area.ts';
import type { Control } from '../core/control.ts';
import { boxAt, clamp, isInside, middleOf, shifted } from '../core/geometry.ts';
import { Painter } from '../core/painter.ts';
import type { FormEvent, Key, Modifiers, Stage } from '../core/stage.ts';
import { type MessageBox, answerTo, focusAfter, layOut, paintMessageBox } from './message-box.ts';
import { Pointer } from './pointer.ts';
import { Popups } from './popups.ts';
import { type Placed, controlAt, sceneOf, tabStopsIn, usable } from './scene.ts';

const FINER_EVENTS: readonly FormEvent['kind'][] = ['enter', 'exit', 'dblclick'];

/** A form's controls: focus, input and painting. `controls` may hold those of other forms too. */
export class Form implements View, Stage {
  message?: MessageBox;
  /** The button that closed the last message box. */
  answer = 0;
  focused?: Control;
  /** Another window has the keys, so no caret shows. */
  isBehind = false;
  /** Without it, the focus moving and a double click are no events. */
  reportsAll = false;
  modifiers: Modifiers = { shift: false, control: false, alt: false };
  readonly pointer: Pointer;
  readonly popups: Popups;
  private messageFocus = 0;
  private events: FormEvent[] = [];
  /** Where it is all painted as it now is. */
  private paintedOn?: Graph;
  private staleParts: Control[] = [];

  constructor(
    private readonly machine: Machine,
    readonly root: Control,
    readonly controls: Control[],
  ) {
    this.pointer = new Pointer(this, machine.clock);
    this.popups = new Popups(this, this);
  }

  get hasSecondRules(): boolean {
    return 'dialect' in this.machine.options;
  }

  get isDoubleClick(): boolean {
    return this.pointer.isDoubleClick;
  }

  get clipboard(): string {
    return this.machine.clipboard;
  }

  set clipboard(text: string) {
    this.machine.clipboard = text;
  }

  get bar(): Control | undefined {
    return this.root instanceof ClientArea ? this.root.bar : undefined;
  }

  /** The window's picture: the main menu and the client area. */
  get room(): Box {
    const { right, bottom } = this.root.box;
    return boxAt(0, 0, clamp(right, 1, MAX_SURFACE_SIDE), clamp(bottom, 1, MAX_SURFACE_SIDE));
  }

  /** Makes this the form that the machine shows. */
  show(): void {
    this.machine.view = this;
    this.takeKeys();
  }

  /** Gives the focus to the control that had it, or else to the first. */
  takeKeys(): void {
    const control = usable(this.focused) ?? tabStopsIn(this.root)[0];
    if (control) this.focus(control);
    this.invalidate();
  }

  /** Call after changing a control. Controls that are named are repainted alone, so nothing else may lie in their boxes. */
  invalidate(...parts: Control[]): void {
    if (parts.length === 0 || this.message) this.paintedOn = undefined;
    if (this.paintedOn) this.staleParts.push(...parts.filter((part) => !this.staleParts.includes(part)));
  }

  focus(control: Control): void {
    const { focused } = this;
    this.focused = control;
    if (focused !== control) {
      focused?.loseFocus?.();
      if (focused) this.tell('exit', focused);
      this.tell('enter', control);
    }
    control.gainFocus?.();
    this.invalidate();
  }

  /** In the order of the Tab key, going round. */
  focusNext(from: Control | undefined, isForwards: boolean): void {
    const stops = tabStopsIn(this.root);
    const index = stops.indexOf(from!);
    if (stops.length > 0)
      this.focus(stops.at((isForwards ? index + 1 : Math.max(index, 0) - 1) % stops.length)!);
  }

  openMessage(message: MessageBox): void {
    this.machine.messages.push(message.text);
    this.message = message;
    this.messageFocus = 0;
    this.letGo();
  }

  /** Drops whatever the mouse has under way. */
  letGo(): void {
    this.pointer.cancel();
    this.closePopups();
  }

  /** What an input means to the form. An open message box takes all of it. A key is only reported; `applyKey` acts on it. */
  handle(input: InputEvent): FormEvent[] {
    if ('code' in input) this.modifiers = { shift: input.shift, control: input.control, alt: input.alt };
    if (this.message) this.handleInMessage(input, this.message);
    else if (this.popups.isActive || this.isPressOnBar(input)) this.handleInPopups(input);
    else if ('code' in input)
      this.report({ kind: input.kind, control: usable(this.focused) ?? this.root, input });
    else if (input.kind === 'wheel') this.turnWheel(input);
    else if ('x' in input) this.pointer.handle(input);
    return this.takeEvents();
  }

  applyKey(code: string, text: string, shift: boolean): FormEvent[] {
    const key = { code, text, shift, control: this.modifiers.control };
    this.pointer.hideHint();
    this.invalidate();
    if (!usable(this.focused)?.key?.(key, this)) this.applyDialogKey(key);
    return this.takeEvents();
  }

  /** What has happened since it was last asked. */
  takeEvents(): FormEvent[] {
    return this.events.splice(0);
  }

  report(event: Omit<FormEvent, 'modifiers' | 'isDouble'>): void {
    // With the spread first, V8 makes a hidden class for each event, and a long replay fills its old heap with them.
    this.events.push({ modifiers: this.modifiers, isDouble: this.isDoubleClick, ...event });
  }

  tell(kind: FormEvent['kind'], control: Control, place?: Point): void {
    if (this.reportsAll || !FINER_EVENTS.includes(kind)) this.report({ kind, control, place });
  }

  openPopup(popup: Control, anchor: Box, side: 'below' | 'beside' = 'below'): void {
    this.pointer.cancel();
    this.popups.add(popup, anchor, side);
    this.invalidate();
  }

  closePopups(kept?: Control): void {
    this.popups.close(kept);
    this.invalidate();
  }

  repeatPress(): void {
    this.pointer.repeatPress();
  }

  controlAt(point: Point): Control | undefined {
    return controlAt(this.scene(), point);
  }

  /** Those of a message box or an open menu come first, and the rest then take no press. */
  buttons(): ButtonInfo[] {
    const { message, popups, bar } = this;
    const { presses } = this.machine.input.listens;
    const boxes = message ? layOut(message, this.room).buttons : [];
    const answers = boxes.map((box, index) => {
      const caption = message!.buttons[index];
      return { name: caption, caption, box, enabled: true };
    });
    const menus = [...popups.open.toReversed(), ...(bar ? [bar] : [])].map((control) => ({
      control,
      seen: control.box,
    }));
    return [
      ...answers,
      ...menus.flatMap((placed) => buttonsOf(placed, !message)),
      ...this.scene().flatMap((placed) => buttonsOf(placed, !message && !popups.isActive, presses)),
    ];
  }

  fields(): FieldInfo[] {
    if (this.message) return [];
    return this.scene()
      .filter(({ control }) => control.typing && usable(control))
      .map(({ control, seen }) => ({
        box: seen,
        isFocused: control === this.focused,
        isMultiline: control.typing === 'lines',
      }));
  }

  heedsMove(point: Point): boolean {
    return !this.message && (this.popups.isActive || this.pointer.heeds(point));
  }

  cursorAt(point: Point): string {
    return this.message || this.popups.isActive
      ? ''
      : (usable(this.pointer.pressed ?? this.controlAt(point))?.cursor ?? '');
  }

  /** What the program has written on its canvases. */
  texts(): string[] {
    return this.scene().flatMap(({ control }) => control.picture?.visibleText?.() ?? []);
  }

  paint(graph: Graph): void {
    if (this.paintedOn === graph) return this.paintParts(graph);
    const { message, room, bar, pointer } = this;
    const overlays = [bar, ...this.popups.open, pointer.hint].filter((control) => control !== undefined);
    const screen = message ? layOut(message, room).screen : room;
    const reach = (side: 'right' | 'bottom'): number =>
      Math.min(Math.max(screen[side], ...overlays.map(({ box }) => box[side])), MAX_SURFACE_SIDE);
    this.staleParts = [];
    this.paintedOn = graph;
    graph.SetWindowSize(reach('right'), reach('bottom'));
    graph.ClearWindow(this.root.shownColor);
    for (const placed of this.scene()) this.paintControl(graph, placed);
    for (const control of overlays) this.paintControl(graph, { control, seen: control.box });
    if (message) paintMessageBox(new Painter(graph), message, room, this.messageFocus);
  }

  /** Gives a label that sizes itself the size of its text. */
  fit(control: Control): void {
    control.settle?.();
  }

  private scene(): Placed[] {
    const listed = new Set(this.controls);
    return sceneOf(this.root, (control) => listed.has(control));
  }

  private paintParts(graph: Graph): void {
    const parts = this.staleParts.splice(0);
    for (const part of parts)
      new Painter(graph).fill(part.box, part.parent?.shownColor ?? this.root.shownColor);
    for (const control of parts) this.paintControl(graph, { control, seen: control.box });
  }

  private paintControl(graph: Graph, { control, seen }: Placed): void {
    const { origin, shownFont } = control;
    const painter = new Painter(graph, origin);
    const look = {
      isFocused: control === this.focused && !this.message && !this.isBehind,
      isPressed: control === this.pointer.pressed && this.pointer.isLeftHeld,
    };
    painter.font = control.holds('enabled') ? shownFont : { ...shownFont, color: clGray };
    painter.clipped(shifted(seen, { x: -origin.x, y: -origin.y }), () => control.paint?.(painter, look));
  }

  private applyDialogKey(key: Key): void {
    const { code, shift } = key;
    const flag = code === 'Escape' ? 'isCancel' : isEnter(code) ? 'isDefault' : undefined;
    if (code === 'Tab') this.focusNext(this.focused, !shift);
    else if (code === 'F10') this.bar?.key?.(key, this);
    else if (flag)
      this.scene()
        .find(({ control }) => control[flag] && usable(control))
        ?.control.activate(this);
  }

  private isPressOnBar(input: InputEvent): boolean {
    return input.kind === 'mousedown' && !!this.bar && isInside(input, this.bar.box);
  }

  private handleInPopups(input: InputEvent): void {
    this.pointer.cancel();
    this.invalidate();
    if (input.kind === 'down') this.popups.key(input);
    else if (input.kind === 'wheel') this.popups.wheel(input.notches);
    else if ('x' in input) this.popups.mouse(input);
  }

  /** It turns the innermost control under the mouse that can be turned; if none can, the program hears of it. */
  private turnWheel(input: WheelEvent): void {
    let control = usable(this.controlAt(input));
    while (control && !control.wheel?.(input.notches, this)) control = control.parent;
    if (!control) this.report({ kind: 'wheel', control: this.root, input });
    this.invalidate();
  }

  private handleInMessage(input: InputEvent, message: MessageBox): void {
    const answer = answerTo(input, message, this.room, this.messageFocus);
    if (this.hasSecondRules) this.messageFocus = focusAfter(input, message, this.messageFocus);
    if (answer >= 0) {
      this.answer = answer;
      this.message = undefined;
    }
    this.invalidate();
  }
}

/** A button that its parents hide in part is pressed where it shows. */
function buttonsOf({ control, seen }: Placed, isReachable: boolean, hearsPresses = false): ButtonInfo[] {
  return (control.targets?.() ?? []).flatMap(({ box, enabled = true, ...rest }) => {
    const shown = intersection(shifted(box, control.origin), seen);
    const isShown = isInside(middleOf(shown), shown);
    const isUsable = isReachable && enabled && control.holds('enabled');
    return isShown ? { ...(hearsPresses && { isHeld: true }), ...rest, box: shown, enabled: isUsable } : [];
  });
}
