import {
  type Folder,
  baseName,
  decodeText,
  detectEncoding,
  extensionOf,
  folderOf,
  joinPath,
} from 'pc2005/base';
import type { CheckedProgram } from '../ir/program.ts';
import { CompileError, type Place, fail } from '../syntax/compile-error.ts';
import { type DialectChoice, chooseDialect } from '../syntax/choose-dialect.ts';
import { impliedUnits } from '../syntax/implied-units.ts';
import type { SourceFile } from '../syntax/lexer.ts';
import { parseModule } from '../syntax/parse-declaration.ts';
import { type FormObject, parseForm } from '../syntax/parse-form.ts';
import { moduleFileOf } from '../syntax/token.ts';
import type { Section, SourceModule } from '../syntax/tree.ts';
import type { Action } from '../ir/tree.ts';
import { evaluate } from './build.ts';
import { builtIns, libraryOnlyNames, sixteenBitNames } from './built-ins.ts';
import { Compilation, type Context } from './context.ts';
import { checkDeclarations } from './declarations.ts';
import { dotNetNames } from './dot-net-names.ts';
import { bindForm, requireKnownControls } from './form-files.ts';
import { type Library, type ParsedFile, isLibraryFile } from './library.ts';
import { checkBlock, requireBodies } from './routines.ts';
import { checkStatements } from './statements.ts';
import type { Names, Routine, Scope } from '../ir/symbols.ts';
import { type ClassType, VOID } from '../ir/types.ts';

export interface CheckedModule {
  readonly file: string;
  readonly tree: SourceModule;
  readonly inLibrary: boolean;
  readonly exported: Names;
  context?: Context;
  finalization?: Routine;
  form?: ClassType;
}

type UsedUnit = Section['uses'][number];

export const MAX_SOURCE_BYTES: number = 4 * 2 ** 20;

/** The routines behind a global property, such as `RandSeed`, must be declared before it, but are private. */
function hideAccessors({ tree, exported }: CheckedModule): void {
  const properties = tree.interface.declarations.filter((declaration) => declaration.kind === 'property');
  for (const accessor of properties.flatMap(({ read, write }) => [read, write]))
    if (accessor) exported.delete(accessor.key);
}

/** Loads a program and the units that it uses, and checks them in order. */
export class ModuleLoader {
  readonly compilation: Compilation;
  /** In the order of initialisation. */
  readonly modules: CheckedModule[] = [];
  /** Those too whose checking stopped at an error. */
  readonly started: CheckedModule[] = [];
  /** The text of each of the user's files. */
  readonly sources = new Map<string, string>();
  private readonly byName = new Map<string, CheckedModule>();
  private readonly interfacesDone = new Set<CheckedModule>();
  private readonly trees = new Map<string, SourceModule | undefined>();
  private readonly dosFiles = new Set<string>();
  private system?: CheckedModule;
  private systemInDialect?: Names;

  constructor(
    private readonly folder: Folder,
    private readonly library: Library,
  ) {
    this.compilation = new Compilation(library);
  }

  parseFile(file: string, at: Place): SourceModule | undefined {
    const text = this.readText(file, at);
    return text === undefined
      ? undefined
      : parseModule(text, file, { include: (name, place) => this.included(name, place) });
  }

  /** It is looked for beside the file that names it; a path from the author's own disk means the bare name. */
  private included(name: string, at: Place): SourceFile {
    const names = [name, baseName(name.replace(/^[a-z]:/i, ''))].flatMap((each) =>
      extensionOf(each) ? [each] : [`${each}.pas`, `${each}.inc`],
    );
    for (const file of names.flatMap((each) => [joinPath(folderOf(at.file), each), joinPath('', each)])) {
      const known = [...this.sources.keys()].find((other) => other.toLowerCase() === file.toLowerCase());
      const source = this.readText(known ?? file, at);
      if (source !== undefined) return { file: known ?? file, source };
    }
    return fail(at, `нет включаемого файла ${name}`, `the file ${name} to include is missing`);
  }

  private readText(file: string, at: Place): string | undefined {
    const bytes = this.folder.read(file);
    if (!bytes) return undefined;
    if (bytes.length > MAX_SOURCE_BYTES)
      fail(at, `файл ${file} больше 4 МБ`, `${file} is over the limit of 4 MB`);
    this.sources.set(file, decodeText(bytes));
    if (detectEncoding(bytes) === 'ibm866') this.dosFiles.add(file);
    return this.sources.get(file);
  }

