import { Graph, type Point, type Surface } from 'pc2005/graphabc';
import {
  type ButtonInfo,
  type FieldInfo,
  type InputEvent,
  type Machine,
  type View,
  type WindowInfo,
  windowNamed,
} from 'pc2005/machine';
import { ClientArea } from '../controls/client-area.ts';
import type { FormEvent } from '../core/stage.ts';
import { Form } from './form.ts';
import type { MessageBox } from './message-box.ts';

interface Window {
  readonly form: Form;
  readonly name: string;
  /** The modal forms that must close before it takes input again. */
  blockers: Form[];
  /** Its own picture, apart from the machine's. */
  backdrop?: Graph;
}

/** A handler that has run this long has its work shown as it goes. */
const LONGEST_HOLD_MS = 150;

/** A program's open forms. The active one gets the input, and is the machine's picture. */
export class Windows implements View {
  /** In the order of opening. */
  private open: Window[] = [];
  /** From back to front. */
  private stack: Form[] = [];
  /** A message box stands on it while no form is open. */
  private readonly blank: Form;
  /** The clock when the program took the event that it is handling. */
  private handling?: { readonly ms: number; readonly slept: number };
  /** Somebody has looked while the pictures were held. It changes nothing in the run. */
  private isAwaited = false;

  constructor(private readonly machine: Machine) {
    this.blank = new Form(machine, new ClientArea(), []);
  }

  get active(): Form {
    return this.stack.at(-1) ?? this.blank;
  }

  get forms(): Form[] {
    return this.open.map(({ form }) => form);
  }

  /** Opens a form, or brings it to the front. */
  show(form: Form, isModal = false): void {
    const known = this.open.find((window) => window.form === form);
    if (known) known.blockers = [];
    else this.open.push({ form, name: this.freeName(form.root.name || 'Form'), blockers: [] });
    for (const other of this.open) if (isModal && other.form !== form) other.blockers.push(form);
    this.restack([...this.stack.filter((other) => other !== form), form]);
    form.takeKeys();
  }

  hide(form: Form): void {
    const wasActive = form === this.active;
    this.open = this.open.filter((window) => window.form !== form);
    for (const window of this.open) window.blockers = window.blockers.filter((other) => other !== form);
    this.restack(this.stack.filter((other) => other !== form));
    if (wasActive) this.active.takeKeys();
  }

  openMessage(message: MessageBox): void {
    this.machine.view = this;
    this.active.openMessage(message);
  }

  handle(input: InputEvent): FormEvent[] {
    const { active } = this;
    if (input.kind === 'window') return this.choose(input.name);
    if (active.message || (input.kind !== 'close' && input.kind !== 'resize')) return active.handle(input);
    active.letGo();
    return [{ kind: input.kind, control: active.root, input }];
  }

  /** The program has taken an event; or, with false, has come back for the next one. */
  setHandling(isHandling: boolean): void {
    const { ms, slept } = this.machine.clock;
    this.handling = isHandling ? { ms, slept } : undefined;
    if (isHandling || !this.isAwaited) return;
    this.isAwaited = false;
    for (const window of this.open) this.painted(window);
  }

  windows(): WindowInfo[] {
    return this.open.map((window) => {
      const { form, name } = window;
      const isActive = form === this.active;
      return {
        name,
        title: form.root.caption,
        isActive,
        isBlocked: this.isBlocked(window),
        isResizable: form.root instanceof ClientArea && form.root.isResizable,
        frame: () => this.steadyFrame(window),
        buttons: () => form.buttons(),
      };
    });
  }

  paint(graph: Graph): void {
    this.active.paint(graph);
  }

  buttons(): ButtonInfo[] {
    return this.active.buttons();
  }

  fields(): FieldInfo[] {
    return this.active.fields();
  }

  heedsMove(point: Point): boolean {
    return this.active.heedsMove(point);
  }

  cursorAt(point: Point): string {
    return this.active.cursorAt(point);
  }

  texts(): string[] {
    const behind = this.open.filter(({ form }) => form !== this.active);
    return [
      ...behind.flatMap((window) => this.painted(window).visibleText()),
      ...this.forms.flatMap((form) => form.texts()),
    ];
  }

  private isBlocked({ form, blockers }: Window): boolean {
    return blockers.length > 0 || (form !== this.active && !!this.active.message);
  }

  private choose(name: string): FormEvent[] {
    const titled = this.open.map((window) => ({ ...window, title: window.form.root.caption }));
    const window = windowNamed(titled, name);
    const { active } = this;
    if (!window || window.form === active || this.isBlocked(window)) return [];
    this.restack([...this.stack.filter((other) => other !== window.form), window.form]);
    return [
      { kind: 'deactivate', control: active.root },
      { kind: 'activate', control: window.form.root },
    ];
  }

  private restack(stack: Form[]): void {
    const before = this.active;
    this.stack = stack;
    const { active, machine } = this;
    machine.view = this;
    before.isBehind = true;
    active.isBehind = false;
    // Whatever key is held, it is held for the new window too.
    active.modifiers = before.modifiers;
    before.letGo();
    active.invalidate();
    if (active.root.caption) machine.title = active.root.caption;
  }

  /** Drawing takes virtual time here, so a picture that a handler has only begun would flicker. The last whole one is held. */
  private steadyFrame(window: Window): Surface {
    const { handling } = this;
    const { ms, slept } = this.machine.clock;
    const isMidway = handling?.slept === slept && ms - handling.ms < LONGEST_HOLD_MS && !this.active.message;
    this.isAwaited ||= isMidway;
    return (isMidway && window.backdrop ? window.backdrop : this.painted(window)).surface;
  }

  private painted(window: Window): Graph {
    window.form.paint((window.backdrop ??= new Graph(1, 1)));
    return window.backdrop;
  }

  /** Several forms of one class share a name, and are told apart by a number. */
  private freeName(wanted: string): string {
    let name = wanted;
    for (let number = 2; this.open.some((window) => window.name === name); number++)
      name = `${wanted}_${number}`;
    return name;
  }
}
