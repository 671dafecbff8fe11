// `TVarRec`, an element of an `array of const`.
import { type Field, findMember } from './symbols.ts';
import { INT64, type Type, isPChar } from './types.ts';

/** Its `VType`. Each names the field that holds the value. */
export enum VarKind {
  VInteger = 0,
  VBoolean = 1,
  VChar = 2,
  VExtended = 3,
  VString = 4,
  VPointer = 5,
  VPChar = 6,
  VObject = 7,
  VClass = 8,
  VAnsiString = 11,
  VInt64 = 16,
}

export const isVarRec = (type: Type): boolean => type.kind === 'record' && type.name === 'TVarRec';

export const fieldOfVarRec = (varRec: Type, name: string): Field =>
  findMember(varRec, name.toLowerCase()) as Field;

/** How a value of a type is passed, if it can be. */
export function varKindOf(type: Type): VarKind | undefined {
  switch (type.kind) {
    case 'integer':
      return (type.nominal ?? type).bytes === INT64.bytes ? VarKind.VInt64 : VarKind.VInteger;
    case 'boolean':
      return VarKind.VBoolean;
    case 'char':
      return VarKind.VChar;
    case 'real':
      return VarKind.VExtended;
    case 'string':
      return type.capacity ? VarKind.VString : VarKind.VAnsiString;
    case 'nil':
    case 'pointer':
      return isPChar(type) ? VarKind.VPChar : VarKind.VPointer;
    case 'class':
      return VarKind.VObject;
    case 'metaclass':
      return VarKind.VClass;
    default:
      return undefined;
  }
}

/** These fields point to their values. */
export const BOXED_KINDS: readonly VarKind[] = [VarKind.VExtended, VarKind.VString, VarKind.VInt64];
