import { type Control, type ControlKind, Form, type FormEvent, createControl } from 'pc2005/forms';
import { type KeyEvent, virtualKey } from 'pc2005/machine';
import { DRAWING_COST } from '../library/drawing.ts';
import { charText } from '../values/characters.ts';
import { fault } from '../values/faults.ts';
import { characterAt } from '../values/operations.ts';
import { type Vm, WAIT } from '../vm/vm.ts';
import { Events } from './events.ts';

/** What the Pascal side of Forms hears, by number. */
const EVENT_KINDS = ['down', 'up', 'mousedown', 'mouseup', 'mousemove', 'click', 'change', 'timer'];
const MAX_CONTROLS = 5000;

/** A Delphi program's controls and forms. Pascal knows each by its place in `controls`. */
export class Widgets {
  readonly controls: Control[] = [];
  private readonly forms: Form[] = [];
  /** The forms that are open; the window shows the last. */
  private open: Form[] = [];
  private pending: FormEvent[] = [];
  private lastKey?: KeyEvent;

  constructor(private readonly vm: Vm) {}

  /** Before any form opens, a message box stands on an empty one. */
  get front(): Form {
    if (this.open.length === 0) this.setOpen(this.create('form'), true);
    return this.open.at(-1)!;
  }

  create(kind: ControlKind): number {
    if (this.controls.length >= MAX_CONTROLS)
      fault(
        undefined,
        `больше ${MAX_CONTROLS} компонентов`,
        `a program is limited to ${MAX_CONTROLS} controls`,
      );
    const control = createControl(kind, {});
    if (kind === 'form') this.forms.push(new Form(this.vm.machine, control, this.controls));
    return this.controls.push(control) - 1;
  }

  change(number: number, changes: Partial<Control>): void {
    const control = Object.assign(this.controls[number], changes);
    const shown = this.open.at(-1);
    this.vm.spend(DRAWING_COST.pixel);
    this.forms[0]?.fit(control);
    shown?.invalidate();
    if (shown?.root === control) this.vm.machine.title = control.caption;
  }

  setParent(number: number, parent: Control | undefined): void {
    for (let above = parent; above; above = above.parent) {
      if (above === this.controls[number])
        fault('EInvalidCast', 'компонент не может лежать в самом себе', 'a control cannot be its own parent');
    }
    this.change(number, { parent });
  }

  formOf(number: number): Form | undefined {
    let root = this.controls[number];
    while (root.parent) root = root.parent;
    return this.forms.find((form) => form.root === root);
  }

  setOpen(number: number, isOpen: boolean): void {
    const form = this.formOf(number)!;
    this.open = [...this.open.filter((other) => other !== form), ...(isOpen ? [form] : [])];
    const shown = this.open.at(-1);
    shown?.show();
    if (shown?.root.caption) this.vm.machine.title = shown.root.caption;
  }

  /** The next event as kind, control, key or x, character or y, and modifiers; nothing if there is none yet. */
  nextEvent(): number[] | undefined {
    const events = this.vm.use(Events);
    for (let input; this.pending.length === 0 && (input = this.vm.machine.readEvent());)
      this.pending = this.front.handle(input);
    const event = this.pending.shift();
    if (!event) {
      const timer = events.takeDueTimer();
      this.vm.machine.clock.alarm = events.nextDue;
      return timer < 0 ? undefined : [EVENT_KINDS.indexOf('timer'), timer, 0, 0, 0];
    }
    const { kind, control, input } = event;
    const head = [EVENT_KINDS.indexOf(kind), this.controls.indexOf(control)];
    if (!input || input.kind === 'set') return [...head, 0, 0, 0];
    if ('x' in input)
      return [...head, input.x, input.y, input.button ? { left: 8, right: 16 }[input.button] : 0];
    this.lastKey = input;
    if (kind === 'down') this.vm.keysRead++;
    return [
      ...head,
      virtualKey(input.code),
      input.text ? characterAt(input.text, 1) : 0,
      +input.shift + 2 * +input.alt + 4 * +input.control,
    ];
  }

  /** Acts on the last key as its handlers left it. */
  applyKey(key: number, character: number): void {
    const { code, text, shift } = this.lastKey!;
    if (!this.front.message && (character || (key && !text)))
      this.pending.push(...this.front.applyKey(key ? code : '', character ? charText(character) : '', shift));
  }

  /** Feeds the input to an open message box. Returns its answer once it is closed. */
  awaitAnswer(): number | typeof WAIT {
    const form = this.front;
    for (let input; form.message && (input = this.vm.machine.readEvent());) form.handle(input);
    return form.message ? WAIT : form.answer;
  }
}
