import { decodeText, phrase, toBase64 } from 'pc2005/base';
import { CompileError, unsupported } from '../syntax/compile-error.ts';
import type { FormObject, FormProperty } from '../syntax/parse-form.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { RuntimeFault } from '../values/faults.ts';
import { constant, evaluate, variableValue } from './build.ts';
import { call } from './calls.ts';
import type { Action, Value } from '../ir/tree.ts';
import { type Context, remembered } from './context.ts';
import { asExpression } from './designators.ts';
import { valueOf } from './expressions.ts';
import { memberMeaning } from './names.ts';
import { classNamed } from './resolve-type.ts';
import { assignment } from './statements.ts';
import { type Overloads, type Scope, findMember } from '../ir/symbols.ts';
import { type ClassType, STRING, type Type, metaclassOf } from '../ir/types.ts';

/** What only Delphi's designer or Windows' frame cares for; leaving it out changes nothing worth a note. */
const DESIGN_ONLY =
  /^(oldcreateorder|pixelsperinch|textheight|charset|parent\w+|explicit\w+|borderstyle|bordericons|position|itemheight|showhint|cursor|state|pitch)$/;

/** The builder calls private methods too, as a part of Forms would. */
const FORMS_FILE = '<Forms>';

/** Turns a `.dfm` into the statements that would build the form, so that it is checked like any other code. */
class FormBuilder {
  readonly actions: Action[] = [];

  constructor(
    private readonly context: Context,
    private readonly form: Value,
  ) {}

  build(object: Value, { name, properties, children }: FormObject): void {
    if (name) this.set(object, [{ ...name, key: 'name' }], { kind: 'text', at: name });
    // Handlers come last, so that setting the first text or tick fires nothing.
    const isEvent = ({ path }: FormProperty): number => Number(path[0].key.startsWith('on'));
    for (const property of properties.toSorted((a, b) => isEvent(a) - isEvent(b)))
      this.apply(object, property);
    for (const child of children) this.build(this.create(object, child), child);
  }

  private create(parent: Value, { name, type: typeName }: FormObject): Value {
    const { context, actions } = this;
    const type = context.compilation.classes.findLast(
      (known) => known.name.toLowerCase() === typeName.key && findMember(known, 'findcomponent'),
    );
    if (!type) unsupported(typeName, `компонент ${typeName.text}`, `the control ${typeName.text}`);
    const create = memberMeaning(constant(metaclassOf(type), type.id), { ...typeName, key: 'create' })!;
    const object = remembered(
      context,
      call(context, create, [asExpression(this.form, typeName)], typeName),
      actions,
    );
    if (name && findMember(this.form.type, name.key)?.kind === 'field')
      this.set(this.form, [name], asExpression(object, name));
    if (findMember(type, 'parent'))
      this.set(object, [{ ...typeName, key: 'parent' }], asExpression(parent, typeName));
    return object;
  }

  private member(object: Value, path: readonly Token[]): Expression {
    return path.reduce(
      (base: Expression, at) => ({ kind: 'member', at, base }),
      asExpression(object, path[0]),
    );
  }

  private set(object: Value, path: readonly Token[], value: Expression): void {
    this.actions.push(...assignment(this.context, this.member(object, path), value));
  }

  private invoke(object: Value, path: readonly Token[], method: string, ...texts: string[]): void {
    const at = path.at(-1)!;
    const args = texts.map((text) => asExpression(constant(STRING, text), at));
    this.actions.push(
      evaluate(
        valueOf(this.context, {
          kind: 'call',
          at,
          base: this.member(object, [...path.slice(0, -1), { ...at, key: method, file: FORMS_FILE }]),
          args,
        }),
      ),
    );
  }

  private apply(object: Value, { path, value, lines, data }: FormProperty): void {
    const first = path[0];
    const last = path.at(-1)!;
    const name = path.map(({ text }) => text).join('.');
    const known = path.slice(0, lines || data ? -1 : undefined).reduce((type: Type | undefined, at) => {
      const member = findMember(type, at.key);
      return member && member.kind !== 'routines' ? member.type : undefined;
    }, object.type);
    // A timer's Left and Top place its icon in the designer, and a hidden form is the usual case.
    if (
      DESIGN_ONLY.test(last.key) ||
      (!known && ['left', 'top'].includes(first.key)) ||
      (object === this.form && first.key === 'visible')
    )
      return;
    if (known && value) this.set(object, path, value);
    else if (known && lines && findMember(known, 'strings'))
      for (const line of lines) this.invoke(object, path, 'add', line);
    else if (known && data && findMember(known, 'unpack'))
      this.invoke(object, path, 'unpack', name, toBase64(pictureIn(this.context, data, first)));
    else {
      const place = `${first.file}:${first.line}: `;
      this.context.compilation.notes.push(
        phrase(`${place}свойство ${name} пропущено`, `${place}the property ${name} is ignored`),
      );
    }
  }
}

/** `Picture.Data` is a class name, for most classes a length, and then the file. */
function pictureIn({ compilation }: Context, data: Uint8Array, at: Token): Uint8Array {
  const className = decodeText(data.subarray(1, data[0] + 1));
  const bytes = data.subarray(data[0] + 1 + (/^T(Bitmap|JPEGImage)$/i.test(className) ? 4 : 0));
  try {
    compilation.library.checkPicture(at.text, bytes);
  } catch (error) {
    throw error instanceof RuntimeFault ? new CompileError(at, error.phrase) : error;
  }
  return bytes;
}

const isFormClass = (type: Type): type is ClassType =>
  type.kind === 'class' && !type.inLibrary && !!findMember(type, 'loadform');

/** Gives a form's class the method that builds it. `scope` has the names of the Forms unit. */
export function bindForm(outer: Context, scope: Scope, form: FormObject): ClassType {
  const type = classNamed(outer, { kind: 'named', at: form.type });
  if (!isFormClass(type))
    unsupported(form.type, `${form.type.text} — не форма`, `${form.type.text} is not a form`);
  const inherited = (findMember(type, 'loadform') as Overloads).overloads[0];
  const routine = outer.compilation.addRoutine(`${type.name}.LoadForm`, {
    inLibrary: true,
    owner: type,
    node: inherited.node,
    virtualSlot: inherited.virtualSlot,
  });
  routine.self = { kind: 'variable', name: 'Self', type, owner: routine };
  const self = variableValue(routine.self);
  const builder = new FormBuilder(
    { ...outer, routine, self, isGlobal: false, scope: { names: new Map(), members: self, parent: scope } },
    self,
  );
  builder.build(self, form);
  routine.body = builder.actions;
  type.virtuals[inherited.virtualSlot!] = routine;
  return type;
}

/** Finds a control that we lack before the unit's own text trips over it. */
export function requireKnownControls({ children }: FormObject, isKnown: (key: string) => boolean): void {
  for (const child of children) {
    if (!isKnown(child.type.key))
      unsupported(child.type, `компонент ${child.type.text}`, `the control ${child.type.text}`);
    requireKnownControls(child, isKnown);
  }
}
