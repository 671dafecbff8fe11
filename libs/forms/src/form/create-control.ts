import { Button } from '../controls/button.ts';
import { CheckBox } from '../controls/check-box.ts';
import { ClientArea } from '../controls/client-area.ts';
import { Edit } from '../controls/edit.ts';
import { GroupBox } from '../controls/group-box.ts';
import { Image } from '../controls/image.ts';
import { Label } from '../controls/label.ts';
import { ListBox } from '../controls/list-box.ts';
import { Memo } from '../controls/memo.ts';
import { PaintBox } from '../controls/paint-box.ts';
import { Panel } from '../controls/panel.ts';
import { RadioButton } from '../controls/radio-button.ts';
import type { Control, ControlKind } from '../core/control.ts';

const CLASSES: Readonly<Record<ControlKind, new () => Control>> = {
  form: ClientArea,
  button: Button,
  image: Image,
  label: Label,
  edit: Edit,
  memo: Memo,
  list: ListBox,
  panel: Panel,
  group: GroupBox,
  checkbox: CheckBox,
  radio: RadioButton,
  paintbox: PaintBox,
};

export function createControl(kind: ControlKind, properties: Partial<Control>): Control {
  return Object.assign(new CLASSES[kind](), properties);
}
