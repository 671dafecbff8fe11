import { extensionOf, looksLikeUnit } from 'pc2005/base';
import { isPascal } from 'pc2005/programs';
import type { Work } from 'pc2005/session';
import { type Bundle, copiedBundle } from '../operations/bundle.ts';
import type { Operation, Plan } from '../operations/plan.ts';
import { DOCUMENTS, childPath, numbered, stemOf } from '../state/names.ts';
import type { Item, Tree } from '../state/tree.ts';
import type { Parcel } from './parcel.ts';

export interface Imported {
  /** Where each thing that was dropped is now. */
  readonly tops: string[];
  /** Every file of the import that is on the disk now, those that were there already included. */
  readonly files: string[];
  skippedFiles: number;
}

const PROJECT_EXTENSIONS = ['.dpr', '.lpr'];

/**
 * Loose files that make up one program refer to each other by name, so they must not mix with another's.
 * Dropped into a folder that the user chose, only a whole Delphi project is set apart, and not if that is empty.
 */
function projectName(plan: Plan, items: readonly Item[], folder: string | undefined): string | undefined {
  const sources = items.filter(({ name, bytes }) => bytes && isPascal(name));
  const project = sources.find(({ name }) => PROJECT_EXTENSIONS.includes(extensionOf(name)));
  if (items.length < 2) return undefined;
  if (folder !== undefined)
    return project && plan.tree.children(folder).length > 0 ? stemOf(project.name) : undefined;
  const main = project ?? sources.find(({ bytes }) => !looksLikeUnit(bytes!)) ?? sources[0];
  return main && stemOf(main.name);
}

class Import {
  readonly result: Imported = { tops: [], files: [], skippedFiles: 0 };

  constructor(private readonly plan: Plan) {}

  /** The same project dropped again is the same folder. */
  *addProject(items: Tree, folder: string, name: string): Work<void> {
    const bundle = items.walk(items.at('')!).map(({ path, bytes }) => ({ below: path && `/${path}`, bytes }));
    for (let number = 1; ; number++) {
      const path = childPath(folder, numbered(name, number, true));
      if (this.plan.holds(path, bundle)) return yield* this.put(path, bundle);
      if (!this.plan.tree.at(path)) return yield* this.put(this.plan.tree.freePath(path, true), bundle);
    }
  }

  *add(items: Tree, item: Item, wish: string): Work<void> {
    const bundle = copiedBundle(items, item);
    const { plan } = this;
    yield* this.put(plan.holds(wish, bundle) ? plan.item(wish).path : plan.placeFor(wish, bundle), bundle);
  }

  /** A backup merges with the folders that are there, and brings its edits of shipped files back as edits. */
  *restore(backup: Tree, item: Item): Work<void> {
    const there = this.plan.tree.at(item.path);
    if (there && !there.bytes && !item.bytes) {
      for (const child of backup.children(item.path)) yield* this.restore(backup, child);
    } else if (there?.original && !there.entry && item.bytes) {
      yield* this.put(there.path, copiedBundle(backup, item));
    } else yield* this.add(backup, item, item.path);
  }

  private *put(path: string | undefined, bundle: Bundle): Work<void> {
    const files = bundle.filter(({ bytes }) => bytes);
    if (path === undefined) this.result.skippedFiles += files.length;
    else {
      yield* this.plan.put(path, bundle);
      this.result.tops.push(path);
      for (const { below } of files) this.result.files.push(path + below);
    }
    yield 0;
  }
}

/** Without a folder, as when it is dropped on the desktop, a parcel goes to Documents. */
export function importParcel({ items, backup }: Parcel, folder?: string): Operation<Imported> {
  return function* (plan) {
    const run = new Import(plan);
    const home = folder === undefined ? DOCUMENTS : plan.folder(folder).path;
    const tops = items.children('');
    const project = projectName(plan, tops, folder);
    if (project) yield* run.addProject(items, home, project);
    else for (const item of tops) yield* run.add(items, item, childPath(home, item.name));
    yield* run.restore(backup, backup.at('')!);
    return run.result;
  };
}
