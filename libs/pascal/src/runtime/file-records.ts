// Records of typed files, in Delphi's layout and the dialect's code page, so that files from the old days can be read.
import { REAL48, type Type, isOrdinal } from '../ir/types.ts';
import { byteSize, hasVariants, visitValues } from '../semantics/layout.ts';
import { type Characters, codePageOf } from '../values/characters.ts';
import { type Scalar, finite } from '../values/operations.ts';
import { fromReal48, toReal48 } from '../values/real48.ts';
import { type Spot, isReference, spotAt } from '../vm/format.ts';
import { Vm } from '../vm/vm.ts';

const VALUE_MICROSECONDS = 0.5;
const BYTE_BITS = 8;
const LAST_BYTE = 0xff;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

const bitsOf = (bytes: Uint8Array): bigint =>
  bytes.reduceRight((all, byte) => (all << BigInt(BYTE_BITS)) | BigInt(byte), 0n);

function setBits(bytes: Uint8Array, bits: bigint): void {
  for (const index of bytes.keys())
    bytes[index] = Number(BigInt.asUintN(BYTE_BITS, bits >> BigInt(index * BYTE_BITS)));
}

function byteOfCharacter(codePage: Characters, text: string): number {
  const code = codePage.code(text);
  return code > LAST_BYTE ? codePage.code('?') : code;
}

function decode({ characters, traits }: Vm, bytes: Uint8Array, type: Type): Scalar {
  const codePage = codePageOf(traits);
  if (type === REAL48) return fromReal48(bitsOf(bytes));
  if (type.kind === 'real') return finite(viewOf(bytes)[type.single ? 'getFloat32' : 'getFloat64'](0, true));
  if (type.kind === 'char') return characters.code(codePage.text(bytes[0]));
  if (type.kind === 'string') return Array.from(bytes.subarray(1, bytes[0] + 1), codePage.text).join('');
  // An address means nothing in another run.
  if (type.kind === 'pointer') return 0;
  const bits = bitsOf(bytes);
  return isOrdinal(type) && type.signed ? BigInt.asIntN(bytes.length * BYTE_BITS, bits) : bits;
}

function encode({ characters, traits }: Vm, bytes: Uint8Array, type: Type, value: Scalar): void {
  const codePage = codePageOf(traits);
  bytes.fill(0);
  if (type === REAL48) setBits(bytes, toReal48(value as number));
  else if (type.kind === 'real')
    viewOf(bytes)[type.single ? 'setFloat32' : 'setFloat64'](0, value as number, true);
  else if (type.kind === 'char') bytes[0] = byteOfCharacter(codePage, characters.text(value as number));
  else if (typeof value === 'string') {
    const kept = value.slice(0, bytes.length - 1).split('');
    bytes.set([kept.length, ...kept.map((character) => byteOfCharacter(codePage, character))]);
  } else if (type.kind !== 'pointer') setBits(bytes, BigInt(value));
}

/** A simple value of a record, in the program and in the file. */
interface Pair {
  readonly spot: Spot;
  readonly bytes: Uint8Array;
  readonly stored: Type;
  /** A variant's bytes may be another's value, so they are copied as they are. */
  readonly isRaw: boolean;
}

function pairsOf(record: Uint8Array, address: number, element: Type, stored: Type): Pair[] {
  const sharesBytes = hasVariants(element);
  const spots: Spot[] = [];
  const pairs: Pair[] = [];
  visitValues(element, (type, at) => spots.push(spotAt(at, type)), address);
  visitValues(stored, (type, offset) => {
    const spot = spots[pairs.length];
    const bytes = record.subarray(offset, offset + byteSize(type));
    pairs.push({ spot, bytes, stored: type, isRaw: sharesBytes && !isReference(spot.type) });
  });
  // Raw bytes go last, so that a reference in another variant cannot spoil them.
  return sharesBytes ? pairs.sort((a, b) => Number(a.isRaw) - Number(b.isRaw)) : pairs;
}

export function writeRecord(vm: Vm, record: Uint8Array, address: number, element: Type, inFile: Type): void {
  for (const { spot, bytes, stored, isRaw } of pairsOf(record, address, element, inFile)) {
    const { ram } = vm.spend(VALUE_MICROSECONDS);
    if (isRaw) bytes.set(ram.bytes.subarray(spot.address, spot.address + bytes.length));
    else encode(vm, bytes, stored, ram.read(spot));
  }
}

export function readRecord(vm: Vm, record: Uint8Array, address: number, element: Type, inFile: Type): void {
  for (const { spot, bytes, stored, isRaw } of pairsOf(record, address, element, inFile)) {
    const { ram } = vm.spend(VALUE_MICROSECONDS);
    if (isRaw) ram.setBytes(spot.address, bytes);
    else ram.write(spot, decode(vm, bytes, stored));
  }
}
