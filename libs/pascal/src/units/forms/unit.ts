import type { UnitDefinition } from '../definition.ts';
import Colors from '../colors/Colors.pas?raw';
import Graphics from './graphics/Graphics.pas?raw';
import Canvases from './graphics/Canvases.pas?raw';
import Controls from './Controls.pas?raw';
import Labels from './std-ctrls/Labels.pas?raw';
import GroupBoxes from './std-ctrls/GroupBoxes.pas?raw';
import CheckBoxes from './std-ctrls/CheckBoxes.pas?raw';
import Edits from './std-ctrls/Edits.pas?raw';
import ListBoxes from './std-ctrls/ListBoxes.pas?raw';
import Buttons from './std-ctrls/Buttons.pas?raw';
import Panels from './ext-ctrls/Panels.pas?raw';
import Images from './ext-ctrls/Images.pas?raw';
import PaintBoxes from './ext-ctrls/PaintBoxes.pas?raw';
import FormTimers from './ext-ctrls/FormTimers.pas?raw';
import Forms from './Forms.pas?raw';
import Dialogs from './Dialogs.pas?raw';
import { PARTS_NATIVES } from '../colors/parts.ts';

export const FORMS = {
  name: 'Forms',
  aliases: ['Graphics', 'Controls', 'StdCtrls', 'ExtCtrls', 'Dialogs', 'Buttons'],
  sources: [
    Colors,
    Graphics,
    Canvases,
    Controls,
    Labels,
    GroupBoxes,
    CheckBoxes,
    Edits,
    ListBoxes,
    Buttons,
    Panels,
    Images,
    PaintBoxes,
    FormTimers,
    Forms,
    Dialogs,
  ],
  natives: PARTS_NATIVES,
} satisfies UnitDefinition;
