// How PascalABC.NET writes an array, a record or a set.
import type { Json } from 'pc2005/machine';
import { fieldsOf } from '../ir/symbols.ts';
import { type Type, isArray } from '../ir/types.ts';
import { MAX_WIDTH } from '../semantics/showing.ts';
import type { Site } from '../semantics/site.ts';
import { SURE_DIGITS, shortRealText } from '../values/real-format.ts';
import { spotAt } from '../vm/format.ts';
import type { Native } from '../vm/image.ts';
import { JsonReader } from '../vm/json.ts';

/** JSON has the names in lower case; the type, where it is known, has them as they were declared. */
function fieldsText(json: Readonly<Record<string, Json>>, type?: Type): string {
  const fields = type?.kind === 'record' || type?.kind === 'class' ? fieldsOf(type) : [];
  const parts = Object.entries(json).map(([key, value]) => {
    const field = fields.find(({ name }) => name.toLowerCase() === key);
    return `${field?.name ?? key}=${plainText(value, field?.type)}`;
  });
  return `(${parts.join('; ')})`;
}

function plainText(json: Json, type?: Type): string {
  if (typeof json === 'boolean') return json ? 'True' : 'False';
  if (typeof json === 'number') return shortRealText(json, SURE_DIGITS, true);
  if (json === null || typeof json === 'string') return json ?? 'nil';
  if (!Array.isArray(json)) return fieldsText(json as Record<string, Json>, type);
  if (type?.kind === 'set' && type.element?.kind === 'char')
    return `[${json.map((member) => `'${member}'`).join(',')}]`;
  const element = type && isArray(type) ? type.element : undefined;
  return `[${json.map((item: Json) => plainText(item, element)).join(',')}]`;
}

export function showCompound({ subject }: Site): Native {
  return (vm, address: number) =>
    plainText(new JsonReader(vm, MAX_WIDTH).read(spotAt(address, subject)), subject);
}
