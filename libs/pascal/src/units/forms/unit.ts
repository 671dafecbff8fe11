import type { UnitDefinition } from '../definition.ts';
import Colors from '../colors/Colors.pas?raw';
import Graphics from './graphics/Graphics.pas?raw';
import ScanLines from './graphics/ScanLines.pas?raw';
import Canvases from './graphics/Canvases.pas?raw';
import ImageLists from './graphics/ImageLists.pas?raw';
import Actions from './Actions.pas?raw';
import Menus from './Menus.pas?raw';
import Controls from './Controls.pas?raw';
import Dragging from './Dragging.pas?raw';
import CustomControls from './CustomControls.pas?raw';
import Clipbrd from './Clipbrd.pas?raw';
import LocalDates from './LocalDates.pas?raw';
import Placeholders from './Placeholders.pas?raw';
import Labels from './std-ctrls/Labels.pas?raw';
import GroupBoxes from './std-ctrls/GroupBoxes.pas?raw';
import CheckBoxes from './std-ctrls/CheckBoxes.pas?raw';
import RadioButtons from './std-ctrls/RadioButtons.pas?raw';
import Edits from './std-ctrls/Edits.pas?raw';
import Memos from './std-ctrls/Memos.pas?raw';
import ListBoxes from './std-ctrls/ListBoxes.pas?raw';
import ComboBoxes from './std-ctrls/ComboBoxes.pas?raw';
import ScrollBars from './std-ctrls/ScrollBars.pas?raw';
import Buttons from './std-ctrls/Buttons.pas?raw';
import Panels from './ext-ctrls/Panels.pas?raw';
import Images from './ext-ctrls/Images.pas?raw';
import PaintBoxes from './ext-ctrls/PaintBoxes.pas?raw';
import FormTimers from './ext-ctrls/FormTimers.pas?raw';
import RadioGroups from './ext-ctrls/RadioGroups.pas?raw';
import LabeledEdits from './ext-ctrls/LabeledEdits.pas?raw';
import Shapes from './ext-ctrls/Shapes.pas?raw';
import Bevels from './ext-ctrls/Bevels.pas?raw';
import Splitters from './ext-ctrls/Splitters.pas?raw';
import ScrollBoxes from './ext-ctrls/ScrollBoxes.pas?raw';
import ColorBoxes from './ext-ctrls/ColorBoxes.pas?raw';
import Forms from './Forms.pas?raw';
import Applications from './Applications.pas?raw';
import WinApi from './WinApi.pas?raw';
import DialogForms from './dialogs/DialogForms.pas?raw';
import Dialogs from './dialogs/Dialogs.pas?raw';
import ColorDialogs from './dialogs/ColorDialogs.pas?raw';
import FontDialogs from './dialogs/FontDialogs.pas?raw';
import FileDialogs from './dialogs/FileDialogs.pas?raw';
import { PARTS_NATIVES } from '../colors/parts.ts';
import { FORMS_NATIVES } from './natives.ts';

export const FORMS = {
  name: 'Forms',
  aliases: [
    'Graphics',
    'Controls',
    'StdCtrls',
    'ExtCtrls',
    'Dialogs',
    'Buttons',
    'Menus',
    'ImgList',
    'ExtDlgs',
    'Clipbrd',
  ],
  sources: [
    Colors,
    Graphics,
    ScanLines,
    Canvases,
    ImageLists,
    Actions,
    Menus,
    Dragging,
    Controls,
    CustomControls,
    Clipbrd,
    LocalDates,
    Placeholders,
    Labels,
    GroupBoxes,
    CheckBoxes,
    RadioButtons,
    Edits,
    Memos,
    ListBoxes,
    ComboBoxes,
    ScrollBars,
    Buttons,
    Panels,
    Images,
    PaintBoxes,
    FormTimers,
    RadioGroups,
    LabeledEdits,
    Shapes,
    Bevels,
    Splitters,
    ScrollBoxes,
    ColorBoxes,
    Forms,
    WinApi,
    Applications,
    DialogForms,
    Dialogs,
    ColorDialogs,
    FontDialogs,
    FileDialogs,
  ],
  natives: { ...PARTS_NATIVES, ...FORMS_NATIVES },
} satisfies UnitDefinition;
