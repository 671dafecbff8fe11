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
    }),
  },
} satisfies UnitDefinition;
