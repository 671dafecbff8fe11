import { type Box, type Graph, MAX_SURFACE_SIDE } from 'pc2005/graphabc';
import {
  type ButtonInfo,
  type FieldInfo,
  type InputEvent,
  type Machine,
  type MouseEvent,
  type View,
  isEnter,
} from 'pc2005/machine';
import {
  type Control,
  type ControlKind,
  boxOf,
  colorOf,
  fontOf,
  holds,
  isInside,
  shownCaption,
} from './control.ts';
import { editText } from './editing.ts';
import { type MessageBox, layOut, paintMessageBox } from './message-box.ts';
import { fitting, labelLines, paintControl, rowsInView } from './paint-control.ts';
import { fill } from './paint.ts';

export interface FormEvent {
  readonly kind: 'click' | 'change' | InputEvent['kind'];
  readonly control: Control;
  readonly input?: InputEvent;
}

/** Windowed controls lie over the painted ones, whatever their order. */
const PAINTED: readonly ControlKind[] = ['label', 'image', 'paintbox'];

/** A form's controls: focus, input and painting. `controls` may hold those of other forms too. */
export class Form implements View {
  message?: MessageBox;
  /** The button that closed the last message box. */
  answer = 0;
  focused?: Control;
  private pressed?: Control;
  private stale = true;
  private staleParts: Control[] = [];

  constructor(
    private readonly machine: Machine,
    readonly root: Control,
    readonly controls: Control[],
  ) {}

  /** Makes this the form that the machine shows. */
  show(): void {
    this.machine.view = this;
    this.focused ??= this.tabStops()[0];
    if (this.focused) this.focus(this.focused);
    this.invalidate();
  }

  /** Call after changing a control. Controls that are named are repainted alone, so nothing else may lie in their boxes. */
  invalidate(...parts: Control[]): void {
    this.stale ||= parts.length === 0 || !!this.message;
    if (!this.stale) this.staleParts.push(...parts.filter((part) => !this.staleParts.includes(part)));
  }

  focus(control: Control): void {
    this.focused = control;
    if (control.kind === 'edit')
      Object.assign(control, { allSelected: true, position: control.caption.length });
    this.invalidate();
  }

  openMessage(message: MessageBox): void {
    this.machine.messages.push(message.text);
    this.message = message;
    this.pressed = undefined;
    this.invalidate();
  }

  /** What an input means to the form. An open message box takes all of it. A key is only reported; `applyKey` acts on it. */
  handle(input: InputEvent): FormEvent[] {
    if (this.message) this.handleInMessage(input, this.message);
    else if ('code' in input)
      return [{ kind: input.kind, control: this.usable(this.focused) ?? this.root, input }];
    else if ('button' in input) return this.handleMouse(input);
    return [];
  }

  applyKey(code: string, text: string, shift: boolean): FormEvent[] {
    const control = this.usable(this.focused);
    const stops = this.tabStops();
    const pressing = (flag: 'isDefault' | 'isCancel'): FormEvent[] =>
      this.activate(this.shown().find((candidate) => candidate[flag] && this.usable(candidate)));
    this.invalidate();
    if (code === 'Tab' && stops.length > 0)
      this.focus(stops.at((stops.indexOf(control!) + (shift ? -1 : 1)) % stops.length)!);
    else if (code === 'Escape') return pressing('isCancel');
    else if (isEnter(code) && control?.kind !== 'memo')
      return control?.kind === 'button' ? this.activate(control) : pressing('isDefault');
    else if (control?.kind === 'edit' || control?.kind === 'memo')
      return editText(control, code, text) ? [{ kind: 'change', control }] : [];
    else if (control?.kind === 'list')
      return this.choose(control, control.position + ({ ArrowUp: -1, ArrowDown: 1 }[code] ?? NaN));
    else if (code === 'Space') return this.activate(control);
    return [];
  }

  buttons(): ButtonInfo[] {
    const { message } = this;
    const own = this.shown()
      .filter(({ kind }) => kind === 'button' || kind === 'checkbox' || kind === 'radio')
      .map((control) => ({
        name: control.name,
        caption: shownCaption(control),
        box: boxOf(control),
        enabled: !message && holds(control, 'enabled'),
      }));
    const boxes = message ? layOut(this.machine.graph, message, this.room).buttons : [];
    return [
      ...boxes.map((box, index) => ({
        name: message!.buttons[index],
        caption: message!.buttons[index],
        box,
        enabled: true,
      })),
      ...own,
    ];
  }

  fields(): FieldInfo[] {
    return this.shown()
      .filter((control) => (control.kind === 'edit' || control.kind === 'memo') && !control.readOnly)
      .filter((control) => !this.message && this.usable(control))
      .map((control) => ({
        box: boxOf(control),
        isFocused: control === this.focused,
        isMultiline: control.kind === 'memo',
      }));
  }

