// What the syntax alone tells of a name: enough to know `Write(f, x)` from `Write(a, x)`, and a pupil's `Print` from the library's.
import type { Declaration, Statement, Token } from 'pc2005/pascal';
import { everyStatement } from './statements.ts';

/** A file's type is a `file` too. */
type Meaning = 'file' | 'other';
type Variables = Extract<Declaration, { kind: 'variables' }>;
export type RoutineNode = Extract<Declaration, { kind: 'routine' }>;

export interface Scope {
  readonly names: ReadonlyMap<string, Meaning>;
  readonly outer?: Scope;
  /** The module's controls that show text. Only the outermost scope has them, since any routine may reach a form's. */
  readonly controls?: ReadonlySet<string>;
}

const STANDARD_FILES = ['text', 'textfile', 'input', 'output', 'lst'];
const FILE_ROUTINES = new Set(['assign', 'assignfile', 'reset', 'rewrite', 'append', 'eof']);
const FILE_OPENER = /^(open(read|write|append|file\w*|binary)|create(file\w*|binary))$/;
const CONTROL_KINDS =
  'memo|richedit|listbox|combobox|edit|labelededit|maskedit|label|statictext|panel|stringgrid';
const CONTROL_TYPE = new RegExp(`^t(${CONTROL_KINDS})$`);
/** As the designer names them. */
const CONTROL_NAME = new RegExp(`^(${CONTROL_KINDS})\\d+$`);

export function isControl(key: string | undefined, scope: Scope | undefined): boolean {
  if (scope?.outer) return isControl(key, scope.outer);
  return key !== undefined && (CONTROL_NAME.test(key) || !!scope?.controls?.has(key));
}

/** The names that are declared with a control's type. */
function controlsIn(tokens: readonly Token[]): Set<string> {
  const controls = new Set<string>();
  for (const [at, { kind }] of tokens.entries()) {
    if (kind !== ':' || !CONTROL_TYPE.test(tokens[at + 1].key)) continue;
    for (let sign = at; sign === at || tokens[sign]?.kind === ','; sign -= 2)
      controls.add(tokens[sign - 1].key);
  }
  return controls;
}

export function meaningOf(key: string | undefined, scope: Scope | undefined): Meaning | undefined {
  return key === undefined || !scope ? undefined : (scope.names.get(key) ?? meaningOf(key, scope.outer));
}

/** A name from another unit shows itself to be a file by being opened. */
export function outermostScope(tokens: readonly Token[]): Scope {
  const opened = tokens.filter(
    (_, at) => tokens[at - 1]?.kind === '(' && FILE_ROUTINES.has(tokens[at - 2]?.key),
  );
  return {
    names: new Map([...STANDARD_FILES, ...opened.map(({ key }) => key)].map((key) => [key, 'file'])),
    controls: controlsIn(tokens),
  };
}

/** The scope of these declarations, and of the variables declared among the statements. */
export function scopeOf(
  outer: Scope,
  declarations: readonly Declaration[],
  statements: readonly Statement[] = [],
): Scope {
  const names = new Map<string, Meaning>();
  const scope = { names, outer };
  function declare(own: readonly Token[], { type, value }: Pick<Variables, 'type' | 'value'> = {}): void {
    const isFile =
      type?.kind === 'file' ||
      (type?.kind === 'named' && meaningOf(type.at.key, scope) === 'file') ||
      (type?.kind === 'array' &&
        type.element.kind === 'named' &&
        meaningOf(type.element.at.key, scope) === 'file') ||
      (value?.kind === 'call' && FILE_OPENER.test(value.base.at.key));
    for (const { key } of own) names.set(key, isFile ? 'file' : 'other');
  }
  const inline = everyStatement(statements).flatMap((own) => (own.kind === 'var' ? own.variables : []));
  for (const declaration of [...declarations, ...inline]) {
    if (declaration.kind === 'variables') declare(declaration.names, declaration);
    else if (declaration.kind === 'types') for (const own of declaration.types) declare([own.name], own);
    else if (declaration.kind !== 'labels' && !('owner' in declaration && declaration.owner))
      declare([declaration.name]);
  }
  return scope;
}

export function scopeOfRoutine(outer: Scope, { parameters = [], body }: RoutineNode): Scope {
  const own = parameters.map(({ name, type }): Variables => ({ kind: 'variables', names: [name], type }));
  return scopeOf(outer, [...own, ...body!.declarations], body!.statements);
}
