import {
  PageControl,
  ProgressBar,
  StatusBar,
  StatusPanel,
  TabControl,
  TabSheet,
  ToolBar,
  ToolButton,
  TrackBar,
  UpDown,
} from 'pc2005/forms';
import type { UnitDefinition } from '../definition.ts';
import { making } from '../widgets/natives.ts';
import ComCtrls from './ComCtrls.pas?raw';
import PageControls from './PageControls.pas?raw';
import ProgressBars from './ProgressBars.pas?raw';
import StatusBars from './StatusBars.pas?raw';
import TabControls from './TabControls.pas?raw';
import ToolBars from './ToolBars.pas?raw';
import TrackBars from './TrackBars.pas?raw';
import UpDowns from './UpDowns.pas?raw';

export const COM_CTRLS = {
  name: 'ComCtrls',
  sources: [ComCtrls, TrackBars, ProgressBars, UpDowns, TabControls, PageControls, StatusBars, ToolBars],
  natives: {
    NewTrackBar: making(TrackBar),
    NewProgressBar: making(ProgressBar),
    NewUpDown: making(UpDown),
    NewTabControl: making(TabControl),
    NewPageControl: making(PageControl),
    NewTabSheet: making(TabSheet),
    NewStatusBar: making(StatusBar),
    NewStatusPanel: making(StatusPanel),
    NewToolBar: making(ToolBar),
    NewToolButton: making(ToolButton),
  },
} satisfies UnitDefinition;