  paint(graph: Graph): void {
    if (!this.stale) return this.paintParts(graph);
    this.staleParts = [];
    this.stale = false;
    const { right, bottom } = this.message ? layOut(graph, this.message, this.room).screen : this.room;
    graph.SetWindowSize(right, bottom);
    graph.ClearWindow(colorOf(this.root));
    for (const control of this.shown())
      paintControl(graph, control, control === this.focused && !this.message);
    if (this.message) paintMessageBox(graph, this.message, this.room);
  }

  /** Gives a label that sizes itself the size of its text. */
  fit(control: Control): void {
    if (control.kind !== 'label' || !control.autoSize) return;
    const { graph } = this.machine;
    graph.font = fontOf(control);
    const lines = labelLines(graph, control);
    if (!control.wordWrap && control.alignment === 0)
      control.width = lines.reduce((widest, line) => Math.max(widest, graph.TextWidth(line)), 0);
    control.height = lines.length * graph.TextHeight();
  }

  private paintParts(graph: Graph): void {
    const parts = this.staleParts.splice(0);
    for (const part of parts) fill(graph, boxOf(part), colorOf(part.parent));
    for (const part of parts) paintControl(graph, part, part === this.focused);
  }

  private get room(): Box {
    const side = (length: number): number => Math.min(Math.max(length, 1), MAX_SURFACE_SIDE);
    return { left: 0, top: 0, right: side(this.root.width), bottom: side(this.root.height) };
  }

  /** The visible controls, from back to front. */
  private shown(): Control[] {
    const parents = new Set(this.controls.map(({ parent }) => parent));
    const layer = ({ kind }: Control): number => Number(!PAINTED.includes(kind));
    const shown: Control[] = [];
    const visit = (control: Control): void => {
      shown.push(control);
      if (!parents.has(control)) return;
      const children = this.controls.filter(({ parent, visible }) => parent === control && visible);
      children.sort((a, b) => layer(a) - layer(b)).forEach(visit);
    };
    visit(this.root);
    return shown;
  }

  private usable(control: Control | undefined): Control | undefined {
    return holds(control, 'visible') && holds(control, 'enabled') ? control : undefined;
  }

  private tabStops(parent = this.root): Control[] {
    const children = this.controls.filter(
      (control) => control.parent === parent && control.visible && control.enabled,
    );
    return children
      .sort((a, b) => a.tabOrder - b.tabOrder)
      .flatMap((child) => (child.tabStop ? child : this.tabStops(child)));
  }

  private activate(control: Control | undefined): FormEvent[] {
    if (!control || (control.kind === 'radio' && control.checked)) return [];
    if (control.kind === 'checkbox' || control.kind === 'radio')
      setChecked(this.controls, control, !control.checked);
    this.invalidate();
    return [{ kind: 'click', control }];
  }

  private choose(list: Control, row: number): FormEvent[] {
    if (!(row >= 0 && row < list.caption.split('\n').length - 1)) return [];
    list.position = row;
    return this.activate(list);
  }

  private handleMouse(input: MouseEvent): FormEvent[] {
    const under = this.shown().findLast((candidate) => isInside(input, boxOf(candidate)));
    const control = this.usable(this.pressed ?? under);
    const released = input.kind === 'mouseup' && input.button === 'left' && under === this.pressed;
    if (input.kind !== 'mousemove') this.pressed = input.kind === 'mousedown' ? control : undefined;
    if (!control) return [];
    const { left, top } = boxOf(control);
    const own: FormEvent = {
      kind: input.kind,
      control,
      input: { ...input, x: input.x - left, y: input.y - top },
    };
    const { graph } = this.machine;
    graph.font = fontOf(control);
    if (input.kind === 'mousedown' && control.tabStop) {
      this.focus(control);
      if (control.kind === 'edit')
        Object.assign(control, {
          allSelected: false,
          position: fitting(graph, control.caption, input.x - left).length,
        });
    }
    if (!released) return [own];
    const row =
      rowsInView(graph, control, control.position)[0] + Math.floor((input.y - top - 3) / graph.TextHeight());
    return [...(control.kind === 'list' ? this.choose(control, row) : this.activate(control)), own];
  }

  private handleInMessage(input: InputEvent, message: MessageBox): void {
    const keys: Record<string, number> = {
      Enter: 0,
      NumpadEnter: 0,
      Space: 0,
      Escape: message.buttons.length - 1,
    };
    const clicked = (): number =>
      layOut(this.machine.graph, message, this.room).buttons.findIndex(
        (box) => 'x' in input && isInside(input, box),
      );
    const answer =
      input.kind === 'down' ? (keys[input.code] ?? -1) : input.kind === 'mouseup' ? clicked() : -1;
    if (answer < 0) return;
    this.answer = answer;
    this.message = undefined;
    this.invalidate();
  }
}

/** Checking a radio button clears its neighbours. */
export function setChecked(controls: readonly Control[], control: Control, checked: boolean): void {
  if (checked && control.kind === 'radio') {
    for (const other of controls)
      if (other.kind === 'radio' && other.parent === control.parent) other.checked = false;
  }
  control.checked = checked;
}
