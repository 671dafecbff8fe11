import { type Phrase, phrase } from 'pc2005/base';
import type { Body, Declaration, Statement, Token } from 'pc2005/pascal';
import { ModuleText } from './module-text.ts';
import { type Project, type SourceFile, type Tree, placeKey } from './project.ts';

type Of<Kind> = Extract<Declaration, { kind: Kind }>;
type TypeDefinition = Of<'types'>['types'][number];
type FieldList = Extract<TypeDefinition['type'], { kind: 'record' }>['fields'];

/** A variable with its type, a constant with its value, or a type with its definition. */
export interface Entry {
  readonly scope: Phrase;
  /** Its scope is a routine or a type. */
  readonly isInner: boolean;
  readonly name: string;
  readonly definition: string;
  readonly purpose: string;
}

export interface RoutineEntry {
  readonly scope: Phrase;
  readonly heading: string;
  /** The routine that it is local to. */
  readonly outer?: string;
  readonly purpose: string;
  /** The `placeKey` of its name, by which its flowchart is found. */
  readonly place: string;
}

export interface Declarations {
  readonly routines: RoutineEntry[];
  readonly constants: Entry[];
  readonly types: Entry[];
  readonly fields: Entry[];
  readonly variables: Entry[];
}

/** Where a declaration stands. */
interface Context {
  readonly scope: Phrase;
  /** The type whose member it is. */
  readonly owner?: string;
  /** The routine that it is local to. */
  readonly outer?: string;
}

const TYPE_STOPS = [';', '=', ':=', 'absolute', 'in', 'do'];
const ROUTINE_WORDS = ['procedure', 'function', 'constructor', 'destructor'];
const CLASS_WORDS = ['class', 'object', 'record', 'interface'];

const allFields = ({ fixed, variants }: FieldList): Of<'variables'>[] => [
  ...fixed,
  ...variants.flatMap(allFields),
];

/** `a,b :byte` becomes `a, b: byte`, so that a cell breaks it between words. Strings stay as they are. */
function evenlySpaced(heading: string): string {
  return heading.replace(
    /('[^']*')|\s*([,;]|:(?!=))\s*(?!\s*[,\]])|(\()\s+|\s+(\))/g,
    (_, text?: string, sign?: string, opener?: string, closer = '') =>
      sign ? `${sign} ` : (text ?? opener ?? closer),
  );
}

/** Statements at any depth, those in lambdas too. */
function statementsIn(node: unknown, found: Statement[] = []): Statement[] {
  // A token has no syntax inside it.
  if (typeof node !== 'object' || !node || 'switches' in node) return found;
  if ('kind' in node && 'text' in node) found.push(node as Statement);
  for (const part of Object.values(node)) statementsIn(part, found);
  return found;
}

class ModuleReader {
  private readonly text: ModuleText;
  private readonly moduleScope: Phrase;
  /** The comments on headings without a body: in an interface, in a class, or `forward`. */
  private readonly announced = new Map<string, string[]>();

  constructor(
    private readonly project: Project,
    { name }: SourceFile,
    private readonly tree: Tree,
    private readonly found: Declarations,
  ) {
    this.text = new ModuleText(tree.tokens, project.files);
    this.moduleScope = tree.isUnit
      ? phrase(`Модуль ${name}`, `Unit ${name}`)
      : phrase(`Программа ${name}`, `Program ${name}`);
  }

  read(): void {
    const { tree, moduleScope: scope } = this;
    this.readBody(
      { ...tree.main, declarations: [...tree.interface.declarations, ...tree.implementation.declarations] },
      { scope },
    );
  }

  /** A scope's own variables stay together, ahead of the scopes inside it. */
  private readBody(
    { declarations, statements }: Pick<Body, 'declarations' | 'statements'>,
    context: Context,
  ): void {
    for (const declaration of declarations) {
      if (declaration.kind === 'variables') this.addVariables(declaration, context);
      else if (declaration.kind === 'constant') this.addConstant(declaration, context);
    }
    for (const statement of statementsIn(statements)) this.addInlineVariables(statement, context);
    for (const declaration of declarations) {
      if (declaration.kind === 'types') for (const type of declaration.types) this.addType(type, context);
      else if (declaration.kind === 'routine') this.addRoutine(declaration, context);
    }
  }

  private addVariables(
    { names, type }: Pick<Of<'variables'>, 'names' | 'type'>,
    { scope, owner }: Context,
  ): void {
    const { text, project } = this;
    const colon = text.near(names.at(-1)!, 1);
    const written = type && colon.kind === ':' ? text.textFrom(text.near(colon, 1), TYPE_STOPS) : undefined;
    // A pair that a lambda takes apart has a made-up name in brackets.
    for (const name of names.filter(({ text }) => !text.startsWith('('))) {
      this.found[owner ? 'fields' : 'variables'].push({
        scope,
        isInner: scope !== this.moduleScope,
        // An auto property's field is `<Side>`.
        name: name.text.replace(/^<(.*)>$/, '$1'),
        definition: written ?? project.typeAt(name) ?? '',
        purpose: text.purposeOf(name, names),
      });
    }
  }