  /** The form of a unit that asks for one with `{$R *.dfm}`. */
  private formFile(file: string): FormObject | undefined {
    const [before, after] = (this.sources.get(file) ?? '').split(/\{\$R\s+\*\.dfm\s*\}/i);
    if (after === undefined) return undefined;
    const name = file.replace(/\.\w+$/, '.dfm');
    const at = { file, line: before.split('\n').length, column: 1 };
    return parseForm(
      this.readText(name, at) ?? fail(at, `нет файла формы ${name}`, `the form file ${name} is missing`),
      name,
    );
  }

  /** The names that a form file may use for its values. */
  private scopeOfForms(): Scope {
    const within = (parent: Scope, key: string): Scope => ({
      names: this.byName.get(key)?.exported ?? new Map(),
      parent,
    });
    return ['classes', 'forms'].reduce(within, { names: this.system!.exported });
  }

  /** A form's unit opened alone gets the main program that Delphi would have written. */
  private projectFor(unit: CheckedModule): CheckedModule {
    const variable = this.compilation.globals.find(({ type }) => type === unit.form);
    const name = variable?.name ?? 'MainForm';
    const source = `uses Forms, ${unit.tree.name!.text}; ${variable ? '' : `var ${name}: TForm;`} begin Application.CreateForm(${unit.form!.name}, ${name}); Application.Run end.`;
    return this.check({ file: '<project>', tree: parseModule(source, '<project>') });
  }

  loadMain(file: string, tree: SourceModule, choice?: DialectChoice, keepsFirstRules = false): CheckedModule {
    const circumstances = { keepsFirstRules, dosFiles: this.dosFiles };
    this.compilation.mainFile = file;
    this.compilation.choice = choice ?? chooseDialect(tree, (used) => this.readableUnit(used), circumstances);
    this.system = this.check(this.library.unit('system')!, builtIns(this.library));
    const main = this.check({ file, tree });
    return main.form && tree.isUnit ? this.projectFor(main) : main;
  }

  /** The whole program, once `loadMain` has found no error. */
  program(): CheckedProgram {
    const { compilation, modules, sources } = this;
    const { routines, classes, records, statics, globals, choice } = compilation;
    const mains = modules.map(({ context }) => context!.routine);
    const finalizations = modules.flatMap(({ finalization }) => finalization ?? []).reverse();
    const hasExitProcs = modules.some(({ inLibrary, tree }) => !inLibrary && tree.words.has('exitproc'));
    const exitProcs = hasExitProcs ? [routines.find(({ name }) => name === 'RunExitProcs')!] : [];
    const start = this.routineCalling([...mains, ...exitProcs, ...finalizations]);
    const parts = [...exitProcs, ...finalizations.filter(({ inLibrary }) => !inLibrary)];
    const ending = parts.length > 0 ? { routine: this.routineCalling(parts), parts } : undefined;
    const main = mains.findLast(({ inLibrary }) => !inLibrary)!;
    const last = { routine: mains.at(-1)!, end: modules.at(-1)!.tree.main.end };
    return {
      dialect: choice.dialect,
      traits: compilation.traits,
      start,
      ending,
      main,
      last,
      routines,
      classes,
      records,
      statics,
      globals,
      sources,
    };
  }

  private routineCalling(targets: readonly Routine[]): Routine {
    const body = targets.map((target) => evaluate({ kind: 'call', type: VOID, target, args: [] }));
    return this.compilation.addRoutine('', { inLibrary: true, body });
  }

  /** What a module sees without any `uses`. */
  private outermostScope({ inLibrary }: CheckedModule): Scope {
    if (!this.system) return { names: libraryOnlyNames(this.library) };
    const names = inLibrary ? this.system.exported : (this.systemInDialect ??= this.namesOfSystem());
    const named: Scope = {
      names: new Map([['system', { kind: 'unit', name: 'System', names, inLibrary: true }]]),
    };
    const system = { names, parent: named };
    return inLibrary ? { names: libraryOnlyNames(this.library), parent: system } : system;
  }

  /** System as a program sees it in its dialect. */
  private namesOfSystem(): Names {
    const { exported } = this.system!;
    const { isSixteenBit, isDotNet } = this.compilation.traits;
    if (isSixteenBit) return new Map([...exported, ...sixteenBitNames()]);
    return isDotNet ? new Map([...exported, ...dotNetNames(exported)]) : exported;
  }

  private fileOfUnit({ name, path }: UsedUnit): string | undefined {
    return [path && joinPath('', path), `${name.text}.pas`].find(
      (candidate) => candidate && this.folder.read(candidate),
    );
  }

