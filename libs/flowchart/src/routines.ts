import { type Body, type Declaration, type Token, parseModule } from 'pc2005/pascal';

export interface ChartedRoutine {
  readonly name: string;
  /** Its name where its body is declared; the main program's `begin`. */
  readonly heading: Token;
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
      { name: owner ? `${owner.text}.${name.text}` : name.text, heading: name, body, isMain: false },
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
      : [{ name: module.name?.text ?? 'main', heading: module.main.begin, body: module.main, isMain: true }];
  return [...main, ...routinesIn([...module.interface.declarations, ...module.implementation.declarations])];
}

/** A method answers to its own name too, without its class's. */
export function routineNamed(routines: readonly ChartedRoutine[], name: string): ChartedRoutine | undefined {
  const wanted = name.trim().toLowerCase();
  const namesakes = routines.filter((routine) => `.${routine.name.toLowerCase()}`.endsWith(`.${wanted}`));
  return namesakes.find(({ isMain }) => !isMain) ?? namesakes[0];
}
