import type { Reference } from '../../vm/native.ts';
import { type UnitDefinition, native } from '../definition.ts';
import source from './Hardware.pas?raw';
import { onDevices } from './devices.ts';
import { Ports } from './ports.ts';
import { Segments } from './segments.ts';

export const HARDWARE = {
  name: 'Hardware',
  isPrivate: true,
  sources: [source],
  natives: {
    AddressOf: onDevices('segmentAddress', (vm, segment: number, offset: number) =>
      segment === 0 && offset === 0 ? 0 : vm.use(Segments).addressOf(segment, offset),
    ),
    Seg: native((vm, { address }: Reference<unknown>) => vm.use(Segments).partsOf(address).segment),
    Ofs: native((vm, { address }: Reference<unknown>) => vm.use(Segments).partsOf(address).offset),
    ReadPort: onDevices('readPort', (vm, port: number) => vm.use(Ports).read(port)),
    WritePort: onDevices('writePort', (vm, port: number, value: number) => vm.use(Ports).write(port, value)),
    ReadPortW: native((vm, port: number) => vm.use(Ports).read(port) | (vm.use(Ports).read(port + 1) << 8)),
    WritePortW: native((vm, port: number, value: number) => {
      vm.use(Ports).write(port, value & 0xff);
      vm.use(Ports).write(port + 1, value >> 8);
    }),
  },
} satisfies UnitDefinition;
