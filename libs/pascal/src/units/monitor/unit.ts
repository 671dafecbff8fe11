import { StrayElements } from '../../vm/stray-elements.ts';
import { type UnitDefinition, native } from '../definition.ts';
import source from './Monitor.pas?raw';
import { Monitor } from './monitor.ts';

export const MONITOR = {
  name: 'Monitor',
  isPrivate: true,
  sources: [source],
  natives: {
    ConnectMonitor: native((vm) => {
      vm.machine.view = vm.use(Monitor);
      if (vm.traits.isSixteenBit) vm.use(StrayElements).allow();
    }),
  },
} satisfies UnitDefinition;
