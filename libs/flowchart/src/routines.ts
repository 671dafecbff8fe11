import {
  type Body,
  type Declaration,
  type Expression,
  type Statement,
  type Token,
  endAfter,
  parseModule,
} from 'pc2005/pascal';

type Keyword = 'procedure' | 'function' | 'constructor' | 'destructor';

export interface ChartedRoutine {
  readonly name: string;
  /** Its name where its body is declared; the main program's `begin`. */
  readonly heading: Token;
  readonly body: Body;
  readonly isMain: boolean;
  /** A program's main part has none. */
  readonly kind?: Keyword | 'lambda' | 'initialization';
}

const withTypes = (name: Token, parameters?: readonly Token[]): string =>
  parameters ? `${name.text}<${parameters.map(({ text }) => text).join(', ')}>` : name.text;

/** A lambda of one simple statement is read well enough in the block that it stands in. */
const hasCourse = ({ kind }: Statement): boolean => kind !== 'call' && kind !== 'assign';

function lambdasIn(node: unknown, found: ChartedRoutine[] = []): ChartedRoutine[] {
  // A token has no syntax inside it.
  if (typeof node !== 'object' || !node || 'switches' in node) return found;
  const lambda = node as Expression;
  if (lambda.kind === 'lambda' && hasCourse(lambda.body)) {
    const { at, names, unpacking, body, end } = lambda;
    const parameters = names.map(({ text }) => (text.startsWith('(') ? '…' : text));
    const name = `${names.length === 1 ? parameters : `(${parameters.join(', ')})`} -> …`;
    const own = { declarations: [], statements: [...unpacking, body], begin: at, end: endAfter(end) };
    found.push({ name, heading: at, body: own, isMain: false, kind: 'lambda' });
  }
  for (const part of Object.values(node)) lambdasIn(part, found);
  return found;
}

/** `within` is the type whose declaration they stand in. */
function routinesIn(declarations: readonly Declaration[], within?: string): ChartedRoutine[] {
  return declarations.flatMap((declaration): ChartedRoutine[] => {
    if (declaration.kind === 'types')
      return declaration.types.flatMap(({ name, typeParameters, type }) =>
        type.kind === 'class' || type.kind === 'object'
          ? routinesIn(type.members ?? [], withTypes(name, typeParameters))
          : [],
      );
    if (declaration.kind !== 'routine' || !declaration.body) return [];
    const { owner, ownerParameters, name, typeParameters, body } = declaration;
    const type = owner ? withTypes(owner, ownerParameters) : within;
    // A property's clause is a routine that has the property's place.
    const own =
      body.begin === name
        ? name.text.replace(/^get_(.*)/, '$1 read').replace(/^set_(.*)/, '$1 write')
        : withTypes(name, typeParameters);
    return [
      {
        name: type ? `${type}.${own}` : own,
        heading: name,
        body,
        isMain: false,
        kind: declaration.keyword as Keyword,
      },
      ...routinesIn(body.declarations),
    ];
  });
}

/** The main program first, then every routine with a body, then the lambdas that have statements. Only the syntax is needed, so units may be missing. */
export function routinesOf(source: string, file: string): ChartedRoutine[] {
  const module = parseModule(source, file);
  const main: ChartedRoutine[] =
    module.isUnit && module.main.statements.length === 0
      ? []
      : [
          {
            name: module.name?.text ?? 'main',
            heading: module.main.begin,
            body: module.main,
            isMain: true,
            kind: module.isUnit ? 'initialization' : undefined,
          },
        ];
  const named = [
    ...main,
    ...routinesIn([...module.interface.declarations, ...module.implementation.declarations]),
  ];
  const hasLambdas = module.dotNetForms.some(({ kind }) => kind === '->');
  return hasLambdas ? [...named, ...lambdasIn(named.map(({ body }) => body.statements))] : named;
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
