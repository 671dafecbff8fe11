import { nearest, phrase } from 'pc2005/base';
import { type Scope, findMember } from '../ir/symbols.ts';
import { type RecordType, type Type, simple } from '../ir/types.ts';
import { CompileError } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Compilation, Context } from './context.ts';
import { type FormSupport, formSupport } from './form-support.ts';

/** A name that real Delphi has and we lack. In a program with forms, the statement that needs it is left out. */
export class LackedName extends CompileError {
  constructor(
    at: Token,
    readonly lacked: string,
  ) {
    super(at, phrase(`не поддерживается: ${lacked}`, `not supported: ${lacked}`));
  }
}

const names = (): FormSupport['delphiNames'] => formSupport().delphiNames;

export const isLackedGlobal = (key: string): boolean => names().GLOBALS.has(key);
export const isLackedTypeName = (key: string): boolean => names().TYPES.has(key);

/** A name only looks like one of a family if it is a slip for a known one, as `MB_YESNOO` is. */
function belongsTo(family: RegExp, key: string, known: readonly string[]): boolean {
  const own = family.exec(key)?.[1];
  if (!own) return false;
  const prefix = key.slice(0, -own.length);
  const kin = known.filter((name) => name.toLowerCase().startsWith(prefix));
  const endings = kin.map((name) => name.slice(prefix.length));
  return !nearest(own, endings);
}

const isDelphis = (type: Type): boolean =>
  type.kind === 'class' && (type.inLibrary || !!findMember(type, 'findcomponent'));

/** For a name that is not among the `known` ones. Within a method or a `with`, a member stands alone. */
export function refuseLackedName({ scope: innermost, self }: Context, at: Token, known: string[]): void {
  const { key } = at;
  const isInFamily = [names().CONSTANT_FAMILY, names().MESSAGE_RECORD].some((family) =>
    belongsTo(family, key, known),
  );
  if (names().GLOBALS.has(key) || names().TYPES.has(key) || isInFamily) throw new LackedName(at, at.text);
  for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) {
    const { members } = scope;
    // An undeclared variable, such as `margin`, must not pass for a member of a form.
    const isForm = members === self && !!findMember(self?.type, 'loadform');
    if (members && (!isForm || names().FORM_MEMBERS.has(key))) refuseLackedMember(at, members.type);
  }
}

export const isLackedMember = (type: Type, key: string): boolean =>
  isDelphis(type) && (names().FORM_MEMBERS.has(key) || names().MEMBERS.has(key));

export function refuseLackedMember(at: Token, type: Type): void {
  if (isLackedMember(type, at.key)) throw new LackedName(at, `${type.name}.${at.text}`);
  if (isDelphis(type) && findMember(type, 'standsfor')) throw new LackedName(at, at.text);
}

/** What stands for a type that we lack: anything may be declared with it, and no statement can use that. */
export function lackedType({ lackedTypes, records }: Compilation, lacked: string): Type {
  const key = lacked.toLowerCase();
  if (!lackedTypes.has(key)) {
    const type: RecordType = { kind: 'record', ...simple(lacked), packed: true, members: new Map(), lacked };
    lackedTypes.set(key, type);
    records.push(type);
  }
  return lackedTypes.get(key)!;
}

export function refuseLackedType(at: Token, type: Type | undefined): void {
  if (type?.lacked) throw new LackedName(at, type.lacked);
}
