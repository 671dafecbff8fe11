import { CheckListBox } from 'pc2005/forms';
import type { UnitDefinition } from '../definition.ts';
import { asking, changing, making } from '../widgets/natives.ts';
import CheckLst from './CheckLst.pas?raw';

export const CHECK_LST = {
  name: 'CheckLst',
  sources: [CheckLst],
  natives: {
    NewCheckListBox: making(CheckListBox),
    IsItemChecked: asking(CheckListBox, ({ lines }, index: number) => !!lines.all[index].isChecked),
    CheckItem: changing(
      CheckListBox,
      ({ lines }, index: number, value: boolean) => (lines.all[index].isChecked = value),
    ),
    IsItemEnabled: asking(CheckListBox, ({ lines }, index: number) => !lines.all[index].isDisabled),
    EnableItem: changing(
      CheckListBox,
      ({ lines }, index: number, value: boolean) => (lines.all[index].isDisabled = !value),
    ),
  },
} satisfies UnitDefinition;
