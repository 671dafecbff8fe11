// The names by which people know variables and routines. The checker makes up others.
import { excerpt } from 'pc2005/base';
import { memoised } from '../ir/memoised.ts';
import type { Routine, Variable } from '../ir/symbols.ts';
import { nodesIn } from '../ir/walk.ts';

const LONGEST_LAMBDA = 28;

/** An auto property's field is `<Side>`. */
export const shownName = ({ name }: { name: string }): string => name.replace(/^<(.*)>$/, '$1');

export const isShown = (variable: Variable): boolean => /^[\p{L}_&]/u.test(shownName(variable));

const isLambda = ({ name }: Routine): boolean => name === '->';

/** A lambda goes by its text, and a property's accessor by the property. */
export function routineName(routine: Routine): string {
  const { name, node } = routine;
  if (!isLambda(routine)) return node?.body?.end.text === '' ? name.replace(/\.[gs]et_/, '.') : name;
  const { statements } = node!.body!;
  // A parameter written `\(a, b)` has a statement that takes it apart.
  const written = node!.parameters!.map((own) => {
    const unpacking = statements.find(({ kind, at }) => kind === 'var' && at.start === own.name.start);
    return (unpacking ?? own.name).text;
  });
  const heading = written.length === 1 ? written[0] : `(${written.join(', ')})`;
  const { kind, at, text } = statements.at(-1)!;
  const body = ['call', 'assign', 'block'].includes(kind) ? text : `${at.text} …`;
  return `(${excerpt(`${heading} -> ${body}`.replace(/\s+/g, ' '), LONGEST_LAMBDA)})`;
}

/** An iterator's statements have a hidden parameter, and then copies of the function's. */
export function shownParameters({ variables, parameters, node, parent }: Routine): Variable[] {
  if (node?.isIterator) return variables.slice(1, 1 + parent!.parent!.parameters.length);
  return variables.slice(0, parameters.length).filter(isShown);
}

/** The variables of the routines around it that a lambda or an iterator uses. */
export const capturedBy = memoised((routine: Routine): readonly Variable[] => {
  if (!isLambda(routine) && !routine.node?.isIterator) return [];
  const used = nodesIn(routine.body!).flatMap((node) => (node.kind === 'variable' ? node.variable : []));
  const isOuter = (each: Variable): boolean =>
    !!each.owner && each.owner !== routine && !routine.variables.includes(each);
  return [...new Set(used)].filter(isOuter).filter(isShown);
});

/** What a routine's frame shows: its own variables, and those that it has captured. */
export const shownVariables = (routine: Routine): Variable[] => [
  ...routine.variables.filter(isShown),
  ...capturedBy(routine),
];
