import { memoised } from '../ir/memoised.ts';
import type { Field } from '../ir/symbols.ts';
import { type ClassType, type Type, isArray } from '../ir/types.ts';
import { ownFieldsOf } from '../vm/json.ts';

function isComponent(type: ClassType | undefined): boolean {
  return !!type && (type.name === 'TComponent' || isComponent(type.parent));
}

/** Buttons and the like would crowd out the data that a class came to see. A form with data of its own stays. */
export function isControl(type: Type): boolean {
  if (isArray(type)) return isControl(type.element);
  if (type.kind !== 'class' || !isComponent(type)) return false;
  const holdsComponents = (held: Type): boolean =>
    isArray(held) ? holdsComponents(held.element) : held.kind === 'class' && isComponent(held);
  return ownFieldsOf(type).every((field) => holdsComponents(field.type));
}

/** The fields of a record or an object that the user declared for data. */
export const dataFieldsOf: (type: Type) => readonly Field[] = memoised((type) =>
  ownFieldsOf(type).filter((field) => !isControl(field.type)),
);
