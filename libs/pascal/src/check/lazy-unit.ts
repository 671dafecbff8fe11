import type { Entity } from '../ir/symbols.ts';
import { type Shelf, stemOf } from '../syntax/shelf.ts';
import type { Declaration, SourceModule } from '../syntax/tree.ts';
import type { Context } from './context.ts';
import { checkDeclarations } from './declarations.ts';

/** Declares each name of a shelf when it is first looked for. */
class Unshelver {
  private readonly askedKeys = new Set<string>();
  private readonly declaredStems = new Set<string>();

  constructor(
    private readonly shelf: Shelf,
    private readonly declare: (stem: string) => void,
  ) {}

  fetch(key: string): void {
    if (this.askedKeys.has(key)) return;
    this.askedKeys.add(key);
    const stem = stemOf(key);
    if (this.declaredStems.has(stem)) return;
    this.declaredStems.add(stem);
    this.declare(stem);
  }

  fetchAll(): void {
    for (const stem of this.shelf.stems) this.fetch(stem);
  }
}

/** The names of a unit's section. In a lazy unit, they look as if all had been declared. */
export class LazyNames extends Map<string, Entity> {
  source?: Unshelver;

  override get(key: string): Entity | undefined {
    this.source?.fetch(key);
    return super.get(key);
  }

  override has(key: string): boolean {
    return !!this.get(key);
  }

  override values(): MapIterator<Entity> {
    this.source?.fetchAll();
    return super.values();
  }

  override [Symbol.iterator](): MapIterator<[string, Entity]> {
    this.source?.fetchAll();
    return super.entries();
  }
}

export function declareLazyUnit(
  tree: SourceModule,
  shelf: Shelf | undefined,
  inInterface: Context,
  inImplementation: Context,
): void {
  const source =
    shelf &&
    new Unshelver(shelf, (stem) => {
      checkDeclarations(inImplementation, shelf.declarationsOf(stem, 'implementation'));
      checkDeclarations(inInterface, shelf.declarationsOf(stem, 'interface'));
    });
  for (const { scope } of [inInterface, inImplementation])
    if (scope.names instanceof LazyNames) scope.names.source = source;
  const isVariable = ({ kind }: Declaration): boolean => kind === 'variables';
  const { declarations } = tree.implementation;
  checkDeclarations(
    inImplementation,
    declarations.filter((declaration) => !isVariable(declaration)),
  );
  checkDeclarations(inInterface, tree.interface.declarations);
  // Variables are checked at once, so they wait for the interface's types.
  checkDeclarations(inImplementation, declarations.filter(isVariable));
}
