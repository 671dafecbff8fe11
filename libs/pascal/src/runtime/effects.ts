import type { EffectName } from '../ir/primitives.ts';
import type { Effect } from '../ir/tree.ts';
import { type ClassType, descends } from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import { type Site, siteOf } from '../semantics/site.ts';
import type { Traits } from '../syntax/dialect.ts';
import { Raised, fault, nilAccess } from '../values/faults.ts';
import { packedSeparators } from '../values/formats.ts';
import type { Native } from '../vm/image.ts';
import { actualTypeAt } from '../vm/json.ts';
import { Vm } from '../vm/vm.ts';
import { showCompound } from './compound-text.ts';
import * as files from './file-effects.ts';
import * as heap from './heap-effects.ts';
import * as memory from './memory-effects.ts';
import { formatVarRecs } from './var-rec-format.ts';

function castObject({ subject }: Site): Native {
  return (vm, object: number) => {
    if (object === 0 || descends(vm.classOf(object), subject as ClassType)) return object;
    const { name } = vm.classOf(object);
    return fault(
      'EInvalidCast',
      `объект класса ${name} — не ${subject.name}`,
      `an object of class ${name} is not a ${subject.name}`,
    );
  };
}

function runForeignCode(_: Vm, routine: string, isExternal: boolean): never {
  return isExternal
    ? fault(
        undefined,
        `не поддерживается: вызов внешней подпрограммы ${routine}`,
        `not supported: calling the external routine ${routine}`,
      )
    : fault(undefined, `не поддерживается: ассемблер в ${routine}`, `not supported: assembler in ${routine}`);
}

const raising = (again: boolean) => (): Native => (vm, object: number) =>
  vm.raise(new Raised(object || nilAccess(), again));

const EFFECTS: Readonly<Record<EffectName, (site: Site) => Native>> = {
  allocate: heap.allocate,
  dispose: heap.dispose,
  expose: heap.expose,
  clear: heap.clear,
  fill: heap.fill,
  newArray: heap.makeArray,
  resizeArray: heap.resizeArray,
  copyArray: heap.copyArray,
  arrayOfOpen: heap.arrayOfOpen,
  copyOpen: heap.copyOpen,
  arrayOfMembers: heap.arrayOfMembers,
  textOfCharacters: heap.textOfCharacters,
  storeCharacter: heap.storeCharacter,
  showCompound,
  formatVarRecs,
  separators: () => (vm) => packedSeparators(vm.formats),
  allocateBytes: memory.allocateBytes,
  moveBytes: memory.moveBytes,
  charactersOfText: memory.charactersOfText,
  textAtPointer: () => memory.textUpToZero,
  textOfBytes: memory.textOfBytes,
  storeCharacters: memory.storeCharacters,
  newObject: () => (vm, id: number) => vm.newObject(id),
  classOf: () => (vm, object: number) => vm.classOf(object).id,
  isInstance: () => (vm, object: number, id: number) =>
    object !== 0 && vm.descends(vm.classOf(object).id, id),
  castObject,
  raise: raising(false),
  raiseAgain: raising(true),
  sizeOfObject:
    ({ subject }) =>
    (vm, address: number) =>
      byteSize(actualTypeAt(vm, address, subject) ?? subject),
  runForeignCode: () => runForeignCode,

  assignFile: files.assignFile,
  reset: files.opening('reset'),
  rewrite: files.opening('rewrite'),
  append: files.opening('append'),
  writeText: files.writeText,
  writeRecord: files.movingRecord('out'),
  readValue: files.readValue,
  readRecord: files.movingRecord('in'),
  skipLine: files.skipRestOfLine,
  readBlock: files.readBlock,
  writeBlock: files.writeBlock,

  charge: () => (vm, rounds: number, price: number) => vm.charge(rounds, price),
};

export function effectOf(effect: Effect, traits: Traits): Native {
  return EFFECTS[effect.name](siteOf(effect, traits));
}
