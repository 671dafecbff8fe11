import type { Token } from './token.ts';
import type { Declaration, FieldList, Heading, SourceModule, TypeNode } from './tree.ts';

function inFields({ fixed, variants }: FieldList): Token[] {
  return [...fixed.flatMap(inDeclaration), ...variants.flatMap(inFields)];
}

function inHeading({ parameters = [] }: Heading): Token[] {
  return parameters.map(({ name }) => name);
}

function inType(type?: TypeNode): readonly Token[] {
  switch (type?.kind) {
    case 'enum':
      return type.names;
    case 'array':
      return [...inType(type.index), ...inType(type.element)];
    case 'set':
    case 'file':
      return inType(type.element);
    case 'record':
      return inFields(type.fields);
    case 'procedure':
      return inHeading(type.heading);
    case 'class':
    case 'object':
      return type.members?.flatMap(inDeclaration) ?? [];
    default:
      return [];
  }
}

function inDeclaration(declaration: Declaration): readonly Token[] {
  switch (declaration.kind) {
    case 'labels':
      return declaration.names;
    case 'variables':
      return [...declaration.names, ...inType(declaration.type)];
    case 'constant':
      return [declaration.name, ...inType(declaration.type)];
    case 'types':
      return declaration.types.flatMap(({ name, type }) => [name, ...inType(type)]);
    case 'property':
      return [declaration.name, ...inHeading(declaration)];
    case 'routine':
      return [
        declaration.name,
        ...inHeading(declaration),
        ...(declaration.body?.declarations.flatMap(inDeclaration) ?? []),
      ];
  }
}

/** The module's own name, and all that its declarations name at any depth, in lower case. */
export function declaredNames(module: SourceModule): string[] {
  const declarations = [...module.interface.declarations, ...module.implementation.declarations];
  const own = module.name ? [module.name] : [];
  return [...own, ...declarations.flatMap(inDeclaration)].map(({ key }) => key);
}
