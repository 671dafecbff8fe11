import { type Graph, clBtnFace } from 'pc2005/graphabc';
import { type ButtonInfo, type InputEvent, type Machine, type View, isEnter } from 'pc2005/machine';
import { type Control, boxOf, isInside } from './control.ts';
import { type MessageBox, layOut, paintMessageBox } from './message-box.ts';
import { paintControl } from './paint.ts';

export interface FormEvent {
  readonly kind: 'click';
  readonly control: Control;
}

export class Form implements View {
  message?: MessageBox;
  private pressed?: Control;
  private stale = true;

  constructor(
    private readonly machine: Machine,
    readonly controls: Control[],
  ) {
    machine.view = this;
  }

  /** Call after changing a control. */
  invalidate(): void {
    this.stale = true;
  }

  openMessage(message: MessageBox): void {
    this.machine.messages.push(message.text);
    this.message = message;
    this.invalidate();
  }

  /** What an input means to the form. An open message box takes all of it. */
  handle(event: InputEvent): FormEvent | undefined {
    if (this.message) {
      this.handleInMessage(event, this.message);
    } else if ((event.kind === 'mousedown' || event.kind === 'mouseup') && event.button === 'left') {
      const control = this.controls.findLast((candidate) => isInside(event, boxOf(candidate)));
      const released = event.kind === 'mouseup' && control === this.pressed;
      this.pressed = event.kind === 'mousedown' ? control : undefined;
      if (control && released) return { kind: 'click', control };
    }
    return undefined;
  }

  buttons(): ButtonInfo[] {
    const { message } = this;
    const own = this.controls
      .filter(({ kind }) => kind === 'button')
      .map((control) => ({
        name: control.name,
        caption: control.caption,
        box: boxOf(control),
        enabled: !message,
      }));
    if (!message) return own;
    return [
      { name: 'OK', caption: 'OK', box: layOut(this.machine.graph, message).ok, enabled: true },
      ...own,
    ];
  }

  paint(graph: Graph): void {
    if (!this.stale) return;
    this.stale = false;
    graph.ClearWindow(clBtnFace);
    for (const control of this.controls) paintControl(graph, control);
    if (this.message) paintMessageBox(graph, this.message);
  }

  private handleInMessage(event: InputEvent, message: MessageBox): void {
    const byKey =
      event.kind === 'down' && (isEnter(event.code) || event.code === 'Escape' || event.code === 'Space');
    if (byKey || (event.kind === 'mouseup' && isInside(event, layOut(this.machine.graph, message).ok))) {
      this.message = undefined;
      this.invalidate();
    }
  }
}
