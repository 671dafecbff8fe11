import { PartAwaited, baseName, folderOf, joinPath, phrase, resultOrAwaited } from 'pc2005/base';
import { type Drive, isSource, keyOf, mainProgramOf } from 'pc2005/drive';
import type { Failure } from 'pc2005/machine';
import { type CompileError, type DialectChoice, compileOrReuse } from 'pc2005/pascal';
import type { Words } from '../../kit/language.ts';
import { chosenDialect } from '../../storage/chosen-dialects.ts';
import type { Tab } from './tab.ts';

export interface Verdict {
  /** The program's path. */
  readonly main: string;
  readonly choice?: DialectChoice;
  /** While its units are downloading, nothing else is known. */
  readonly arrival?: Promise<unknown>;
  readonly errors: readonly CompileError[];
  /** How its last run failed, for as long as its sources and dialect stay as they were then. */
  readonly failure?: Failure;
}

export const faultsOf = ({ errors, failure }: Verdict): readonly (CompileError | Failure)[] =>
  failure ? [failure] : errors;

export const NO_ERRORS = phrase('Ошибок нет', 'No errors');

export function verdictWords(verdict: Verdict | undefined): Words {
  if (!verdict) return '';
  if (verdict.arrival) return phrase('Загрузка модулей…', 'Loading units…');
  const { length } = faultsOf(verdict);
  return length > 0 ? phrase(`Ошибок: ${length}`, `Errors: ${length}`) : NO_ERRORS;
}

/** Compiles the program that the active tab belongs to, and marks its faults in the tabs. */
export class Checker {
  /** Of several programs that use a unit, F9 runs this one. */
  lastRun?: string;
  private lastMain?: string;
  private crash?: { readonly main: string; readonly failure: Failure; sources?: string };

  constructor(private readonly drive: Drive) {}

  noteFailure(main: string, failure: Failure): void {
    this.crash = { main, failure };
  }

  forgetFailure(): void {
    this.crash = undefined;
  }

  check(tabs: readonly Tab[], active: Tab | undefined): Verdict | undefined {
    const main = active && active.file.status !== 'deleted' ? this.programOf(active.file.path) : undefined;
    const verdict = main === undefined ? undefined : this.compile(main, active!);
    const faults = verdict ? faultsOf(verdict) : [];
    const pathOf = ({ file }: { file: string }): string => keyOf(joinPath(folderOf(main!), file));
    for (const { file, editor } of tabs)
      editor.showFaults(faults.filter((fault) => pathOf(fault) === keyOf(file.path)));
    return verdict;
  }

  /** A data file goes with the program that was open before it, if that lies beside it. */
  private programOf(path: string): string | undefined {
    const { drive, lastMain } = this;
    if (isSource(path)) return (this.lastMain = mainProgramOf(drive, path, this.lastRun ?? lastMain));
    return lastMain && drive.read(lastMain) && folderOf(lastMain) === folderOf(path) ? lastMain : undefined;
  }

  private compile(main: string, active: Tab): Verdict {
    const folder = this.drive.folder(folderOf(main));
    const dialect = chosenDialect(this.drive, main);
    active.surroundings = { main: baseName(main), folder, dialect };
    const compiled = resultOrAwaited(() => compileOrReuse(baseName(main), folder, false, dialect));
    if (compiled instanceof PartAwaited) return { main, errors: [], arrival: compiled.arrival };
    const { errors, choice } = compiled;
    const { started, sources } = compiled.loader;
    const name = keyOf(baseName(active.file.path));
    if (started.some(({ file, context }) => context && keyOf(file) === name)) active.compiled = compiled;
    if (this.crash?.main !== main) return { main, choice, errors };
    const text = [choice.dialect, ...sources.values()].join('\0');
    if ((this.crash.sources ??= text) !== text) this.crash = undefined;
    return { main, choice, errors, failure: this.crash?.failure };
  }
}
