import { type Field, allMembers } from '../check/symbols.ts';
import { type ClassType, type Type, isArray } from '../ir/types.ts';

function isComponent(type: ClassType | undefined): boolean {
  return !!type && (type.name === 'TComponent' || isComponent(type.parent));
}

function declaredFields(type: Type | undefined): Field[] {
  if (type?.kind !== 'class') return allMembers(type).filter((member) => member.kind === 'field');
  if (type.inLibrary) return [];
  const own = [...type.members.values()].filter((member) => member.kind === 'field');
  return [...declaredFields(type.parent), ...own];
}

/** Buttons and the like would crowd out the data that a class came to see. A form with data of its own stays. */
export function isControl(type: Type): boolean {
  if (isArray(type)) return isControl(type.element);
  if (type.kind !== 'class' || !isComponent(type)) return false;
  const holdsComponents = (held: Type): boolean =>
    isArray(held) ? holdsComponents(held.element) : held.kind === 'class' && isComponent(held);
  return declaredFields(type).every((field) => holdsComponents(field.type));
}

/** The fields of a record or an object that the user declared for data. */
export function dataFieldsOf(type: Type): Field[] {
  return declaredFields(type).filter((field) => !isControl(field.type));
}
