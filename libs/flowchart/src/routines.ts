import { type Body, type Declaration, parseModule } from 'pc2005/pascal';

export interface ChartedRoutine {
  readonly name: string;
  readonly body: Body;
  readonly isMain: boolean;
}

function routinesIn(declarations: readonly Declaration[]): ChartedRoutine[] {
  return declarations.flatMap((declaration): ChartedRoutine[] => {
    if (declaration.kind === 'types')
      return declaration.types.flatMap(({ type }) =>
        type.kind === 'class'
          ? routinesIn(type.members?.filter((member) => member.kind === 'routine') ?? [])
          : [],
      );
    if (declaration.kind !== 'routine' || !declaration.body) return [];
    const { owner, name, body } = declaration;
    return [
      { name: owner ? `${owner.text}.${name.text}` : name.text, body, isMain: false },
      ...routinesIn(body.declarations),
    ];
  });
}

/** The main program first, then every routine with a body. Only the syntax is needed, so units may be missing. */
export function routinesOf(source: string, file: string): ChartedRoutine[] {
  const module = parseModule(source, file);
  const main =
    module.isUnit && module.main.statements.length === 0
      ? []
      : [{ name: module.name?.text ?? 'main', body: module.main, isMain: true }];
  return [...main, ...routinesIn([...module.interface.declarations, ...module.implementation.declarations])];
}
