import {
  ClientArea,
  ComboBox,
  type Control,
  ListBox,
  MenuBar,
  MenuItem,
  MenuPopup,
  TextField,
} from 'pc2005/forms';
import type { Point } from 'pc2005/graphabc';
import { LENT_FOLDER } from 'pc2005/machine';
import { beat } from '../../runtime/rhythm.ts';
import type { Vm } from '../../vm/vm.ts';
import { native, pure } from '../definition.ts';
import { plainColor } from '../widgets/colors.ts';
import { EventQueue } from '../widgets/event-queue.ts';
import { asKind, asking, changing, onControl } from '../widgets/natives.ts';
import { Widgets } from '../widgets/widgets.ts';

type PointRecord = [x: number, y: number];

/** By Delphi's numbers, without their minus. */
const CURSORS: Readonly<Record<number, string>> = {
  1: 'none',
  2: 'default',
  3: 'crosshair',
  4: 'text',
  6: 'nesw-resize',
  7: 'ns-resize',
  8: 'nwse-resize',
  9: 'ew-resize',
  11: 'wait',
  13: 'no-drop',
  14: 'col-resize',
  15: 'row-resize',
  18: 'not-allowed',
  19: 'progress',
  20: 'help',
  21: 'pointer',
  22: 'move',
};
/** What Windows gives for a key that is down. */
const KEY_DOWN = -32_768;

/** A window's picture stands on the screen at its form's `Left` and `Top`. */
const onScreen = (root: Control, { x, y }: Point): PointRecord => [x + root.left, y + root.top];

function openMenu(widgets: Widgets, control: Control, x: number, y: number): void {
  const menu = asKind(MenuItem, control);
  const form = widgets.windows.active;
  const left = x - form.root.left;
  const top = y - form.root.top;
  form.closePopups();
  if (menu.items.length > 0) form.openPopup(new MenuPopup(menu), { left, top, right: left, bottom: top });
}

function attachMenu(widgets: Widgets, control: Control, menu: number): void {
  const form = asKind(ClientArea, control);
  widgets.change(
    form,
    () => (form.bar = menu ? new MenuBar(asKind(MenuItem, widgets.at(menu)), form) : undefined),
  );
}

function setUnpainted(widgets: Widgets, control: Control, isUnpainted: boolean): boolean {
  const place = widgets.unpainted.indexOf(control);
  if (isUnpainted) widgets.repaintLater(control);
  else if (place >= 0) widgets.unpainted.splice(place, 1);
  return place >= 0;
}

/** A form's program names months and days as the Windows of its language does. */
function useLocalDates({ formats, machine, hasSecondRules }: Vm): boolean {
  if (hasSecondRules) formats.language = machine.language;
  return formats.language === 'ru';
}

export const FORMS_NATIVES = {
  UseLocalDates: native(useLocalDates),
  OpenWindow: onControl((widgets, root, isModal: boolean) => {
    const form = widgets.formOf(root);
    if (form) widgets.windows.show(form, isModal);
  }),
  CloseWindow: onControl((widgets, root) => {
    const form = widgets.formOf(root);
    if (form?.root === root) widgets.windows.hide(form);
  }),
  ActiveWindow: native((vm) => vm.use(Widgets).windows.active.root.number),
  AttachMenu: native((vm, form: number, menu: number) => {
    vm.machine.input.listens.menu = true;
    attachMenu(vm.use(Widgets), vm.use(Widgets).at(form), menu);
  }),
  OpenMenu: onControl(openMenu),
  FindShortCut: asking(
    MenuItem,
    (menu, shortCut: number) => (shortCut && menu.withShortCut(shortCut)?.number) || 0,
  ),

  WriteAnchors: onControl((_, control, anchors: bigint) => void (control.anchors = Number(anchors))),
  WriteCursor: onControl((_, control, cursor: number) => void (control.cursor = CURSORS[-cursor] ?? '')),
  SetUnpainted: onControl(setUnpainted),
  FocusWidget: onControl((widgets, control) => widgets.formOf(control)?.focus(control)),
  FocusNext: onControl((widgets, control, isForwards: boolean) =>
    widgets.formOf(control)?.focusNext(control, isForwards),
  ),
  FocusedBeside: onControl((widgets, control) => widgets.formOf(control)?.focused?.number ?? 0),
  IsUsable: onControl((_, control) => control.holds('visible') && control.holds('enabled')),
  ScreenOrigin: onControl((_, { root, origin, mouseOrigin }) =>
    onScreen(root, { x: origin.x + mouseOrigin.x, y: origin.y + mouseOrigin.y }),
  ),
  PointerPlace: native((vm) => {
    const { root, pointer } = beat(vm).use(Widgets).windows.active;
    return onScreen(root, pointer.place);
  }),
  GetKeyState: native((vm, key: number): number =>
    beat(vm).use(EventQueue).heldKeys.has(key) ? KEY_DOWN : 0,
  ),

  ColorToRGB: pure(plainColor),
  ReadClipboard: native((vm) => vm.machine.clipboard),
  WriteClipboard: native((vm, text: string) => void (vm.machine.clipboard = text)),
  RequestFile: native(
    (vm, saves: boolean, name: string) => void (vm.machine.fileRequest = { saves, name, kinds: [] }),
  ),
  RequestKind: native(({ machine }, label: string, masks: string) => {
    const request = machine.fileRequest!;
    machine.fileRequest = { ...request, kinds: [...request.kinds, { label, masks }] };
  }),
  WithdrawRequest: native((vm) => void (vm.machine.fileRequest = undefined)),
  IsLent: pure((name: string) => name.startsWith(`${LENT_FOLDER}\\`)),
  UndoEdit: changing(TextField, (field) => field.undo()),
  DropList: onControl((widgets, control) => {
    const form = widgets.formOf(control);
    if (form) asKind(ComboBox, control).dropDown(form);
  }),
  SwatchAt: asking(ComboBox, ({ lines }, index: number) => lines.all[index]?.swatch ?? 0),
  PutSwatch: changing(
    ComboBox,
    ({ lines }, index: number, color: number) => (lines.all[index].swatch = plainColor(color)),
  ),
  ItemSelected: asking(ListBox, (list, index: number) => list.isSelected(index)),
  SelectItem: changing(ListBox, (list, index: number, isSelected: boolean) => list.select(index, isSelected)),
  ItemAt: asking(ListBox, (list, y: number) => list.itemAt({ x: 0, y })),
};
