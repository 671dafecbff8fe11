import { type Folder, baseName, decodeText, encodeText, joinPath, phrase } from 'pc2005/base';
import { type Disk, type DiskFile, type Machine, type Process, type Program, shared } from 'pc2005/machine';
import { Rhythm } from '../runtime/rhythm.ts';
import type { Compiling, Host, PipedInput } from '../vm/host.ts';
import type { Compiled } from './compile.ts';
import { compileOrReuse } from './reuse.ts';
import type { Dialect } from '../syntax/dialect.ts';
import { CompileError } from '../syntax/compile-error.ts';
import { PascalProcess } from '../runtime/process.ts';

/** Under `option input file`, the console reads this file, and its input ends where the file does. */
export const CONSOLE_FILE = 'stdin.txt';

export interface PascalProgram extends Program {
  readonly compiled: Compiled;
  readonly dialect: Dialect;
  readonly host: Host;
  /** Whether the user's sources contain any of these names, given in lower case. */
  mentions(...words: string[]): boolean;
  /** The same compiled program, with another source of console input. */
  withInput(piped: PipedInput): PascalProgram;
}

interface ProgramOptions {
  readonly piped?: PipedInput;
  readonly traced?: boolean;
  readonly dialect?: Dialect;
  readonly keepsFirstRules?: boolean;
  readonly compiling?: Compiling;
}

/** Compiles a program for the machine, or throws its first `CompileError`. */
export function pascalProgram(file: string, source: Folder, options: ProgramOptions = {}): PascalProgram {
  // A file is read once, so that every replay of this program sees the same bytes.
  const seen = new Map<string, DiskFile | undefined>();
  function read(path: string): Uint8Array | undefined {
    const key = path.toLowerCase();
    if (!seen.has(key)) {
      const bytes = source.read(path);
      seen.set(key, bytes && { path, bytes: shared(bytes) });
    }
    return seen.get(key)?.bytes;
  }
  const listed = new Map<string, string[]>();
  function list(folder: string): string[] {
    const key = folder.toLowerCase();
    if (!listed.has(key)) listed.set(key, source.list?.(folder) ?? []);
    return listed.get(key)!;
  }
  const host = shared({ folder: { read, list }, piped: options.piped, compiling: options.compiling });
  const compiled = compileOrReuse(
    file,
    host.folder,
    options.traced,
    options.dialect,
    options.keepsFirstRules,
  );
  const { image, errors, loader } = compiled;
  if (!image) {
    errors[0].following = errors.slice(1);
    throw errors[0];
  }
  if (loader.modules.at(-1)!.tree.isUnit) {
    throw new CompileError(
      { file, line: 1, column: 1 },
      phrase(
        'это модуль; запустите программу, которая его использует',
        'this is a unit; run the program that uses it',
      ),
    );
  }
  // Sources travel as clean text, whatever their encoding was.
  for (const [path, text] of loader.sources)
    seen.set(path.toLowerCase(), { path, bytes: encodeText(text.replace(/\n?$/, '\n')) });

  function mentions(...words: string[]): boolean {
    return loader.modules.some(
      ({ tree, inLibrary }) => !inLibrary && words.some((word) => tree.words.has(word)),
    );
  }

  const uses = (unit: string): boolean => loader.modules.some((module) => module.file === unit);
  const usesForms = uses('<Forms>');

  /** A program that ends by waiting for any key gets one. */
  function withInputFile(host: Host): Host {
    const text = decodeText(read(CONSOLE_FILE) ?? new Uint8Array()) + (mentions('keypressed') ? '\n' : '');
    return shared({ ...host, piped: { text, closed: true, isShown: true } });
  }

  function start(machine: Machine, host: Host): Process {
    machine.title = baseName(file);
    machine.input.listens.motion = [...loader.sources.values()].some((text) =>
      /mousemove|cursorpos|intr\s*\(\s*(\$33|51)\b/i.test(text),
    );
    machine.input.listens.keys = [...loader.sources.values()].some((text) =>
      /readkey|keypressed|onkey(down|up)|port\s*\[\s*\$60|intr\s*\(\s*\$16/i.test(text),
    );
    machine.input.listens.tab = usesForms;
    machine.input.listens.presses =
      usesForms && [...loader.sources.values()].some((text) => /mouse(down|up)/i.test(text));
    machine.notes.push(...loader.compilation.notes);
    machine.input.listens.releases =
      usesForms || uses('<ABCButtons>') || mentions('onmousemove', 'onmouseup', 'onkeyup');
    machine.display =
      usesForms || ['<GraphABC>', '<GraphWPF>', '<Executors>', '<Monitor>'].some(uses) ? 'graph' : 'console';
    const process = new PascalProcess(
      image!,
      machine,
      machine.options.input === 'file' ? withInputFile(host) : host,
    );
    process.vm.reportsHandled = usesForms;
    machine.pace = process.vm.use(Rhythm);
    return process;
  }

  function programOn(host: Host): PascalProgram {
    return {
      name: file,
      compiled,
      dialect: compiled.choice.dialect,
      host,
      mentions,
      start: (machine) => start(machine, host),
      withInput: (piped) => programOn(shared({ ...host, piped })),
      usedFiles: () => [...seen.values()].flatMap((used) => used ?? []),
    };
  }
  return programOn(host);
}

export function folderOfDisk(disk: Disk, folder = ''): Folder {
  return {
    read: (path) => disk.read(joinPath(folder, path))?.bytes,
    list: (path) => disk.fileNames(joinPath(folder, path)),
  };
}
