import { ClientArea, Control, Form, type FormEvent, Layout, MenuItem, Windows } from 'pc2005/forms';
import { fault } from '../../values/faults.ts';
import type { Vm } from '../../vm/vm.ts';

const MAX_CONTROLS = 10_000;
/** These tell the program when their size changes. */
const RESIZED_KINDS = ['form', 'panel', 'paintbox'];

/** A Delphi program's controls and forms. Pascal knows each by its number. */
export class Widgets {
  readonly controls: Control[] = [];
  readonly windows: Windows;
  /** Those that the program is to paint again, and those whose size has changed. */
  readonly unpainted: Control[] = [];
  readonly resized: Control[] = [];
  private readonly numbered = new Map<number, Control>();
  private readonly forms = new Map<number, Form>();
  private lastNumber = 0;
  /** How many form files are being read, one inside another. */
  private loading = 0;

  constructor(private readonly vm: Vm) {
    const { machine } = vm;
    this.windows = new Windows(machine);
    Object.assign(machine.input.listens, { close: true, resize: true, window: true, wheel: true });
  }

  /** Programs often touch a control after freeing it, and Delphi lets them. Such a one is a blank. */
  at(number: number): Control {
    if (number >= 1) return this.numbered.get(number) ?? new Control();
    return fault(
      'EAccessViolation',
      'компонент не создан: его конструктор не вызвал inherited Create',
      'the control was never created: its constructor did not call inherited Create',
    );
  }

  add(control: Control): number {
    if (this.controls.length >= MAX_CONTROLS)
      fault(
        undefined,
        `больше ${MAX_CONTROLS} компонентов сразу`,
        `a program is limited to ${MAX_CONTROLS} controls at a time`,
      );
    if (control instanceof ClientArea && !this.vm.hasSecondRules)
      control.font = { ...control.shownFont, isEven: false };
    control.number = ++this.lastNumber;
    this.controls.push(control);
    this.numbered.set(control.number, control);
    if (control instanceof ClientArea)
      this.forms.set(
        control.number,
        Object.assign(new Form(this.vm.machine, control, this.controls), { reportsAll: true }),
      );
    return control.number;
  }

  drop(control: Control): void {
    const form = this.forms.get(control.number);
    if (!this.numbered.delete(control.number)) return;
    if (form) this.windows.hide(form);
    this.forms.delete(control.number);
    this.controls.splice(this.controls.lastIndexOf(control), 1);
    this.setParent(control, undefined);
  }

  /** Makes a change, and then all that follows from it. */
  change(control: Control, apply: () => unknown): void {
    const before = { width: control.width, height: control.height };
    apply();
    if (control === this.windows.active.root) this.vm.machine.title = control.caption;
    this.invalidate();
    if (this.loading > 0) return;
    control.settle?.();
    if (control instanceof MenuItem || control instanceof ClientArea) this.settleMenus();
    this.lay((layout) => {
      const { parent } = control;
      layout.follow(control, before);
      layout.arrange(control);
      if (parent && (control.align || parent.placeChildren)) layout.arrange(parent);
    });
    if (control.isOwnerDrawn) this.repaintLater(control);
  }

  /** For what a control's children take from it, such as its font. */
  settleAll(control: Control): void {
    if (this.loading > 0) return;
    for (const child of control.children) this.settleAll(child);
    control.settle?.();
  }

  invalidate(): void {
    for (const form of this.windows.forms) form.invalidate();
  }

  repaintLater(control: Control): void {
    if (!this.unpainted.includes(control)) this.unpainted.push(control);
  }

  setParent(control: Control, parent: Control | undefined): void {
    for (let above = parent; above; above = above.parent) {
      if (above === control)
        fault('EInvalidCast', 'компонент не может лежать в самом себе', 'a control cannot be its own parent');
    }
    const former = control.parent;
    this.change(control, () => (control.parent = parent));
    if (former && control.align) this.lay((layout) => layout.arrange(former));
  }

  beginLoading(): void {
    this.loading++;
  }

  endLoading(root: Control): void {
    if (--this.loading > 0) return;
    this.settleAll(root);
    this.settleMenus();
    this.lay((layout) => layout.arrangeAll(root));
  }

  formOf(control: Control): Form | undefined {
    return this.forms.get(control.root.number);
  }

  isOpen(control: Control): boolean {
    return this.windows.forms.some(({ root }) => root === control.root);
  }

  /** The next of `due` that is on an open form. The others are painted and sized when their form is shown. */
  takeDue(kind: 'paint' | 'resize'): FormEvent | undefined {
    const due = kind === 'paint' ? this.unpainted : this.resized;
    for (let control; (control = due.shift());) if (this.isOpen(control)) return { kind, control };
    return undefined;
  }

  private settleMenus(): void {
    for (const { bar, popups } of this.forms.values())
      for (const menu of [bar, ...popups.open]) menu?.settle?.();
  }

  private lay(work: (layout: Layout) => void): void {
    const layout = new Layout();
    work(layout);
    for (const control of layout.resized) {
      if (control.isOwnerDrawn) this.repaintLater(control);
      const isNews = RESIZED_KINDS.includes(control.kind) && !this.resized.includes(control);
      if (isNews && this.isOpen(control)) this.resized.push(control);
    }
  }
}
