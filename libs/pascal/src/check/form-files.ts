import { phrase, toBase64 } from 'pc2005/base';
import { type ClassMember, type Overloads, type Routine, type Scope, findMember } from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import { type ClassType, STRING, type Type, VOID, metaclassOf } from '../ir/types.ts';
import { unsupported } from '../syntax/compile-error.ts';
import type { FormObject, FormProperty } from '../syntax/parse-form.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { RuntimeFault } from '../values/faults.ts';
import { constant, evaluate, integerConstant, retyped, variableValue } from './build.ts';
import { call } from './calls.ts';
import { type Context, remembered } from './context.ts';
import { asExpression } from './designators.ts';
import { valueOf } from './expressions.ts';
import { pictureIn } from './form-pictures.ts';
import { memberMeaning } from './names.ts';
import { addNote, componentClass, placeholderClass } from './placeholders.ts';
import { classNamed } from './resolve-type.ts';
import { assignment } from './statements.ts';

/** What only Delphi's designer or Windows cares for, by the start of its path. Leaving it out is not worth a note. */
const UNIMPORTANT = new Set(
  `left top width height oldcreateorder pixelsperinch textheight designsize scaled icon ctl3d bidimode imemode imename
  helpcontext helptype helpkeyword helpfile dragcursor dragkind dragmode dockorientation usedockmanager borderstyle
  borderwidth bevelinner bevelouter bevelkind beveledges bevelwidth itemheight integralheight horzscrollbar vertscrollbar
  autosize autoscroll autohotkeys autolinereduction autocomplete defaultmonitor snapbuffer screensnap printscale
  incrementaldisplay margin style options hottrack edgeborders edgeinner edgeouter transparent thousands tickmarks selstart
  selend thumblength masked blendcolor bkcolor usesystemfont constraints color fullrepaint locked oemconvert`.split(
    /\s+/,
  ),
);
const UNIMPORTANT_PART = /^(parent|explicit|lcl)\w+$|^(pitch|quality|charset)$/;
/** A chart has dozens of settings for its looks. */
const SILENT_CLASSES = /^(TChart|T\w+Series)$/;
/** All that a placeholder takes from the control that it stands for. */
const PLACEHOLDER_PROPERTIES = ['left', 'top', 'width', 'height', 'align', 'anchors', 'visible'];

/** The builder calls private methods too, as a part of Forms would. */
const FORMS_FILE = '<Forms>';

const libraryClassOf = (type: Type): Type =>
  type.kind === 'class' && !type.inLibrary ? libraryClassOf(type.parent!) : type;

function memberAt(type: Type, path: readonly Token[]): (ClassMember & { type: Type }) | undefined {
  const member = findMember(type, path[0].key);
  if (!member || member.kind === 'routines' || member.visibility === 'private') return undefined;
  return path.length > 1 ? memberAt(member.type, path.slice(1)) : member;
}

/** Turns a `.dfm` into the statements that would build the form, so that it is checked like any other code. */
class FormBuilder {
  readonly actions: Action[] = [];
  /** By name in lower case. */
  private readonly components = new Map<string, Value>();
  /** A component may name one that comes after it. */
  private readonly links: (() => void)[] = [];
  /** They come last, so that setting the first text or tick fires nothing. */
  private readonly handlers: (() => void)[] = [];

  constructor(
    private readonly context: Context,
    private readonly form: Value,
  ) {}

  buildForm(form: FormObject): void {
    this.build(this.form, form, this.form);
    for (const apply of [...this.links, ...this.handlers]) apply();
  }

  /** `root` is the form or the frame that has fields for the inherited children. */
  private build(object: Value, { name, properties, children }: FormObject, root: Value): void {
    if (name) this.components.set(name.key, object);
    if (name) this.set(this.asLibrarySeesIt(object), [{ ...name, key: 'name' }], { kind: 'text', at: name });
    const isPlaceholder = object.type === placeholderClass(this.context.compilation);
    for (const property of properties)
      if (!isPlaceholder || PLACEHOLDER_PROPERTIES.includes(property.path[0].key))
        this.schedule(object, property);
    for (const child of children) {
      const own =
        child.isInherited && child.name ? this.inherited(root, child.name) : this.create(object, child);
      this.build(own, child, hasFormFile(own.type) ? own : root);
    }
  }

