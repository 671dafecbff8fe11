import type { FormEvent } from 'pc2005/forms';
import { type InputEvent, type KeyEvent, TICKS_PER_MS, virtualKey } from 'pc2005/machine';
import { Events } from '../../runtime/events.ts';
import { type Vm, WAIT } from '../../vm/vm.ts';
import { Widgets } from './widgets.ts';

/** Windows' virtual keys for the mouse's buttons. */
const BUTTON_KEYS = { left: 1, right: 2 };

/** What happens to a Delphi program next. As in Windows, input comes first, then painting, and timers last. */
export class EventQueue {
  /** The virtual keys that are down, as far as the program has read its input. */
  readonly heldKeys = new Set<number>();
  private readonly widgets: Widgets;
  private pending: FormEvent[] = [];
  private lastKey?: KeyEvent;
  /** A handler that always asks for more painting must not keep the timers waiting. */
  private hasJustPainted = false;

  constructor(private readonly vm: Vm) {
    this.widgets = vm.use(Widgets);
  }

  /** An event, the number of a timer that is due, or nothing. The clock's alarm is set for what is due next. */
  take(): FormEvent | number | undefined {
    const { widgets } = this;
    this.vm.use(Events).keepTimersTrue();
    const event = this.nextOfInput() ?? widgets.takeDue('resize');
    if (event) return event;
    const next = this.hasJustPainted
      ? (this.dueTimer() ?? widgets.takeDue('paint'))
      : (widgets.takeDue('paint') ?? this.dueTimer());
    this.hasJustPainted = typeof next === 'object';
    const pointerDue = widgets.windows.active.pointer.alarmMs * TICKS_PER_MS;
    this.vm.machine.clock.alarm = Math.min(this.vm.use(Events).nextDue, pointerDue);
    return next;
  }

  /** Acts on the last key as its handlers left it: they may have cleared its code, or changed its character. */
  applyKey(hasCode: boolean, character: string): void {
    const { code, text, shift } = this.lastKey!;
    const { active } = this.widgets.windows;
    const isCancelled = text ? !character : !hasCode && !character;
    if (active.message || isCancelled) return;
    this.pending.push(...active.applyKey(hasCode ? code : '', character, shift));
    this.repaintOwnerDrawn();
  }

  /** Feeds the input to an open message box. Returns its answer once it is closed. */
  awaitAnswer(): number | typeof WAIT {
    const { windows } = this.widgets;
    const form = windows.active;
    while (form.message) {
      const input = this.read();
      if (!input) return WAIT;
      this.pending.push(...windows.handle(input));
    }
    return form.answer;
  }

  private nextOfInput(): FormEvent | undefined {
    const { windows } = this.widgets;
    const { pointer } = windows.active;
    if (this.pending.length === 0 && pointer.alarmMs <= this.vm.machine.clock.ms) {
      pointer.ring();
      this.repaintOwnerDrawn();
    }
    if (this.pending.length === 0) this.pending = windows.forms.flatMap((form) => form.takeEvents());
    while (this.pending.length === 0) {
      const input = this.read();
      if (!input) return undefined;
      this.pending = windows.handle(input);
      if (input.kind !== 'mousemove' || input.button) this.repaintOwnerDrawn();
    }
    const event = this.pending.shift()!;
    if (event.input && 'code' in event.input) this.lastKey = event.input;
    if (event.kind === 'down') this.vm.keysRead++;
    return event;
  }

  private read(): InputEvent | undefined {
    const input = this.vm.machine.readEvent();
    if (input?.kind === 'down') this.heldKeys.add(virtualKey(input.code));
    else if (input?.kind === 'up') this.heldKeys.delete(virtualKey(input.code));
    else if (input?.kind === 'mousedown') this.heldKeys.add(BUTTON_KEYS[input.button!]);
    else if (input?.kind === 'mouseup') this.heldKeys.delete(BUTTON_KEYS[input.button!]);
    return input;
  }

  private repaintOwnerDrawn(): void {
    const { widgets } = this;
    for (const control of widgets.controls) if (control.isOwnerDrawn) widgets.repaintLater(control);
  }

  private dueTimer(): number | undefined {
    const timer = this.vm.use(Events).takeDueTimer();
    return timer < 0 ? undefined : timer;
  }
}
