import {
  type Dialect,
  type Folder,
  type Phrase,
  baseName,
  extensionOf,
  folderOf,
  joinPath,
  looksLikeUnit,
  phrase,
  placedPhrase,
  problem,
} from 'pc2005/base';
import { type Compiled, CompileError, type Token, compileOrReuse, parseModule } from 'pc2005/pascal';
import { Comments } from './comments.ts';
import { type Lexeme, lexemesOf } from './highlight.ts';

export type Tree = ReturnType<typeof parseModule>;

export interface SourceFile {
  /** As the folder spells it. */
  readonly name: string;
  /** As tokens spell it. */
  readonly file: string;
  readonly role: 'program' | 'unit' | 'included' | 'form';
  readonly text: string;
  readonly lexemes: readonly Lexeme[];
  readonly comments: Comments;
  /** For a program or a unit that parses. It takes in the included files. */
  readonly tree?: Tree;
}

export interface Project {
  readonly main: string;
  readonly folder: Folder;
  /** The user's choice. Without one, the text or a recording decides. */
  readonly dialect?: Dialect;
  /** The main one first, and a form after its unit. */
  readonly files: readonly SourceFile[];
  /** Why it cannot be run, if it cannot. */
  readonly obstacle?: Phrase;
  readonly errors: readonly CompileError[];
  /** The type that the compiler gave to the variable which is declared there. */
  typeAt(name: Token): string | undefined;
}

type Loader = Compiled['loader'];

const keyOf = (path: string): string => path.toLowerCase();
export const placeKey = ({ file, start }: Token): string => `${start} ${keyOf(file)}`;
const stemKey = (path: string): string => keyOf(path).slice(0, -extensionOf(path).length);
const isForm = (path: string): boolean => /\.[dlx]fm$/i.test(path);

/** A missing file to include spoils the compilation, but not what can be told of the rest. */
function treeOf(loader: Loader, file: string): Tree | undefined {
  try {
    return loader.parseFile(file, { file, line: 1, column: 1 });
  } catch (error) {
    const text = loader.sources.get(file);
    if (text === undefined || !(error instanceof CompileError) || error.file !== file) throw error;
    return parseModule(text, file);
  }
}

/** The compiler stops at the first unit that it lacks, so the `uses` clauses are followed here too. */
function modulesOf(
  main: string,
  folder: Folder,
  loader: Loader,
  errors: CompileError[],
): Map<string, Tree | undefined> {
  const reached = loader.started.filter(({ inLibrary, file }) => !inLibrary && loader.sources.has(file));
  const modules = new Map<string, Tree | undefined>();
  function visit(path: string): void {
    const file =
      [...modules.keys(), ...loader.sources.keys()].find((known) => keyOf(known) === keyOf(path)) ?? path;
    if (modules.has(file)) return;
    modules.set(file, undefined);
    try {
      modules.set(file, reached.find((module) => module.file === file)?.tree ?? treeOf(loader, file));
    } catch (error) {
      if (!(error instanceof CompileError) || file === main) throw error;
      if (!errors.some((known) => known.file === error.file && known.line === error.line)) errors.push(error);
    }
    const tree = modules.get(file);
    for (const { name, path } of tree ? [...tree.interface.uses, ...tree.implementation.uses] : []) {
      const candidates = [...(path ? [joinPath('', path)] : []), `${name.text}.pas`];
      const unit = candidates.find((each) => looksLikeUnit(folder.read(each) ?? new Uint8Array()));
      if (unit) visit(unit);
    }
  }
  for (const file of [main, ...reached.map((module) => module.file)]) visit(file);
  return modules;
}

function spelling(folder: Folder, file: string): string {
  const names = folder.list?.(folderOf(file)) ?? [];
  const name = names.find((each) => keyOf(each) === keyOf(baseName(file)));
  return name && !names.includes(baseName(file)) ? joinPath(folderOf(file), name) : file;
}

function filesOf(
  main: string,
  folder: Folder,
  sources: Loader['sources'],
  modules: Map<string, Tree | undefined>,
): SourceFile[] {
  const others = [...sources.keys()].filter((file) => !modules.has(file));
  const formsOf = (module: string): string[] =>
    others.filter((file) => isForm(file) && stemKey(file) === stemKey(module));
  const ordered = new Set([
    ...[...modules.keys()].flatMap((module) => [module, ...formsOf(module)]),
    ...others,
  ]);
  return [...ordered]
    .filter((file) => sources.has(file))
    .map((file) => {
      const text = sources.get(file)!;
      const tree = modules.get(file);
      const moduleRole = file === main && !tree?.isUnit ? 'program' : 'unit';
      const role = modules.has(file) ? moduleRole : isForm(file) ? 'form' : 'included';
      const modernAt = new Set(tree?.dotNetForms.filter((at) => at.file === file).map(({ start }) => start));
      const lexemes = lexemesOf(text, modernAt);
      return {
        name: spelling(folder, file),
        file,
        role,
        text,
        tree,
        lexemes,
        comments: new Comments(text, lexemes),
      };
    });
}

function inferredTypes({ compilation }: Loader): Map<string, string> {
  const own = compilation.routines.filter(({ inLibrary }) => !inLibrary);
  const types = new Map<string, string>();
  for (const { declaredAt, type } of [...compilation.globals, ...own.flatMap(({ variables }) => variables)])
    if (declaredAt) types.set(placeKey(declaredAt), type.name);
  return types;
}

function obstacleOf(errors: readonly CompileError[], files: readonly SourceFile[]): Phrase | undefined {
  if (errors.length > 0) {
    const { ru, en } = placedPhrase(errors[0]);
    return phrase(`программа не компилируется: ${ru}`, `the program does not compile: ${en}`);
  }
  // A form's unit runs without a program.
  if (files[0].role === 'program' || files[1]?.role === 'form') return undefined;
  return phrase('это модуль, а не программа', 'this is a unit, not a program');
}

/** Reads a program or a unit with all of its own files. It need not compile, but its main file must parse. */
export function readProject(main: string, folder: Folder, dialect?: Dialect): Project {
  if (!folder.read(main)) throw problem(`нет файла ${main}`, `there is no file ${main}`);
  const compiled = compileOrReuse(main, folder, false, dialect);
  const { loader } = compiled;
  const errors = [...compiled.errors];
  const files = filesOf(main, folder, loader.sources, modulesOf(main, folder, loader, errors));
  const types = inferredTypes(loader);
  return {
    main,
    folder,
    dialect,
    files,
    errors,
    obstacle: obstacleOf(errors, files),
    typeAt: (name) => types.get(placeKey(name)),
  };
}