  private addInlineVariables(statement: Statement, context: Context): void {
    if (statement.kind === 'var') this.addVariables(statement.variables, context);
    else if ((statement.kind === 'for' || statement.kind === 'foreach') && statement.counter.declared) {
      const { name, unpacked, type } = statement.counter;
      this.addVariables({ names: unpacked ?? [name], type }, context);
    }
  }

  private addConstant({ name }: Of<'constant'>, { scope }: Context): void {
    const { text } = this;
    const value = text.near(text.lastBefore(name, ['=']), 2);
    this.found.constants.push({
      scope,
      isInner: scope !== this.moduleScope,
      name: name.text,
      definition: text.textFrom(value, [';']),
      purpose: text.purposeOf(name),
    });
  }

  private addType({ name, type }: TypeDefinition, context: Context): void {
    const { text } = this;
    const hasMembers = type.kind === 'class' || type.kind === 'object' || type.kind === 'record';
    if (type.kind === 'class' && !type.members) return;
    const comments = text.commentsAt(name);
    const first = text.near(type.at, text.near(type.at, -1).kind === 'packed' ? -1 : 0);
    const last = hasMembers ? this.endOfTypeHeading(first) : text.lastBefore(first, [';']);
    const following = text.near(last, 1).start;
    this.found.types.push({
      scope: context.scope,
      isInner: context.scope !== this.moduleScope,
      name: name.text,
      definition: type.kind === 'record' ? text.textFrom(first, [';']) : comments.code(first.start, last.end),
      purpose: hasMembers
        ? comments.beside(name.start, following) || comments.above(name.start)
        : text.purposeOf(name),
    });
    if (!hasMembers) return;
    const declarations =
      type.kind === 'record' ? allFields(type.fields) : [...(type.shared ?? []), ...(type.members ?? [])];
    const scope = phrase(`Тип ${name.text}`, `Type ${name.text}`);
    this.readBody({ declarations, statements: [] }, { scope, owner: name.text });
  }

  /** The end of `class(TForm)` or `packed record`. */
  private endOfTypeHeading(first: Token): Token {
    const { text } = this;
    let word = first;
    while (!CLASS_WORDS.includes(word.key) && text.near(word, 1) !== word) word = text.near(word, 1);
    return text.near(word, 1).kind === '(' ? text.near(text.lastBefore(text.near(word, 2), []), 1) : word;
  }

  private addRoutine(routine: Of<'routine'>, { owner, outer }: Context): void {
    const { name, body } = routine;
    // A property's clause is a routine that nobody wrote.
    if (routine.text === name.text) return;
    const type = routine.owner?.text ?? owner;
    const fullName = type ? `${type}.${name.text}` : name.text;
    const key = `${outer} ${fullName}`.toLowerCase();
    const { heading, purpose } = this.headingOf(routine, routine.owner ? undefined : owner);
    if (!body) return void this.announced.set(key, [...(this.announced.get(key) ?? []), purpose]);
    // Overloads mostly come in the order that they were announced in.
    const announced = this.announced.get(key)?.shift();
    this.found.routines.push({
      scope: this.moduleScope,
      heading,
      outer,
      purpose: purpose || announced || '',
      place: placeKey(name),
    });
    const scope = phrase(`Подпрограмма ${fullName}`, `Routine ${fullName}`);
    this.readBody(body, { scope, outer: fullName });
  }

  /** A method that is written inside its class gets the name of that `owner`. */
  private headingOf(
    { name, body, text: written }: Of<'routine'>,
    owner?: string,
  ): Pick<RoutineEntry, 'heading' | 'purpose'> {
    const { text } = this;
    const comments = text.commentsAt(name);
    let keyword = text.near(name, 0);
    while (!ROUTINE_WORDS.includes(keyword.kind) && text.near(keyword, -1) !== keyword)
      keyword = text.near(keyword, -1);
    const start = keyword.start - written.toLowerCase().indexOf(keyword.kind);
    const end = start + written.length;
    const nameStart = keyword.start === name.start ? keyword.end : name.start;
    const heading = owner
      ? `${comments.code(start, nameStart)} ${owner}.${nameStart === name.start ? '' : name.text}${comments.code(nameStart, end)}`
      : comments.code(start, end);
    const following = text.near(text.lastBefore(keyword, [';', ':=', 'begin']), 2);
    const opensBody = body && ['begin', 'var', 'const', 'type', 'label'].includes(following.kind);
    const under = opensBody ? comments.between(end, following.start) : '';
    return {
      heading: evenlySpaced(heading),
      purpose: comments.above(start, body ? 1 : 0) || under || comments.beside(end),
    };
  }
}

/** What the project's programs and units declare, in the order of their text. */
export function declarationsOf(project: Project): Declarations {
  const found: Declarations = { routines: [], constants: [], types: [], fields: [], variables: [] };
  for (const file of project.files) if (file.tree) new ModuleReader(project, file, file.tree, found).read();
  return found;
}

/** The comment at the head of a file, or beside its `program` or `unit` line. */
export function purposeOfFile({ file, tree, comments }: SourceFile): string {
  const first = tree?.tokens[0];
  if (!tree || first?.file !== file) return '';
  return comments.between(0, first.start) || (tree.name ? comments.beside(tree.name.start) : '');
}
