import {
  type Folder,
  baseName,
  decodeText,
  detectEncoding,
  extensionOf,
  folderOf,
  joinPath,
  looksLikeUnit,
} from 'pc2005/base';
import type { CheckedProgram } from '../ir/program.ts';
import type { Names, Routine, Scope } from '../ir/symbols.ts';
import type { Action } from '../ir/tree.ts';
import { type ClassType, VOID } from '../ir/types.ts';
import { type DialectChoice, chooseDialect } from '../syntax/choose-dialect.ts';
import { CompileError, type Place, fail, unsupported } from '../syntax/compile-error.ts';
import { impliedUnits } from '../syntax/implied-units.ts';
import type { SourceFile } from '../syntax/lexer.ts';
import { parseModule } from '../syntax/parse-declaration.ts';
import type { FormObject } from '../syntax/parse-form.ts';
import { isLibraryFile, moduleFileOf } from '../syntax/token.ts';
import type { Section, SourceModule } from '../syntax/tree.ts';
import { dosNameOf } from '../values/dos-names.ts';
import { evaluate, sequence } from './build.ts';
import { builtIns, libraryOnlyNames, sixteenBitNames } from './built-ins.ts';
import { Compilation, type Context, UNSET } from './context.ts';
import { checkDeclarations } from './declarations.ts';
import { dotNetNames } from './dot-net-names.ts';
import { formSupport } from './form-support.ts';
import { LazyNames, declareLazyUnit } from './lazy-unit.ts';
import type { Library, ParsedFile } from './library.ts';
import { admitPlaceholders } from './placeholders.ts';
import { checkReachable } from './reach.ts';
import { checkBlock, requireBodies } from './routines.ts';
import { checkStatements } from './statements.ts';

export interface CheckedModule {
  readonly file: string;
  readonly tree: SourceModule;
  readonly inLibrary: boolean;
  readonly exported: Names;
  context?: Context;
  finalization?: Routine;
  form?: ClassType;
}

interface Postponed {
  readonly module: CheckedModule;
  finish(): void;
}

type UsedUnit = Section['uses'][number];

