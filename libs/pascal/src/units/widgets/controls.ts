import { type Control, type ControlKind, colorOf, setChecked } from 'pc2005/forms';
import type { Color } from 'pc2005/graphabc';
import { Pictures } from '../../runtime/pictures.ts';
import { Widgets } from '../../runtime/widgets.ts';
import { limitedText } from '../../values/operations.ts';
import { type TypedNative, native } from '../definition.ts';

/** As `TWidgetKind` numbers them. */
const KINDS: readonly ControlKind[] = [
  'form',
  'button',
  'image',
  'label',
  'edit',
  'memo',
  'list',
  'panel',
  'group',
  'checkbox',
  'radio',
  'paintbox',
];

const NUMBER_FIELDS = [
  'left',
  'top',
  'width',
  'height',
  'tabOrder',
  'maxLength',
  'position',
  'position',
  'color',
  'alignment',
  'passwordChar',
] as const;
const FLAG_FIELDS = [
  'enabled',
  'visible',
  'tabStop',
  'readOnly',
  'wordWrap',
  'autoSize',
  'stretch',
  'center',
  'transparent',
  'isDefault',
  'isCancel',
  'flat',
] as const;
/** As `TWidgetProperty` numbers them. `SelStart` and `ItemIndex` are both a control's position. */
const FIELDS: readonly (keyof Control)[] = [...NUMBER_FIELDS, ...FLAG_FIELDS];

const NO_LINE = -1;

function onControl<Args extends unknown[], Result>(
  run: (widgets: Widgets, control: Control, ...args: Args) => Result,
): TypedNative<[widget: number, ...Args], Result> {
  return native((vm, widget: number, ...args: Args) => {
    const widgets = vm.use(Widgets);
    return run(widgets, widgets.at(widget), ...args);
  });
}

/** A list keeps its chosen line while that exists; an edit's caret goes to the end, and a memo's to the start. */
function positionIn(text: string, { kind, position }: Control): number {
  if (kind !== 'list') return kind === 'edit' ? text.length : 0;
  const lineCount = text.split('\n').length - 1;
  return position < lineCount ? position : NO_LINE;
}

export const CONTROLS_NATIVES = {
  AddWidget: native((vm, kind: number) => vm.use(Widgets).create(KINDS[kind])),
  ReadProperty: onControl((_, control, property: number) =>
    FIELDS[property] === 'color' ? colorOf(control) : Number(control[FIELDS[property]] ?? 0),
  ),
  WriteProperty: onControl((widgets, control, property: number, value: number) => {
    const isFlag = property >= NUMBER_FIELDS.length;
    widgets.change(control, { [FIELDS[property]]: isFlag ? value !== 0 : value });
  }),
  ReadText: onControl((_, { caption }) => caption),
  WriteText: onControl((widgets, control, caption: string) =>
    widgets.change(control, { caption, position: positionIn(caption, control), allSelected: false }),
  ),
  AddLine: onControl((widgets, control, line: string) => {
    const caption = limitedText(`${control.caption}${line}\n`);
    const position = control.kind === 'list' ? control.position : caption.length - 1;
    widgets.change(control, { caption, position });
  }),
  WriteName: onControl((widgets, control, name: string) => widgets.change(control, { name })),
  WriteFont: onControl((widgets, control, color: Color, size: number, style: number, name: string) =>
    widgets.change(control, { font: { color, size, style, name } }),
  ),
  ReadChecked: onControl((_, { checked }) => checked ?? false),
  WriteChecked: onControl((widgets, control, checked: boolean) => {
    setChecked(widgets.controls, control, checked);
    widgets.change(control, {});
  }),
  PlaceWidget: onControl((widgets, control, parent: number) =>
    widgets.setParent(control, parent ? widgets.at(parent) : undefined),
  ),
  FocusWidget: onControl((widgets, control) => widgets.formOf(control)?.focus(control)),
  HasFocus: onControl((widgets, control) => widgets.formOf(control)?.focused === control),
  ShowPicture: native((vm, widget: number, picture: number) => {
    const widgets = vm.use(Widgets);
    widgets.change(widgets.at(widget), { picture: picture ? vm.use(Pictures).at(picture).graph : undefined });
  }),
  SetFormOpen: onControl((widgets, form, isOpen: boolean) => widgets.setOpen(form, isOpen)),
};
