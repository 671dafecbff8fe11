import { type Control, type ControlKind, Form, type FormEvent, createControl } from 'pc2005/forms';
import type { KeyEvent } from 'pc2005/machine';
import { fault } from '../values/faults.ts';
import { type Vm, WAIT } from '../vm/vm.ts';
import { DRAWING_COST } from './drawing-cost.ts';
import { Events } from './events.ts';

const MAX_CONTROLS = 5000;

/** A Delphi program's controls and forms. Pascal knows each by its place in `controls`, counted from 1. */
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
    if (this.open.length === 0) this.setOpen(this.at(this.create('form')), true);
    return this.open.at(-1)!;
  }

  at(number: number): Control {
    return (
      this.controls[number - 1] ??
      fault(
        'EAccessViolation',
        'компонент не создан: его конструктор не вызвал inherited Create',
        'the control was never created: its constructor did not call inherited Create',
      )
    );
  }

  numberOf(control: Control): number {
    return this.controls.indexOf(control) + 1;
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
    return this.controls.push(control);
  }

  change(control: Control, changes: Partial<Control>): void {
    Object.assign(control, changes);
    const shown = this.open.at(-1);
    this.vm.spend(DRAWING_COST.pixel);
    this.forms[0]?.fit(control);
    shown?.invalidate();
    if (shown?.root === control) this.vm.machine.title = control.caption;
  }

  setParent(control: Control, parent: Control | undefined): void {
    for (let above = parent; above; above = above.parent) {
      if (above === control)
        fault('EInvalidCast', 'компонент не может лежать в самом себе', 'a control cannot be its own parent');
    }
    this.change(control, { parent });
  }

  formOf(control: Control): Form | undefined {
    let root = control;
    while (root.parent) root = root.parent;
    return this.forms.find((form) => form.root === root);
  }

  /** A form that lies in another opens and closes with it; one that lies on no form has nowhere to show. */
  setOpen(control: Control, isOpen: boolean): void {
    const form = this.formOf(control);
    if (!form) return;
    this.open = this.open.filter((other) => other !== form);
    if (isOpen) this.open.push(form);
    const shown = this.open.at(-1);
    shown?.show();
    if (shown?.root.caption) this.vm.machine.title = shown.root.caption;
  }

  /** What the input means to the front form; nothing if there is none yet. */
  nextEvent(): FormEvent | undefined {
    while (this.pending.length === 0) {
      const input = this.vm.machine.readEvent();
      if (!input) return undefined;
      this.pending = this.front.handle(input);
    }
    const event = this.pending.shift()!;
    if (event.input && 'code' in event.input) this.lastKey = event.input;
    if (event.kind === 'down') this.vm.keysRead++;
    return event;
  }

  /** The number of a timer that is due, or -1. The clock's alarm is set for the next one. */
  takeDueTimer(): number {
    const events = this.vm.use(Events);
    const timer = events.takeDueTimer();
    this.vm.machine.clock.alarm = events.nextDue;
    return timer;
  }

  /** Acts on the last key as its handlers left it: they may have cleared its code, or changed its character. */
  applyKey(hasCode: boolean, character: string): void {
    const { code, text, shift } = this.lastKey!;
    const isCancelled = text ? !character : !hasCode && !character;
    if (this.front.message || isCancelled) return;
    this.pending.push(...this.front.applyKey(hasCode ? code : '', character, shift));
  }

  /** Feeds the input to an open message box. Returns its answer once it is closed. */
  awaitAnswer(): number | typeof WAIT {
    const form = this.front;
    while (form.message) {
      const input = this.vm.machine.readEvent();
      if (!input) return WAIT;
      form.handle(input);
    }
    return form.answer;
  }
}
