// What an `auto class` gets without writing it.
import { fieldsOf } from '../ir/symbols.ts';
import { type ClassType, STRING } from '../ir/types.ts';
import { assignmentAt, fieldAssignment, nameAt, resultAssignment, routineOf } from '../syntax/made-up.ts';
import { type Token, textToken } from '../syntax/token.ts';
import type {
  Expression,
  Member,
  ParameterMode,
  ParameterNode,
  RoutineNode,
  TypeNode,
} from '../syntax/tree.ts';
import { asTypeNode } from './generic-types.ts';

function fieldParameters(type: ClassType, at: Token, mode: ParameterMode): ParameterNode[] {
  return fieldsOf(type).map((field) => ({
    name: nameAt(at, field.name),
    mode,
    type: asTypeNode(field.type, at),
  }));
}

/** That of an `auto class`: a parameter for each field, its ancestors' first. */
function autoConstructor(type: ClassType, at: Token): Member {
  const parameters = fieldParameters(type, at, 'value');
  const statements = parameters.map(({ name }) => fieldAssignment(name, { kind: 'name', at: name }));
  return { ...routineOf('constructor', nameAt(at, 'Create'), parameters, statements), visibility: 'public' };
}

/** An `auto class` is written as its values in brackets. */
function autoText(type: ClassType, at: Token): Member {
  const literal = (text: string): Expression => ({ kind: 'text', at: textToken(at, text) });
  const values = fieldsOf(type).flatMap(({ name }, index): Expression[] => [
    literal(index > 0 ? ',' : ''),
    { kind: 'name', at: nameAt(at, name) },
  ]);
  const text: Expression = { kind: 'interpolated', at, parts: [literal('('), ...values, literal(')')] };
  const node = routineOf('function', nameAt(at, 'ToString'), [], [resultAssignment(at, text, at.text)]);
  return { ...node, result: asTypeNode(STRING, at), directives: new Set(['override']), visibility: 'public' };
}

/** A pattern takes it apart into its fields. */
function autoDeconstruction(type: ClassType, at: Token): Member {
  const parameters = fieldParameters(type, at, 'var');
  const self: Expression = { kind: 'name', at: nameAt(at, 'Self') };
  const statements = parameters.map(({ name }) =>
    assignmentAt(name, { kind: 'name', at: name }, { kind: 'member', at: name, base: self }, name.text),
  );
  return {
    ...routineOf('procedure', nameAt(at, 'Deconstruct'), parameters, statements),
    visibility: 'public',
  };
}

export function autoMembers(type: ClassType, { at, members }: TypeNode & { kind: 'class' }): Member[] {
  const isWritten = (made: Member): boolean =>
    members!.some(
      (member) => member.kind === 'routine' && member.name.key === (made as RoutineNode).name.key,
    );
  const optional = [autoText(type, at), autoDeconstruction(type, at)];
  return [autoConstructor(type, at), ...optional.filter((made) => !isWritten(made))];
}