  /** The guess of the dialect reads a unit before it is checked. */
  private parsedOnce(file: string, at: Place): SourceModule | undefined {
    const key = file.toLowerCase();
    if (!this.trees.has(key)) this.trees.set(key, this.parseFile(file, at));
    return this.trees.get(key);
  }

  /** A unit's syntax error is left for its turn, so that errors keep their order. */
  private readableUnit(used: UsedUnit): SourceModule | undefined {
    const file = this.fileOfUnit(used);
    try {
      return file ? this.parsedOnce(file, used.name) : undefined;
    } catch (error) {
      if (error instanceof CompileError) return undefined;
      throw error;
    }
  }

  private use(used: UsedUnit, isInterface: boolean): CheckedModule {
    const { name } = used;
    const known = this.byName.get(name.key);
    if (known && isInterface && !this.interfacesDone.has(known)) {
      fail(
        name,
        `модули ссылаются друг на друга по кругу через «${name.text}»; перенесите uses в implementation`,
        `units use each other in a circle through "${name.text}"; move the uses clause to the implementation`,
      );
    }
    if (known) return known;
    const file = this.fileOfUnit(used);
    const library = this.library.unit(name.key);
    if (library && !file) return this.byName.get(library.tree.name!.key) ?? this.check(library);
    const tree = file ? this.parsedOnce(file, name) : undefined;
    if (!file || !tree) return this.library.missingUnit(name);
    if (!tree.isUnit) fail(name, `${file} — программа, а не модуль`, `${file} is a program, not a unit`);
    // Another `uses` may have spelled the file's name in other letters.
    return this.check({ file: moduleFileOf(tree.tokens[0]), tree }, undefined, name.key);
  }

  private importing(section: Section, parent: Scope | undefined, isInterface: boolean): Scope | undefined {
    return section.uses.reduce((outer: Scope | undefined, used) => {
      const unit = this.use(used, isInterface);
      const exported = unit === this.system ? (this.systemInDialect ?? unit.exported) : unit.exported;
      const named: Scope = {
        names: new Map([
          [used.name.key, { kind: 'unit', name: used.name.text, names: exported, inLibrary: unit.inLibrary }],
        ]),
        parent: outer,
      };
      return { names: exported, parent: named };
    }, parent);
  }

  private check(
    { file, tree }: ParsedFile,
    exported: Names = new Map(),
    key = tree.name?.key,
  ): CheckedModule {
    const { compilation } = this;
    const module: CheckedModule = {
      file,
      tree,
      exported,
      inLibrary: isLibraryFile(file),
    };
    this.started.push(module);
    if (tree.isUnit) this.byName.set(key!, module);
    const itself: Names = new Map(
      tree.isUnit ? [[key!, { kind: 'unit', name: tree.name!.text, names: exported }]] : [],
    );
    const implied = { uses: module.inLibrary ? [] : impliedUnits(tree), declarations: [] };
    const outermost = this.importing(implied, this.outermostScope(module), true);
    const imported = this.importing(tree.interface, { names: itself, parent: outermost }, true);
    const form = this.formFile(file);
    if (form)
      requireKnownControls(form, (name) =>
        compilation.classes.some((type) => type.name.toLowerCase() === name),
      );
    const routine = compilation.addRoutine(tree.name?.text ?? baseName(file), {
      inLibrary: module.inLibrary,
    });
    const prologue: Action[] = [];
    const common = {
      compilation,
      routine,
      unitRoutine: routine,
      isGlobal: true,
      prologue,
      unitPrologue: prologue,
      labels: new Map(),
    };
    checkDeclarations(
      { ...common, scope: { names: exported, parent: imported } },
      tree.interface.declarations,
    );
    this.interfacesDone.add(module);
    const own: Scope = {
      names: exported,
      parent: this.importing(tree.implementation, imported, !tree.isUnit),
    };
    const context = (module.context = { ...common, scope: { names: new Map(), parent: own } });
    checkDeclarations(context, tree.implementation.declarations);
    requireBodies(
      compilation.routines.slice(routine.id).filter(({ node }) => node && moduleFileOf(node.name) === file),
    );
    if (module.inLibrary) hideAccessors(module);
    if (form) module.form = bindForm(context, this.scopeOfForms(), form);
    const actions = checkBlock(context, tree.main);
    routine.body = [...prologue, ...actions];
    if (tree.finalization.length > 0) {
      module.finalization = compilation.addRoutine(routine.name, { inLibrary: module.inLibrary });
      module.finalization.body = checkStatements(
        { ...context, routine: module.finalization },
        tree.finalization,
      );
    }
    this.modules.push(module);
    return module;
  }
}
