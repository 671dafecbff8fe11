import { CLASSES } from './classes/unit.ts';
import { CRT } from './crt/unit.ts';
import type { UnitDefinition } from './definition.ts';
import { DISPATCHER } from './dispatcher/unit.ts';
import { FORMS } from './forms/unit.ts';
import { GRAPH_ABC } from './graphabc/unit.ts';
import { MATH } from './math/unit.ts';
import { SURFACES } from './surfaces/unit.ts';
import { SYSTEM } from './system/unit.ts';
import { SYS_UTILS } from './sysutils/unit.ts';
import { TIMERS } from './timers/unit.ts';
import { WIDGETS } from './widgets/unit.ts';

/** In the order of the reference. */
export const UNITS: readonly UnitDefinition[] = [
  SYSTEM,
  MATH,
  SYS_UTILS,
  CRT,
  GRAPH_ABC,
  TIMERS,
  CLASSES,
  FORMS,
  DISPATCHER,
  SURFACES,
  WIDGETS,
];
