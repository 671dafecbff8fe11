import type { Control } from 'pc2005/forms';
import { fault } from '../../values/faults.ts';
import { type TypedNative, native } from '../definition.ts';
import { Widgets } from './widgets.ts';

type Kind<Instance> = abstract new (...args: never[]) => Instance;

/** A native that makes a control, and gives its number. */
export function making(Made: new () => Control): TypedNative<[], number> {
  return native((vm) => vm.use(Widgets).add(new Made()));
}

/** A native whose first argument is a control. */
export function onControl<Args extends unknown[], Result>(
  run: (widgets: Widgets, control: Control, ...args: Args) => Result,
): TypedNative<[widget: number, ...Args], Result> {
  return native((vm, widget: number, ...args: Args) => {
    const widgets = vm.use(Widgets);
    return run(widgets, widgets.at(widget), ...args);
  });
}

export function asKind<Instance extends Control>(kind: Kind<Instance>, control: Control): Instance {
  if (control instanceof kind) return control;
  return fault(
    'EAccessViolation',
    'компонент уже уничтожен или приведён не к своему классу',
    'the control has been freed, or cast to a class that is not its own',
  );
}

/** A native that asks something of a control of one kind. */
export function asking<Instance extends Control, Args extends unknown[], Result>(
  kind: Kind<Instance>,
  run: (control: Instance, ...args: Args) => Result,
): TypedNative<[widget: number, ...Args], Result> {
  return onControl((_, control, ...args: Args) => run(asKind(kind, control), ...args));
}

/** A native that changes a control of one kind. */
export function changing<Instance extends Control, Args extends unknown[]>(
  kind: Kind<Instance>,
  run: (control: Instance, ...args: Args) => unknown,
): TypedNative<[widget: number, ...Args], void> {
  return onControl((widgets, control, ...args: Args) =>
    widgets.change(control, () => run(asKind(kind, control), ...args)),
  );
}
