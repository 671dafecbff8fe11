// `Format` with an `array of const` that a routine has been passed.
import type { Field } from '../ir/symbols.ts';
import { type Type, type TypeOf, isPChar } from '../ir/types.ts';
import { BOXED_KINDS, VarKind, fieldOfVarRec } from '../ir/var-rec.ts';
import { byteSize, offsetOf } from '../semantics/layout.ts';
import type { Site } from '../semantics/site.ts';
import { format } from '../values/format.ts';
import type { Scalar } from '../values/operations.ts';
import type { Span } from '../vm/arrays.ts';
import { type Spot, spotAt } from '../vm/format.ts';
import type { Native } from '../vm/image.ts';
import { Vm } from '../vm/vm.ts';
import { textUpToZero } from './memory-effects.ts';

interface Item {
  readonly value: Scalar;
  /** As `format` names it. */
  readonly kind: string;
}

function itemAt(vm: Vm, address: number, varRec: Type): Item {
  const { ram, characters } = vm;
  const spotOfField = (field: Field): Spot => spotAt(address + offsetOf(varRec, field), field.type);
  const kind = ram.read(spotOfField(fieldOfVarRec(varRec, 'VType'))) as VarKind;
  const field = fieldOfVarRec(varRec, VarKind[kind] ?? VarKind[VarKind.VPointer]);
  const { type } = field;
  const held = ram.read(spotOfField(field)) as number;
  if (isPChar(type)) return { value: textUpToZero(vm, held), kind: 'string' };
  if (type.kind === 'char') return { value: characters.text(held), kind: 'string' };
  if (!BOXED_KINDS.includes(kind)) return { value: held, kind: type.kind };
  const target = (type as TypeOf<'pointer'>).target!;
  return { value: ram.read(spotAt(held, target)), kind: kind === VarKind.VInt64 ? 'int64' : target.kind };
}

export function formatVarRecs({ argumentTypes: [, open] }: Site): Native {
  const { element } = open as TypeOf<'open'>;
  return (vm, pattern: string, { address, length }: Span) => {
    const items = Array.from({ length }, (_, index) =>
      itemAt(vm, address + index * byteSize(element), element),
    );
    const values = items.map(({ value }) => value);
    return format(
      pattern,
      values,
      items.map(({ kind }) => kind),
      vm.formats,
    );
  };
}
