import { ABC_BUTTONS } from '../units/abcbuttons/unit.ts';
import { ABC_OBJECTS } from '../units/abcobjects/unit.ts';
import { ABC_SPRITES } from '../units/abcsprites/unit.ts';
import { ACTN_LIST } from '../units/actnlist/unit.ts';
import { CHART } from '../units/chart/unit.ts';
import { CHECK_LST } from '../units/checklst/unit.ts';
import { CLASSES } from '../units/classes/unit.ts';
import { CONTNRS } from '../units/contnrs/unit.ts';
import { COM_CTRLS } from '../units/comctrls/unit.ts';
import { CRT } from '../units/crt/unit.ts';
import { DATE_UTILS } from '../units/dateutils/unit.ts';
import type { UnitDefinition } from '../units/definition.ts';
import { DISPATCHER } from '../units/dispatcher/unit.ts';
import { DOS } from '../units/dos/unit.ts';
import { DOT_NET } from '../units/dotnet/unit.ts';
import { DRAWMAN } from '../units/drawman/unit.ts';
import { EXECUTORS } from '../units/executors/unit.ts';
import { FIGURES } from '../units/figures/unit.ts';
import { FORMS } from '../units/forms/unit.ts';
import { GAUGES } from '../units/gauges/unit.ts';
import { GRAPH } from '../units/graph/unit.ts';
import { GRAPH_ABC } from '../units/graphabc/unit.ts';
import { GRAPH_WPF } from '../units/graphwpf/unit.ts';
import { GRIDS } from '../units/grids/unit.ts';
import { HARDWARE } from '../units/hardware/unit.ts';
import { INI_FILE } from '../units/inifile/unit.ts';
import { INI_FILES } from '../units/inifiles/unit.ts';
import { MASK } from '../units/mask/unit.ts';
import { MATH } from '../units/math/unit.ts';
import { MONITOR } from '../units/monitor/unit.ts';
import { OVERLAY } from '../units/overlay/unit.ts';
import { PRINTER } from '../units/printer/unit.ts';
import { REGISTRY } from '../units/registry/unit.ts';
import { ROBOT } from '../units/robot/unit.ts';
import { SCHOOL } from '../units/school/unit.ts';
import { SF } from '../units/sf/unit.ts';
import { SPIN } from '../units/spin/unit.ts';
import { STRINGS } from '../units/strings/unit.ts';
import { SURFACES } from '../units/surfaces/unit.ts';
import { SYSTEM } from '../units/system/unit.ts';
import { SYS_UTILS } from '../units/sysutils/unit.ts';
import { TIMERS } from '../units/timers/unit.ts';
import { TURTLE } from '../units/turtle/unit.ts';
import { WIDGETS } from '../units/widgets/unit.ts';

/** In the order of the reference. */
export const UNITS: readonly UnitDefinition[] = [
  SYSTEM,
  DOT_NET,
  MATH,
  SYS_UTILS,
  DATE_UTILS,
  CRT,
  GRAPH,
  DOS,
  STRINGS,
  PRINTER,
  OVERLAY,
  GRAPH_ABC,
  TIMERS,
  ABC_OBJECTS,
  ABC_BUTTONS,
  ABC_SPRITES,
  GRAPH_WPF,
  ROBOT,
  DRAWMAN,
  TURTLE,
  SCHOOL,
  SF,
  CLASSES,
  CONTNRS,
  INI_FILES,
  INI_FILE,
  REGISTRY,
  FORMS,
  GRIDS,
  COM_CTRLS,
  SPIN,
  MASK,
  CHECK_LST,
  ACTN_LIST,
  GAUGES,
  CHART,
  DISPATCHER,
  FIGURES,
  EXECUTORS,
  SURFACES,
  WIDGETS,
  MONITOR,
  HARDWARE,
];
