import {
  DatePicker,
  ListColumn,
  ListView,
  MonthCalendar,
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
import { asKind, making, onControl } from '../widgets/natives.ts';
import Calendars from './Calendars.pas?raw';
import Collections from './Collections.pas?raw';
import ComCtrls from './ComCtrls.pas?raw';
import ListViews from './ListViews.pas?raw';
import PageControls from './PageControls.pas?raw';
import ProgressBars from './ProgressBars.pas?raw';
import StatusBars from './StatusBars.pas?raw';
import TabControls from './TabControls.pas?raw';
import ToolBars from './ToolBars.pas?raw';
import TrackBars from './TrackBars.pas?raw';
import UpDowns from './UpDowns.pas?raw';

export const COM_CTRLS = {
  name: 'ComCtrls',
  sources: [
    ComCtrls,
    Collections,
    TrackBars,
    ProgressBars,
    UpDowns,
    TabControls,
    PageControls,
    StatusBars,
    ToolBars,
    Calendars,
    ListViews,
  ],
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
    NewListView: making(ListView),
    NewListColumn: making(ListColumn),
    NewMonthCalendar: making(MonthCalendar),
    NewDatePicker: making(DatePicker),
    DropMonth: onControl((widgets, picker) => {
      const form = widgets.formOf(picker);
      if (form) asKind(DatePicker, picker).dropDown(form);
    }),
  },
} satisfies UnitDefinition;
