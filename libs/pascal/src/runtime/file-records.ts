// Records of typed files, in Delphi's layout and Windows-1251, so that files from the old days can be read.
import { type Type, isOrdinal } from '../ir/types.ts';
import { byteSize, visitValues } from '../semantics/layout.ts';
import { type Characters, WINDOWS_1251 } from '../values/characters.ts';
import { type Scalar, finite } from '../values/operations.ts';
import { spotAt } from '../vm/format.ts';
import type { Vm } from '../vm/vm.ts';

const VALUE_MICROSECONDS = 0.5;
const BYTE_BITS = 8;
const LAST_BYTE = 0xff;
const UNKNOWN_CHARACTER = WINDOWS_1251.code('?');

function byteOfCharacter(text: string): number {
  const code = WINDOWS_1251.code(text);
  return code > LAST_BYTE ? UNKNOWN_CHARACTER : code;
}

function decode(view: DataView, at: number, type: Type, characters: Characters): Scalar {
  if (type.kind === 'real')
    return finite(type.single ? view.getFloat32(at, true) : view.getFloat64(at, true));
  const bytes = new Uint8Array(view.buffer, view.byteOffset + at, byteSize(type));
  if (type.kind === 'char') return characters.code(WINDOWS_1251.text(bytes[0]));
  if (type.kind === 'string') return Array.from(bytes.subarray(1, bytes[0] + 1), WINDOWS_1251.text).join('');
  const bits = bytes.reduceRight((all, byte) => (all << BigInt(BYTE_BITS)) | BigInt(byte), 0n);
  return isOrdinal(type) && type.signed ? BigInt.asIntN(bytes.length * BYTE_BITS, bits) : bits;
}

function encode(view: DataView, at: number, type: Type, value: Scalar, characters: Characters): void {
  if (type.kind === 'real') return view[type.single ? 'setFloat32' : 'setFloat64'](at, value as number, true);
  const bytes = new Uint8Array(view.buffer, view.byteOffset + at, byteSize(type)).fill(0);
  if (type.kind === 'char') bytes[0] = byteOfCharacter(characters.text(value as number));
  else if (typeof value === 'string') {
    const kept = value.slice(0, bytes.length - 1).split('');
    bytes.set([kept.length, ...kept.map(byteOfCharacter)]);
  } else {
    for (const index of bytes.keys())
      bytes[index] = Number(BigInt.asUintN(BYTE_BITS, BigInt(value) >> BigInt(index * BYTE_BITS)));
  }
}

/** A record's simple values, in the program and in the file. */
function* pairsOf(element: Type, stored: Type): Generator<{ own: Part; inFile: Part }> {
  const inFile = partsOf(stored);
  for (const [index, own] of partsOf(element).entries()) yield { own, inFile: inFile[index] };
}

interface Part {
  readonly type: Type;
  readonly offset: number;
}

function partsOf(whole: Type): Part[] {
  const parts: Part[] = [];
  visitValues(whole, (type, offset) => parts.push({ type, offset }));
  return parts;
}

export function writeRecord(vm: Vm, view: DataView, address: number, element: Type, stored: Type): void {
  for (const { own, inFile } of pairsOf(element, stored)) {
    const value = vm.spend(VALUE_MICROSECONDS).ram.read(spotAt(address + own.offset, own.type));
    encode(view, inFile.offset, inFile.type, value, vm.characters);
  }
}

export function readRecord(vm: Vm, view: DataView, address: number, element: Type, stored: Type): void {
  for (const { own, inFile } of pairsOf(element, stored)) {
    const value = decode(view, inFile.offset, inFile.type, vm.characters);
    vm.spend(VALUE_MICROSECONDS).ram.write(spotAt(address + own.offset, own.type), value);
  }
}