export const MAX_SOURCE_BYTES: number = 4 * 2 ** 20;
/** A form holds its pictures, spelled out in hexadecimal. */
const MAX_FORM_BYTES = 32 * 2 ** 20;
const FORM_DIRECTIVE = /\{\$R\s+(\*|\w+)\.([dlx]fm)\s*\}/i;
const DOT_NET_KEY = '<dotnet>';
const SYSTEM_NAMES = ['System', 'PABCSystem'];
const FORM_UNITS = ['classes', 'forms', 'grids', 'comctrls', 'chart', 'gauges'];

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
  private readonly postponed: Postponed[] = [];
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
    const files = names.flatMap((each) => [joinPath(folderOf(at.file), each), joinPath('', each)]);
    for (const file of [...files, ...files.map(dosNameOf)]) {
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

  /** The form of a unit that asks for one with `{$R *.dfm}`. A binary one is read, shown and recorded as its text. */
  private formFile(file: string): FormObject | undefined {
    const [before, stem, extension] = (this.sources.get(file) ?? '').split(FORM_DIRECTIVE);
    if (stem === undefined) return undefined;
    const name =
      stem === '*'
        ? file.replace(/\w+$/, extension.toLowerCase())
        : joinPath(folderOf(file), `${stem}.${extension}`);
    const at = { file, line: before.split('\n').length, column: 1 };
    const bytes =
      this.folder.read(name) ?? fail(at, `нет файла формы ${name}`, `the form file ${name} is missing`);
    if (bytes.length > MAX_FORM_BYTES)
      fail(at, `файл ${name} больше 32 МБ`, `${name} is over the limit of 32 MB`);
    this.library.require(['forms']);
    const { isBinaryForm, textOfBinaryForm, parseForm } = formSupport();
    const text = isBinaryForm(bytes) ? textOfBinaryForm(bytes, name) : decodeText(bytes);
    this.sources.set(name, text);
    return parseForm(text, name);
  }

  /** The names that a form file may use for its values. */
  private scopeOfForms(): Scope {
    const libraries = this.started.filter(
      ({ tree, inLibrary }) => inLibrary && FORM_UNITS.includes(tree.name!.key),
    );
    return libraries.reduce((parent: Scope, { exported }) => ({ names: exported, parent }), {
      names: this.system!.exported,
    });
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
    // Their download begins before any checking.
    const implied = { uses: impliedUnits(tree, this.compilation.traits), declarations: [] };
    this.requireUnits([implied, tree.interface, tree.implementation]);
    this.system = this.check(this.library.unit('system')!, builtIns(this.library));
    const main = this.check({ file, tree });
    const project = main.form && tree.isUnit ? this.projectFor(main) : main;
    const starts = this.modules.flatMap(({ context, finalization }) => [
      context!.routine,
      ...(finalization ? [finalization] : []),
    ]);
    checkReachable(
      this.compilation,
      [...starts, ...this.exitProcs()],
      this.modules.map(({ context }) => context!.prologue),
    );
    for (const touch of this.compilation.lastTouches) touch();
    return project;
  }

  /** The whole program, once `loadMain` has found no error. */
  program(): CheckedProgram {
    const { compilation, modules, sources } = this;
    const { routines, classes, records, statics, globals, choice } = compilation;
    const mains = modules.map(({ context }) => context!.routine);
    const finalizations = modules.flatMap(({ finalization }) => finalization ?? []).reverse();
    const exitProcs = this.exitProcs();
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

  private exitProcs(): Routine[] {
    const isWanted = this.modules.some(({ inLibrary, tree }) => !inLibrary && tree.words.has('exitproc'));
    return isWanted ? [this.compilation.routines.find(({ name }) => name === 'RunExitProcs')!] : [];
  }

  private routineCalling(targets: readonly Routine[]): Routine {
    const body = targets.map((target) => evaluate({ kind: 'call', type: VOID, target, args: [] }));
    return this.compilation.addRoutine('', { inLibrary: true, body });
  }

  /** What a module sees without any `uses`. */
  private outermostScope({ inLibrary, tree }: CheckedModule): Scope {
    if (!this.system) return { names: libraryOnlyNames(this.library) };
    const isPlain = inLibrary && !tree.main.end.switches.lazy;
    const names = isPlain ? this.system.exported : (this.systemInDialect ??= this.namesOfSystem());
    const named: Scope = {
      names: new Map(
        SYSTEM_NAMES.map((name) => [name.toLowerCase(), { kind: 'unit', name, names, inLibrary: true }]),
      ),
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
    const file = [path && joinPath('', path), `${name.text}.pas`, dosNameOf(`${name.text}.pas`)].find(
      (candidate) => candidate && this.folder.read(candidate),
    );
    // Many a pupil calls a program GRAPH.PAS, and that hides no unit of the library.
    const isNamesake =
      file &&
      !looksLikeUnit(this.folder.read(file)!.subarray(0, MAX_SOURCE_BYTES)) &&
      this.library.unit(name.key);
    return isNamesake ? undefined : file;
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

  private isAbsent(used: UsedUnit): boolean {
    return !this.byName.has(used.name.key) && !this.fileOfUnit(used) && !this.library.unit(used.name.key);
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
    // Beside GraphWPF this is PascalABC.NET's unit of panels and buttons, and not Delphi's.
    if (!file && name.key === 'controls' && this.started.some(({ tree }) => tree.words.has('graphwpf')))
      unsupported(name, `модуль ${name.text}`, `the unit ${name.text}`);
    const library = file ? undefined : this.library.unit(name.key);
    if (library) return this.byName.get(library.tree.name!.key) ?? this.check(library);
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
      // Naming System again must not put it in front of DotNet, which builds on it.
      return unit === this.system && this.compilation.dotNet ? named : { names: exported, parent: named };
    }, parent);
  }

  private check(
    { file, tree, shelf }: ParsedFile,
    exported: Names = shelf ? new LazyNames() : new Map(),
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
    if (module.inLibrary && key === 'forms') compilation.hasForms = true;
    const itself: Names = new Map(
      tree.isUnit ? [[key!, { kind: 'unit', name: tree.name!.text, names: exported }]] : [],
    );
    const form = this.formFile(file);
    // A data module names only Classes, which has its class in Delphi.
    const forms = form ? [{ name: { ...form.type, text: 'Forms', key: 'forms' } }] : [];
    const unasked = module.inLibrary ? [] : [...impliedUnits(tree, compilation.traits), ...forms];
    const implied = { uses: unasked, declarations: [] };
    if (!module.inLibrary) this.requireUnits([implied, tree.interface, tree.implementation]);
    const outermost = this.importing(implied, this.outermostScope(module), true);
    // A unit that we lack may be there only for a component that we lack.
    const absent = form ? tree.interface.uses.filter((used) => this.isAbsent(used)) : [];
    const present = { ...tree.interface, uses: tree.interface.uses.filter((used) => !absent.includes(used)) };
    const imported = this.importing(present, { names: itself, parent: outermost }, true);
    const hasPlaceholders = form && admitPlaceholders(compilation, form, tree, imported!, itself);
    if (!hasPlaceholders && absent.length > 0) this.library.missingUnit(absent[0].name);
    const routine = compilation.addRoutine(tree.name?.text ?? baseName(file), {
      inLibrary: module.inLibrary,
    });
    const prologue: Action[] = [];
    const isLazy = !!tree.main.end.switches.lazy;
    const common: Context = {
      compilation,
      routine,
      unitRoutine: routine,
      isGlobal: true,
      prologue,
      unitPrologue: prologue,
      labels: new Map(),
      inLazyUnit: isLazy,
      defers: isLazy,
      scope: imported!,
      ...UNSET,
    };
    // A lazy unit's interface has the bodies, which see what its implementation declares.
    const hidden: Names = shelf ? new LazyNames() : new Map();
    const inInterface = {
      ...common,
      scope: { names: exported, parent: isLazy ? { names: hidden, parent: imported } : imported },
    };
    if (key === DOT_NET_KEY) compilation.dotNet = inInterface;
    if (isLazy) {
      const scope = { names: hidden, parent: { names: exported, parent: imported } };
      declareLazyUnit(tree, shelf, inInterface, { ...common, scope });
    } else checkDeclarations(inInterface, tree.interface.declarations);
    if (form && exported.has(form.type.key)) formSupport().declareLoader(inInterface, form);
    this.interfacesDone.add(module);
    const finish = (): void => this.checkImplementation(module, common, hidden, form);
    this.postponed.push({ module, finish });
    this.finishThoseReady();
    return module;
  }

  /** Asked for together, they download together. */
  private requireUnits(sections: readonly Section[]): void {
    const named = sections.flatMap(({ uses }) => uses).filter((used) => !this.fileOfUnit(used));
    this.library.require(named.map(({ name }) => name.key));
  }

  /** A unit's implementation may use a unit that is still waiting for this one's interface. It is checked after that. */
  private finishThoseReady(): void {
    const isReady = ({ module }: Postponed): boolean =>
      module.inLibrary || !this.reachesUnfinished(module.tree.implementation, new Set());
    for (let next; (next = this.postponed.find(isReady));) {
      this.postponed.splice(this.postponed.indexOf(next), 1);
      next.finish();
    }
  }

  private reachesUnfinished({ uses }: Section, seen: Set<string>): boolean {
    return uses.some((used) => {
      const known = this.byName.get(used.name.key);
      if (known) return !this.interfacesDone.has(known);
      const tree = seen.has(used.name.key) ? undefined : this.readableUnit(used);
      return !!tree && this.reachesUnfinished(tree.interface, seen.add(used.name.key));
    });
  }

  /** The scope of `outer` is what the interface has imported. */
  private checkImplementation(
    module: CheckedModule,
    outer: Context,
    hidden: Names,
    form: FormObject | undefined,
  ): void {
    const { file, tree, exported } = module;
    const { compilation, routine, prologue } = outer;
    const own: Scope = {
      names: exported,
      parent: this.importing(tree.implementation, outer.scope, !tree.isUnit),
    };
    const scope: Scope = { names: hidden, moduleKey: tree.name?.key, parent: own };
    const context = (module.context = { ...outer, scope });
    if (!outer.inLazyUnit) checkDeclarations(context, tree.implementation.declarations);
    requireBodies(
      compilation,
      compilation.routines.slice(routine.id).filter(({ node }) => node && moduleFileOf(node.name) === file),
    );
    if (module.inLibrary) hideAccessors(module);
    if (form) module.form = formSupport().bindForm(context, this.scopeOfForms(), form);
    const actions = checkBlock(context, tree.main);
    // A generic's static fields may join the prologue later.
    routine.body = [evaluate(sequence(prologue)), ...actions];
    if (tree.finalization.length > 0) {
      module.finalization = compilation.addRoutine(routine.name, { inLibrary: module.inLibrary });
      module.finalization.body = checkStatements(
        { ...context, routine: module.finalization },
        tree.finalization,
      );
    }
    this.modules.push(module);
  }
}
