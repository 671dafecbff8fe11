import {
  type Body,
  type Declaration,
  type Expression,
  type Statement,
  type Token,
  endAfter,
  parseModule,
} from 'pc2005/pascal';
import { marksIn } from './marks.ts';
import { type Scope, outermostScope, scopeOf, scopeOfRoutine } from './scope.ts';
import { type ChartNote, type Wording, readMarks } from './wording.ts';

export type SourceModule = ReturnType<typeof parseModule>;

type Keyword = 'procedure' | 'function' | 'constructor' | 'destructor';

export interface ChartedRoutine {
  readonly name: string;
  /** Its name where its body is declared; the main program's `begin`. */
  readonly heading: Token;
  readonly body: Body;
  readonly isMain: boolean;
  /** A program's main part has none. */
  readonly kind?: Keyword | 'lambda' | 'initialization';
  readonly scope?: Scope;
  /** What the comments of its program or unit ask for. */
  readonly wording?: Wording;
}

const withTypes = (name: Token, parameters?: readonly Token[]): string =>
  parameters ? `${name.text}<${parameters.map(({ text }) => text).join(', ')}>` : name.text;

/** A lambda of one simple statement is read well enough in the block that it stands in. */
const hasCourse = ({ kind }: Statement): boolean => kind !== 'call' && kind !== 'assign';

function lambdasIn(node: unknown, scope: Scope | undefined, found: ChartedRoutine[] = []): ChartedRoutine[] {
  // A token has no syntax inside it.
  if (typeof node !== 'object' || !node || 'switches' in node) return found;
  const lambda = node as Expression;
  if (lambda.kind === 'lambda' && hasCourse(lambda.body)) {
    const { at, names, unpacking, body, end } = lambda;
    const parameters = names.map(({ text }) => (text.startsWith('(') ? '…' : text));
    const name = `${names.length === 1 ? parameters : `(${parameters.join(', ')})`} -> …`;
    const own = { declarations: [], statements: [...unpacking, body], begin: at, end: endAfter(end) };
    found.push({ name, heading: at, body: own, isMain: false, kind: 'lambda', scope });
  }
  for (const part of Object.values(node)) lambdasIn(part, scope, found);
  return found;
}

/** `within` is the type whose declaration they stand in. */
function routinesIn(declarations: readonly Declaration[], outer: Scope, within?: string): ChartedRoutine[] {
  const classes = new Map<string | undefined, Scope>();
  return declarations.flatMap((declaration): ChartedRoutine[] => {
    if (declaration.kind === 'types')
      return declaration.types.flatMap(({ name, typeParameters, type }) => {
        if (type.kind !== 'class' && type.kind !== 'object') return [];
        const { members = [] } = type;
        const scope = scopeOf(classes.get(type.parent?.at.key) ?? outer, members);
        classes.set(name.key, scope);
        return routinesIn(members, scope, withTypes(name, typeParameters));
      });
    if (declaration.kind !== 'routine' || !declaration.body) return [];
    const { owner, ownerParameters, name, typeParameters, body } = declaration;
    const type = owner ? withTypes(owner, ownerParameters) : within;
    // A property's clause is a routine that has the property's place.
    const own =
      body.begin === name
        ? name.text.replace(/^get_(.*)/, '$1 read').replace(/^set_(.*)/, '$1 write')
        : withTypes(name, typeParameters);
    const kind = declaration.keyword as Keyword;
    const scope = scopeOfRoutine(classes.get(owner?.key) ?? outer, declaration);
    return [
      { name: type ? `${type}.${own}` : own, heading: name, body, isMain: false, kind, scope },
      ...routinesIn(body.declarations, scope),
    ];
  });
}

/** `sources` has the text of the module's file, and of those that it includes. */
export function routinesOfModule(
  module: SourceModule,
  sources: ReadonlyMap<string, string>,
): ChartedRoutine[] {
  const { main: body, isUnit, tokens } = module;
  const declarations = [...module.interface.declarations, ...module.implementation.declarations];
  const scope = scopeOf(outermostScope(tokens), declarations, body.statements);
  const kind = isUnit ? 'initialization' : undefined;
  const main: ChartedRoutine = {
    name: module.name?.text ?? 'main',
    heading: body.begin,
    body,
    isMain: true,
    kind,
    scope,
  };
  const named = [
    ...(isUnit && body.statements.length === 0 ? [] : [main]),
    ...routinesIn(declarations, scope),
  ];
  const hasLambdas = module.dotNetForms.some((form) => form.kind === '->');
  const lambdas = hasLambdas
    ? named.flatMap((routine) => lambdasIn(routine.body.statements, routine.scope))
    : [];
  const routines = [...named, ...lambdas];
  const wording: Wording = { texts: new Map(), wholeLines: new Set(), folds: new Map(), notes: [] };
  const bodies = routines.map((routine) => routine.body.statements);
  for (const [file, source] of sources) {
    const own = sources.size > 1 ? tokens.filter((token) => token.file === file) : tokens;
    readMarks(wording, marksIn(source, own), own, bodies);
  }
  wording.notes.sort((a, b) => a.line - b.line || a.column - b.column);
  return routines.map((routine) => ({ ...routine, wording }));
}

/** The main program first, then every routine with a body, then the lambdas that have statements. Only the syntax is needed, so units may be missing. */
export function routinesOf(source: string, file: string): ChartedRoutine[] {
  return routinesOfModule(parseModule(source, file), new Map([[file, source]]));
}

/** About the comments that meant to word a block in these routines' files, and could not. */
export function chartNotes(routines: readonly ChartedRoutine[]): ChartNote[] {
  return [...new Set(routines.map(({ wording }) => wording))].flatMap((wording) => wording?.notes ?? []);
}

/** A method answers to its own name too, without its class's; a generic, without its types. */
export function routineNamed(routines: readonly ChartedRoutine[], name: string): ChartedRoutine | undefined {
  const wanted = name.trim().toLowerCase();
  const namesakes = routines.filter((routine) =>
    [routine.name, routine.name.replace(/<[^<>]+>/g, '')].some((own) =>
      `.${own.toLowerCase()}`.endsWith(`.${wanted}`),
    ),
  );
  return namesakes.find(({ isMain }) => !isMain) ?? namesakes[0];
}

/** The innermost that a place lies in: a lambda lies in its routine, and that may lie in a `##` program. */
export function routineAt(
  routines: readonly ChartedRoutine[],
  { file, start }: Token,
): ChartedRoutine | undefined {
  const around = routines.filter(({ body: { begin, end, statements } }) => {
    const last = Math.max(end.start, statements.at(-1)?.at.start ?? 0);
    return end.file === file && begin.start <= start && start <= last;
  });
  return around.sort((a, b) => b.body.begin.start - a.body.begin.start)[0];
}