  private inherited(root: Value, name: Token): Value {
    return remembered(this.context, valueOf(this.context, this.member(root, [name])), this.actions);
  }

  private create(parent: Value, { name, type: typeName }: FormObject): Value {
    const { context, actions } = this;
    const known = componentClass(context.compilation, typeName.key);
    const type =
      known ??
      placeholderClass(context.compilation) ??
      unsupported(typeName, `компонент ${typeName.text}`, `the control ${typeName.text}`);
    const create = memberMeaning(context, constant(metaclassOf(type), type.id), {
      ...typeName,
      key: 'create',
    })!;
    const object = remembered(
      context,
      call(context, create, [asExpression(this.form, typeName)], typeName),
      actions,
    );
    const field = name && findMember(this.form.type, name.key);
    if (field?.kind === 'field' && field !== findMember(libraryClassOf(this.form.type), name!.key))
      this.set(this.form, [name!], asExpression(object, name!));
    if (!known) this.set(object, [{ ...typeName, key: 'standsfor' }], { kind: 'text', at: typeName });
    if (findMember(parent.type, 'addpart'))
      this.invoke(parent, [], typeName, 'addpart', [asExpression(object, typeName)]);
    return object;
  }

  /** A form's own fields, such as an edit called `Name`, must not hide the properties that its file sets. */
  private asLibrarySeesIt(object: Value): Value {
    return retyped(object, libraryClassOf(object.type));
  }

  private schedule(owner: Value, property: FormProperty): void {
    const plain = this.asLibrarySeesIt(owner);
    const object = findMember(plain.type, property.path[0].key) ? plain : owner;
    const kind = property.value && memberAt(object.type, property.path)?.type.kind;
    if (kind === 'procedure') this.handlers.push(() => this.apply(object, property));
    else if (kind === 'class') this.links.push(() => this.link(object, property));
    else this.apply(object, property);
  }

  /** A component of another form, or one that we lack, is left out. */
  private link(object: Value, { path, value }: FormProperty): void {
    const other = value!.kind === 'name' ? this.components.get(value!.at.key) : undefined;
    const isReal = other && other.type !== placeholderClass(this.context.compilation);
    if (isReal) this.set(object, path, asExpression(other, value!.at));
    else if (value!.kind !== 'nil') this.ignore(object, path);
  }

  private apply(object: Value, property: FormProperty): void {
    if (!this.applied(object, property)) this.ignore(object, property.path);
  }

  private applied(object: Value, { path, value, list, data, items }: FormProperty): boolean {
    const member = memberAt(object.type, path);
    if (list) return this.appliedList(object, path, list);
    if (data) return this.appliedData(object, path, data);
    if (items) return !!member && this.appliedItems(object, path, items);
    if (!member || (member.kind === 'property' && !member.write)) return false;
    this.set(object, path, value!);
    return true;
  }

  private appliedList(object: Value, path: readonly Token[], list: readonly Expression[]): boolean {
    const at = path.at(-1)!;
    const holder = path.slice(0, -1);
    const member = memberAt(object.type, path);
    if (at.key === 'designsize' && findMember(object.type, 'setdesignsize'))
      this.invoke(object, [], at, 'setdesignsize', list);
    else if (at.key === 'strings' && member)
      for (const line of list) this.invoke(object, holder, at, 'add', [line]);
    else if (member?.kind !== 'property' || member.indexCount !== 1) return false;
    else
      list.forEach((value, index) => {
        const args = [asExpression(integerConstant(index), at)];
        this.actions.push(
          ...assignment(this.context, { kind: 'index', at, base: this.member(object, path), args }, value),
        );
      });
    return true;
  }

  /** An image list's data is its own `Bitmap`; any other picture's is its `Data`. */
  private appliedData(object: Value, path: readonly Token[], data: Uint8Array): boolean {
    const [at] = path;
    const isList = path.at(-1)!.key !== 'data';
    const holder = isList ? path : path.slice(0, -1);
    const isWanted =
      holder.length > 0 && at.key !== 'icon' && findMember(memberAt(object.type, holder)?.type, 'unpack');
    const bytes = isWanted && (isList ? data : pictureIn(data));
    if (!bytes || (!isList && !this.isReadable(at, bytes))) return false;
    const texts = [nameOf(path), toBase64(bytes)].map((text) => asExpression(constant(STRING, text), at));
    this.invoke(object, holder, at, 'unpack', texts);
    return true;
  }

