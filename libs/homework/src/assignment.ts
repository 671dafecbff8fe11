import { type Folder, type Phrase, baseName, decodeText, folderOf, phrase, problem } from 'pc2005/base';
import { namedFiles, outlineOf, resolvePath, subfolder } from 'pc2005/lessons';
import { Disk, type DiskFile } from 'pc2005/machine';
import { compile, folderOfDisk } from 'pc2005/pascal';
import { type Work, awaitingParts, checksum } from 'pc2005/session';
import { parseTask, statementOf } from './task-text.ts';
import { MOST_TASK_BYTES, type Task } from './task.ts';

/** A program to be tried, and the files that came with it. */
export interface Solution {
  readonly main: string;
  readonly folder: Folder;
}

export const solutionOf = (main: string, files: readonly DiskFile[]): Solution => ({
  main,
  folder: folderOfDisk(new Disk(files)),
});

/** What comes with the starting code. A pupil may change its `sources`, but not its `data`. */
export interface Supplies {
  readonly sources: readonly DiskFile[];
  readonly data: readonly DiskFile[];
}

export const INPUT_FILE = 'input.txt';
export const OUTPUT_FILE = 'output.txt';
export const isFieldFile = (path: string): boolean => /\.field$/i.test(path);

/** The files that a source names, but for those that it only writes: a teacher's own run has left the answer there. */
function filesReadIn(source: string): string[] {
  const isOpened = (how: string, variable: string): boolean =>
    new RegExp(`\\b(${how})\\s*\\(\\s*${variable}\\s*[,)]`, 'i').test(source);
  const assigned = [...source.matchAll(/\bassign(?:file)?\s*\(\s*([\p{L}\w]+)\s*,\s*'([^']*)'/giu)];
  const written = [
    ...assigned.filter(
      ([, variable]) => isOpened('rewrite|append', variable) && !isOpened('reset', variable),
    ),
    ...source.matchAll(
      /\b(write(?:all\w+|lines)|openwrite|savetofile|rewrite)\s*\((?:\s*[\p{L}\w]+\s*,)?\s*'([^']*)'/giu,
    ),
  ].map(([, , name]) => name);
  return namedFiles(source).filter((name) => !written.includes(name));
}

export const isSameLineage = ({ lineage }: Assignment, id: string): boolean => id.startsWith(`${lineage} `);

/** A task with its folder at hand. */
export class Assignment {
  private supplied?: Supplies;

  /** `name` is that of the task's file. */
  constructor(
    readonly name: string,
    readonly task: Task,
    readonly folder: Folder,
  ) {}

  static read(name: string, bytes: Uint8Array, folder: Folder): Assignment {
    if (bytes.length > MOST_TASK_BYTES)
      throw problem('задание больше 16 МБ', 'the task is over the limit of 16 MB');
    return new Assignment(name, parseTask(decodeText(bytes)), folder);
  }

  get title(): Phrase {
    return this.inOutline('title', this.name.replace(/\.md$/i, ''));
  }

  /** A line about the task, for a list. */
  get blurb(): Phrase {
    return this.inOutline('blurb', '');
  }

  /** What stays when a task is edited, or copied to start another from. */
  get lineage(): string {
    const { task } = this;
    return task.id ?? checksum(`${task.file} ${statementOf(task)}`.replace(/\s+/g, ' '));
  }

  /** A copy under another title is another task. */
  get id(): string {
    return `${this.lineage} ${checksum(this.title.ru)}`;
  }

  /** What the pupil's file is called. */
  get main(): string {
    return baseName(this.task.file);
  }

  get starter(): Solution {
    return this.programAt(this.task.file);
  }

  get model(): Solution | undefined {
    return this.task.solution === undefined ? undefined : this.programAt(this.task.solution);
  }

  /** A program beside the task, which also finds what lies beside the starting code. */
  programAt(path: string): Solution {
    const [own, start] = [path, this.task.file].map((file) => subfolder(this.folder, folderOf(file)));
    return { main: baseName(path), folder: { read: (name) => own.read(name) ?? start.read(name) } };
  }

  require(path: string): Uint8Array {
    const bytes = this.folder.read(path);
    if (bytes) return bytes;
    throw problem(`рядом с заданием нет файла ${path}`, `the file ${path} is not beside the task`);
  }

  /** Whether a path is that of a file which no pupil may get. */
  isSecret(path: string): boolean {
    const { solution, generator, tests } = this.task;
    const pictures = tests
      .filter(({ kind, isHidden }) => kind === 'picture' && isHidden)
      .map(({ expected }) => expected.trim());
    const keyOf = (file: string): string => resolvePath('', file).toLowerCase();
    return [this.name, solution, generator, ...pictures].some(
      (secret) => secret && keyOf(secret) === keyOf(path),
    );
  }

  /** A task that is written in one language goes by those words in both. */
  private inOutline(part: 'title' | 'blurb', absent: string): Phrase {
    const ru = outlineOf(this.task.prose, 'ru')[part];
    const en = outlineOf(this.task.prose, 'en')[part];
    return phrase(ru || en || absent, en || ru || absent);
  }

  /** Their paths are as the program names them. */
  *supplies(): Work<Supplies> {
    if (this.supplied) return this.supplied;
    const { task, starter } = this;
    const { sources } = (yield* awaitingParts(() =>
      compile(starter.main, starter.folder, false, task.dialect),
    )).loader;
    const isOpen = (path: string): boolean => !this.isSecret(resolvePath(folderOf(task.file), path));
    const isOfTests = (path: string): boolean =>
      isFieldFile(path) || [INPUT_FILE, OUTPUT_FILE].includes(path.toLowerCase());
    const found = (paths: readonly string[]): DiskFile[] =>
      paths.filter(isOpen).flatMap((path) => {
        const bytes = starter.folder.read(path);
        return bytes ? { path, bytes } : [];
      });
    const named = [...sources.values()]
      .flatMap(filesReadIn)
      .map(baseName)
      .filter((path) => !isOfTests(path) && !sources.has(path));
    const listed = task.data
      .filter((path) => !this.isSecret(path))
      .map((path) => ({ path: baseName(path), bytes: this.require(path) }));
    return (this.supplied = {
      sources: found([...sources.keys()]),
      data: new Disk([...found(named), ...listed]).files(),
    });
  }
}
