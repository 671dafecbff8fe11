import {
  Bevel,
  BoundLabel,
  ComboBox,
  Control,
  type ControlKind,
  MenuItem,
  Placeholder,
  RadioGroup,
  ScrollBar,
  ScrollBox,
  Shape,
  Splitter,
  createControl,
  setChecked,
} from 'pc2005/forms';
import { type Color, clWhite } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { Pictures } from '../../runtime/pictures.ts';
import { beat } from '../../runtime/rhythm.ts';
import { limitedText } from '../../values/operations.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { keyColorOf, plainColor } from './colors.ts';
import { onControl } from './natives.ts';
import { Widgets } from './widgets.ts';

/** Those of the unit Forms that `createControl` does not make. */
const FURTHER_KINDS: Readonly<Record<string, new () => Control>> = {
  component: Control,
  bevel: Bevel,
  boundlabel: BoundLabel,
  combo: ComboBox,
  menu: MenuItem,
  placeholder: Placeholder,
  radiogroup: RadioGroup,
  scrollbar: ScrollBar,
  scrollbox: ScrollBox,
  shape: Shape,
  splitter: Splitter,
};

/** Setting one of these takes a microsecond, and setting any other no time. That is a part of the recording format. */
const PRICED = new Set(
  `name caption text left top width height color alignment enabled visible tabStop tabOrder checked maxLength
  selStart itemIndex passwordChar readOnly wordWrap autoSize stretch center transparent isDefault isCancel flat`.split(
    /\s+/,
  ),
);
/** Setting one of these is drawing. A new caption or a progress bar's position only tells how the work goes. */
const MOVING = /^(left|top|width|height|visible|picture|font|shape)$|color$/i;
/** No side of a control goes beyond Windows' own limit. */
const MAX_COORDINATE = 32_767;
const BOUNDS = new Set(['left', 'top', 'width', 'height']);

type Fields = Record<string, unknown>;

/** The object that holds a field such as `rows.count`, and the field's own name. */
function holderOf(control: Control, which: string): [Fields, string] {
  const [first, second] = which.split('.');
  const fields = control as unknown as Fields;
  return second ? [(fields[first] ?? {}) as Fields, second] : [fields, first];
}

function read(control: Control, which: string): unknown {
  const [holder, name] = holderOf(control, which);
  return which === 'color' ? control.shownColor : holder[name];
}

function write(vm: Vm, widget: number, which: string, value: unknown): void {
  const widgets = vm.use(Widgets);
  const control = widgets.at(widget);
  const [holder, name] = holderOf(control, which);
  if (MOVING.test(which)) beat(vm);
  if (PRICED.has(which)) vm.spend(DRAWING_COST.pixel);
  widgets.change(control, () =>
    which === 'checked'
      ? setChecked(control.parent?.children ?? [], control, !!value)
      : (holder[name] = value),
  );
}

function writeNumber(vm: Vm, widget: number, which: string, value: number): void {
  const isFlag = which === 'showHint' || typeof read(vm.use(Widgets).at(widget), which) === 'boolean';
  const bounded = BOUNDS.has(which) ? Math.min(Math.max(value, -MAX_COORDINATE), MAX_COORDINATE) : value;
  write(vm, widget, which, isFlag ? value !== 0 : /color$/i.test(which) ? plainColor(value) : bounded);
}

function setFont(vm: Vm, widget: number, color: Color, size: number, style: number, name: string): void {
  write(vm.spend(DRAWING_COST.pixel), widget, 'font', {
    color: plainColor(color) & clWhite,
    size,
    style,
    name,
    isEven: vm.hasSecondRules,
  });
  vm.use(Widgets).settleAll(vm.use(Widgets).at(widget));
}

function showPicture(vm: Vm, widget: number, number: number): void {
  const picture = number ? vm.use(Pictures).at(number) : undefined;
  write(vm, widget, 'seeThrough', picture && keyColorOf(picture));
  write(vm.spend(DRAWING_COST.pixel), widget, 'picture', picture?.graph);
}

function reorder(control: Control, place: number): void {
  const siblings = control.parent?.children ?? [control];
  siblings.splice(siblings.indexOf(control), 1);
  siblings.splice(Math.max(place, 0), 0, control);
}

export const CONTROLS_NATIVES = {
  NewWidget: native((vm, kind: string) =>
    vm
      .use(Widgets)
      .add(FURTHER_KINDS[kind] ? new FURTHER_KINDS[kind]() : createControl(kind as ControlKind, {})),
  ),
  DropWidget: onControl((widgets, control) => widgets.drop(control)),
  ReadNumber: onControl((_, control, which: string) => Number(read(control, which) ?? 0)),
  WriteNumber: native(writeNumber),
  ReadText: onControl((_, control, which: string) => limitedText(String(read(control, which) ?? ''))),
  WriteText: native((vm, widget: number, which: string, text: string) => write(vm, widget, which, text)),
  WriteWidget: native((vm, widget: number, which: string, other: number) =>
    write(vm, widget, which, other ? vm.use(Widgets).at(other) : undefined),
  ),
  Inherit: native((vm, widget: number, which: string) => write(vm, widget, which, undefined)),
  WriteFont: native(setFont),
  PlaceWidget: native((vm, widget: number, parent: number) => {
    const widgets = vm.spend(DRAWING_COST.pixel).use(Widgets);
    widgets.setParent(widgets.at(widget), parent ? widgets.at(parent) : undefined);
  }),
  OrderWidget: onControl((widgets, control, place: number) =>
    widgets.change(control, () => reorder(control, place)),
  ),
  PlaceOf: onControl((_, control) => control.parent?.children.indexOf(control) ?? -1),
  ChildCount: onControl((_, { children }) => children.length),
  ChildAt: onControl((_, { children }, place: number) => children[place]?.number ?? 0),
  ShowPicture: native(showPicture),
  BeginLoading: native((vm) => vm.use(Widgets).beginLoading()),
  EndLoading: onControl((widgets, root) => widgets.endLoading(root)),
};