  private isReadable(at: Token, bytes: Uint8Array): boolean {
    const { compilation } = this.context;
    try {
      compilation.library.checkPicture(at.text, bytes);
      return true;
    } catch (error) {
      if (!(error instanceof RuntimeFault)) throw error;
      addNote(compilation, at, error.phrase);
      return false;
    }
  }

  private appliedItems(
    object: Value,
    path: readonly Token[],
    items: readonly (readonly FormProperty[])[],
  ): boolean {
    if (!findMember(memberAt(object.type, path)!.type, 'add')) return false;
    for (const properties of items) {
      const added = valueOf(this.context, this.member(object, [...path, { ...path[0], key: 'add' }]));
      const item = remembered(this.context, added, this.actions);
      for (const property of properties) this.apply(item, property);
    }
    return true;
  }

  private ignore({ type }: Value, path: readonly Token[]): void {
    const isUnimportant = UNIMPORTANT.has(path[0].key) || UNIMPORTANT_PART.test(path.at(-1)!.key);
    if (isUnimportant || SILENT_CLASSES.test(type.name)) return;
    const name = nameOf(path);
    addNote(
      this.context.compilation,
      path[0],
      phrase(`свойство ${name} пропущено`, `the property ${name} is ignored`),
    );
  }

  private member(object: Value, path: readonly Token[], at = path[0]): Expression {
    return path.reduce(
      (base: Expression, name) => ({ kind: 'member', at: name, base }),
      asExpression(object, at),
    );
  }

  private set(object: Value, path: readonly Token[], value: Expression): void {
    this.actions.push(...assignment(this.context, this.member(object, path), value));
  }

  private invoke(
    object: Value,
    path: readonly Token[],
    at: Token,
    method: string,
    args: readonly Expression[],
  ): void {
    const base = this.member(object, [...path, { ...at, key: method, file: FORMS_FILE }]);
    this.actions.push(evaluate(valueOf(this.context, { kind: 'call', at, base, args })));
  }
}

const nameOf = (path: readonly Token[]): string => path.map(({ text }) => text).join('.');

const hasFormFile = (type: Type): type is ClassType =>
  type.kind === 'class' &&
  !type.inLibrary &&
  ['TForm', 'TFrame', 'TDataModule'].includes(libraryClassOf(type).name);

/** Gives a form's class the method that builds it, as yet without a body. Its heirs take it when they are declared. */
export function declareLoader(outer: Context, form: FormObject): Routine {
  const type = classNamed(outer, { kind: 'named', at: form.type });
  if (!hasFormFile(type))
    unsupported(form.type, `${form.type.text} — не форма`, `${form.type.text} is not a form`);
  const { node, virtualSlot } = (findMember(libraryClassOf(type), 'loadform') as Overloads).overloads[0];
  if (type.virtuals[virtualSlot!].owner === type) return type.virtuals[virtualSlot!];
  const routine = outer.compilation.addRoutine(`${type.name}.LoadForm`, {
    inLibrary: true,
    owner: type,
    node,
    virtualSlot,
  });
  routine.self = { kind: 'variable', name: 'Self', type, owner: routine };
  type.virtuals[virtualSlot!] = routine;
  return routine;
}

/** Makes that method's body. `scope` has the names of the library's units for forms. */
export function bindForm(outer: Context, scope: Scope, form: FormObject): ClassType {
  const routine = declareLoader(outer, form);
  const { virtualSlot } = routine;
  const type = routine.owner as ClassType;
  const self = variableValue(routine.self!);
  const builder = new FormBuilder(
    { ...outer, routine, self, isGlobal: false, scope: { names: new Map(), members: self, parent: scope } },
    self,
  );
  if (form.isInherited)
    builder.actions.push(
      evaluate({ kind: 'call', type: VOID, target: type.parent!.virtuals[virtualSlot!], self, args: [] }),
    );
  builder.buildForm(form);
  routine.body = builder.actions;
  return type;
}
