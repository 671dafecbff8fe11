import { type Folder, PhrasedError, phrase } from 'pc2005/base';
import type { DotListener } from '../check/context.ts';
import { ModuleLoader } from '../check/modules.ts';
import type { Image } from '../vm/image.ts';
import { nativeBehind, standardLibrary } from '../intrinsics/standard-library.ts';
import { lower } from '../lower/lower.ts';
import { addCellOffsets } from '../vm/cell-view.ts';
import { type DialectChoice, guessAgain, guessFromStart } from '../syntax/choose-dialect.ts';
import type { Dialect } from '../syntax/dialect.ts';
import { CompileError, type Place, fail } from '../syntax/compile-error.ts';

export interface Compiled {
  readonly file: string;
  /** Empty if, and only if, there is an image. */
  readonly errors: readonly CompileError[];
  readonly image?: Image;
  readonly loader: ModuleLoader;
  readonly choice: DialectChoice;
}

/** Compiles the program at `file` in a folder. A `traced` image also tells the debugger what it touches.
 * `keepsFirstRules` is for a script without `option dialect`, whose program must get the dialect that it always got. */
export function compile(
  file: string,
  folder: Folder,
  traced = false,
  dialect?: Dialect,
  keepsFirstRules = false,
): Compiled {
  return compileWith(file, folder, dialect, { traced, keepsFirstRules });
}

interface Manner {
  readonly traced?: boolean;
  readonly keepsFirstRules?: boolean;
  readonly onDot?: DotListener;
}

export function compileWith(
  file: string,
  folder: Folder,
  dialect: Dialect | undefined,
  manner: Manner,
): Compiled {
  const compiled = compileAs(file, folder, manner, dialect && { dialect, by: 'user' });
  const { choice, plainWriting, wantsDotNet } = compiled.loader.compilation;
  const isGuess = choice.by === 'default' || choice.by === 'guess';
  const refused = (isGuess ? wantsDotNet : undefined) ?? (choice.by === 'default' ? plainWriting : undefined);
  const second = refused && guessAgain(compiled.loader.parseFile(file, refused)!, refused);
  return second ? compileAs(file, folder, { ...manner, keepsFirstRules: false }, second) : compiled;
}

function compileAs(
  file: string,
  folder: Folder,
  { traced = false, keepsFirstRules, onDot }: Manner,
  choice?: DialectChoice,
): Compiled {
  const loader = new ModuleLoader(folder, standardLibrary());
  if (choice) loader.compilation.choice = choice;
  loader.compilation.onDot = onDot;
  const { errors } = loader.compilation;
  const top: Place = { file, line: 1, column: 1 };
  try {
    const tree = loader.parseFile(file, top) ?? fail(top, `нет файла ${file}`, `there is no file ${file}`);
    loader.loadMain(file, tree, choice, keepsFirstRules);
    const image = errors.length === 0 ? lower(loader.program(), nativeBehind, traced) : undefined;
    if (image) addCellOffsets(image);
    return { file, errors, loader, image, choice: loader.compilation.choice };
  } catch (error) {
    // The nesting limit suits Node's and Chromium's stacks; a smaller stack still gets a placed error.
    const outOfStack = error instanceof Error && /call stack|too much recursion/i.test(error.message);
    if (!(error instanceof PhrasedError) && !outOfStack) throw error;
    const cause =
      error instanceof PhrasedError
        ? error.phrase
        : phrase('слишком глубокая вложенность', 'nested too deeply');
    const { compilation, sources } = loader;
    if (compilation.choice.by === 'default')
      compilation.choice = guessFromStart(sources.get(file) ?? '') ?? compilation.choice;
    return {
      file,
      errors: [...errors, error instanceof CompileError ? error : new CompileError(top, cause)],
      loader,
      choice: loader.compilation.choice,
    };
  }
}
