import { detectEncoding, excerpt } from 'pc2005/base';
import { TICKS_PER_MS } from 'pc2005/machine';
import { Rhythm } from '../../runtime/rhythm.ts';
import { fault } from '../../values/faults.ts';
import type { Whole } from '../../values/operations.ts';
import type { Reference } from '../../vm/native.ts';
import { Vm } from '../../vm/vm.ts';
import { type TypedNative, native, pure, pureInDialect } from '../definition.ts';
import { upperCase } from '../system/letter-case.ts';
import { compareCaseless } from '../sysutils/caseless.ts';
import { copyFile, moveFile } from './copying.ts';

const LAST_BYTE = 0xff;
const TICKS_PER_SECOND = TICKS_PER_MS * 1000;

function decodeBytes({ characters }: Vm, text: string): string {
  const codes = text.split('').map(characters.code);
  if (codes.some((code) => code > LAST_BYTE)) return text;
  const bytes = Uint8Array.from(codes);
  return new TextDecoder(detectEncoding(bytes)).decode(bytes);
}

function giving(ticksOf: (vm: Vm) => number): TypedNative<[ticks: Reference<Whole>], boolean> {
  return native((vm, ticks: Reference<Whole>) => {
    ticks.set(ticksOf(vm));
    return true;
  });
}

export const CLASSES_NATIVES = {
  AnsiUpperCase: pure(upperCase),
  CompareCaseless: pureInDialect(compareCaseless),
  UsualLineBreak: native((vm): string => (vm.hasSecondRules ? '\r\n' : '\n')),
  DecodeBytes: native(decodeBytes),
  CannotOpen: native((_, name: string): void =>
    fault('EFOpenError', `нет файла ${excerpt(name, 80)}`, `there is no file ${excerpt(name, 80)}`),
  ),
  CannotCreate: native((_, name: string): void =>
    fault(
      'EFCreateError',
      `нельзя создать файл «${excerpt(name, 80)}»`,
      `the file "${excerpt(name, 80)}" cannot be created`,
    ),
  ),
  CopyFile: native(copyFile),
  MoveFile: native(moveFile),
  QueryPerformanceCounter: giving((vm) => {
    vm.use(Rhythm).readClock();
    return vm.machine.clock.ticks;
  }),
  QueryPerformanceFrequency: giving(() => TICKS_PER_SECOND),
};
