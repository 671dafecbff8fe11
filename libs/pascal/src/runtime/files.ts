import {
  baseName,
  concatBytes,
  detectEncoding,
  encodeText,
  excerpt,
  joinPath,
  nameProblem,
  compacted,
} from 'pc2005/base';
import { type FileWork, type WrittenFile, shared } from 'pc2005/machine';
import { ANY_FILE } from '../ir/types.ts';
import { spotAt } from '../vm/format.ts';
import { fault } from '../values/faults.ts';
import type { Vm } from '../vm/vm.ts';
import { dosNameOf } from '../values/dos-names.ts';
import { IoResult, isInputOutputFault } from './io-checks.ts';
import { Terminal } from './terminal.ts';
import type { TextSource } from './text-reading.ts';

const MAX_FILE_BYTES = 16 * 2 ** 20;
const MAX_FILES = 1000;
const FILE_MICROSECONDS = 200;
/** No name at all, or that of DOS's device. */
const CONSOLE_NAME = /^(con:?)?$/i;
const LONGEST_CONSOLE_NAME = 'con:'.length;
const CTRL_Z = '\x1a';
/** What the host spends on a file variable that has a name, beside its contents. */
const ENTRY_BYTES = 128;
/** What the host spends on joining two strings. */
const PIECE_BYTES = 32;

export class OpenFile implements TextSource {
  mode: 'closed' | 'reading' | 'writing' = 'closed';
  text = '';
  /** In characters for a text file, in bytes for a typed one. */
  position = 0;
  bytes = new Uint8Array();
  length = 0;
  changed = false;
  /** Writes since the text was last made one piece. They are never let to take more room than the text. */
  private pieces = 0;

  constructor(
    public name: string,
    /** 0 for a text file. */
    public recordBytes: number,
  ) {}

  fill(): boolean {
    return this.position < this.text.length;
  }

  mustWait(): boolean {
    return false;
  }

  append(text: string): void {
    this.text += text;
    this.checkSize(this.text.length);
    this.pieces++;
    if (this.pieces * PIECE_BYTES < this.text.length) return;
    compacted(this.text);
    this.pieces = 0;
  }

  contents(): Uint8Array {
    return this.recordBytes ? this.bytes.slice(0, this.length) : encodeText(this.text);
  }

  /** The next bytes, which are added to the file if it is being written. */
  nextBytes(count: number, writing: boolean): Uint8Array {
    const end = this.position + count;
    if (!writing && end > this.length)
      fault('EInOutError', `чтение за концом файла ${this.name}`, `read past the end of ${this.name}`, 100);
    if (end > this.bytes.length) this.bytes = concatBytes([this.bytes, new Uint8Array(this.checkSize(end))]);
    this.length = Math.max(this.length, end);
    this.position = end;
    this.changed ||= writing;
    return this.bytes.subarray(end - count, end);
  }

  private checkSize(size: number): number {
    return size > MAX_FILE_BYTES
      ? fault('EInOutError', `файл ${this.name} больше 16 МБ`, `${this.name} is over the limit of 16 MB`, 101)
      : size;
  }
}

/** The program's folder as it sees it: what it wrote, over what was there. A file variable holds a number in `open`. */
export class Files {
  readonly open: OpenFile[] = [];
  readonly erased = new Set<string>();
  /** Those of the written files that are text, in lower case. */
  private readonly texts = new Set<string>();
  /** The addresses of `Input` and `Output`, which are the console until they are assigned. */
  standard = { input: 0, output: 0 };

  private readonly ioResult: IoResult;

  constructor(private readonly vm: Vm) {
    this.ioResult = vm.use(IoResult);
  }

  get heldBytes(): number {
    const stored = this.vm.machine.disk.files().reduce((sum, { bytes }) => sum + bytes.length, 0);
    return this.open.reduce((sum, { text, bytes }) => sum + ENTRY_BYTES + text.length + bytes.length, stored);
  }

  /** A path from the author's own disk, such as `C:\work\in.txt`, means the file of that name here. */
  pathOf(name: string): string {
    const path = /^([a-z]:|[\\/])/i.test(name) ? baseName(name.replace(/^[a-z]:/i, '')) : name;
    const escapes = joinPath('\0', path).split('/')[0] !== '\0';
    if (escapes)
      fault(
        'EInOutError',
        `${excerpt(name)}: программе доступна только её папка`,
        `${excerpt(name)}: a program can reach only its own folder`,
        5,
      );
    const inside = joinPath('', path);
    if (inside.split('/').some(nameProblem))
      fault('EInOutError', `«${excerpt(name)}» — не имя файла`, `"${excerpt(name)}" is not a file name`, 3);
    return this.vm.traits.hasDosChars ? this.underDos(inside) : inside;
  }

  /** A long name means the file that DOS made of it, if that is the one that came with the program. */
  private underDos(path: string): string {
    const { folder } = this.vm.host;
    const short = dosNameOf(path);
    return short !== path && !folder.read(path) && folder.read(short) ? short : path;
  }

  find(name: string): Uint8Array | undefined {
    const path = this.pathOf(name);
    const bytes =
      this.vm.machine.disk.read(path)?.bytes ??
      (this.erased.has(path.toLowerCase()) ? undefined : this.vm.host.folder.read(path));
    this.vm.spend(FILE_MICROSECONDS).spendOn(bytes?.length ?? 0);
    this.vm.heap.noteGrowth(ENTRY_BYTES + (bytes?.length ?? 0));
    return bytes;
  }

  read(name: string): Uint8Array {
    return (
      this.find(name) ??
      fault('EInOutError', `нет файла ${excerpt(name, 80)}`, `there is no file ${excerpt(name, 80)}`, 2)
    );
  }

  write(name: string, bytes: Uint8Array, isText = false): void {
    const { disk } = this.vm.spend(FILE_MICROSECONDS).spendOn(bytes.length).machine;
    const others = disk.files().filter((file) => file !== disk.read(this.pathOf(name)));
    if (
      others.length >= MAX_FILES ||
      others.reduce((size, file) => size + file.bytes.length, bytes.length) > MAX_FILE_BYTES * 4
    ) {
      fault(
        'EInOutError',
        'диск полон: программа может записать 64 МБ в 1000 файлов',
        'the disk is full: a program may write 64 MB in 1000 files',
        101,
      );
    }
    const key = disk.write(this.pathOf(name), shared(bytes)).path.toLowerCase();
    if (isText) this.texts.add(key);
    else this.texts.delete(key);
  }

  copy(source: string, target: string): void {
    this.write(target, this.read(source), this.isText(source));
  }

  private isText(name: string): boolean {
    return this.texts.has(this.pathOf(name).toLowerCase());
  }

  rename(file: OpenFile, name: string): void {
    const bytes = this.read(file.name);
    const isText = this.isText(file.name);
    // A bad name must fail while the file is still there.
    this.pathOf(name);
    this.erase(file.name);
    file.name = name;
    this.write(name, bytes, isText);
  }

  erase(name: string): void {
    this.read(name);
    this.vm.machine.disk.remove(this.pathOf(name));
    this.erased.add(this.pathOf(name).toLowerCase());
  }

  assign(address: number, name: string, recordBytes: number): void {
    const { ram } = this.vm.spend(FILE_MICROSECONDS);
    const old = this.fileAt(address);
    if (old) this.close(old);
    const number = old ? ram.slotAt(address) : this.open.length + 1;
    ram.write(spotAt(address, ANY_FILE), number);
    this.open[number - 1] = new OpenFile(name, recordBytes);
    if (!this.vm.traits.isDotNet) return;
    // PascalABC.NET opens a standard file as soon as it is named.
    if (address === this.standard.input) this.start(address, 'reset');
    if (address === this.standard.output) this.start(address, 'rewrite');
  }

  /** What a file variable stands for, once it has been given a name. */
  fileAt(address: number): OpenFile | undefined {
    const number = this.vm.ram.slotAt(address);
    // An index below zero takes an engine's slowest path.
    return number > 0 ? this.open[number - 1] : undefined;
  }

  /** The name that a file variable was given, if it has been. */
  nameAt(address: number): string | undefined {
    return this.fileAt(address)?.name;
  }

  /** A file that has been given a name; `ioCode` is the error of one that has not. */
  at(address: number, ioCode = 102): OpenFile {
    this.ioResult.requireNone();
    return (
      this.fileAt(address) ??
      fault(
        'EInOutError',
        'файлу не дано имя: нужен Assign',
        'the file has no name: Assign comes first',
        ioCode,
      )
    );
  }

  /** An open file; a text file must be open the right way. */
  opened(address: number, mode?: OpenFile['mode']): OpenFile {
    const file = this.at(address, 103);
    if (file.mode === 'closed')
      fault(
        'EInOutError',
        `файл ${file.name} не открыт: нужен Reset или Rewrite`,
        `${file.name} is not open: Reset or Rewrite comes first`,
        103,
      );
    if (!mode || file.recordBytes || file.mode === mode) return file;
    const [ru, en, code] =
      mode === 'reading' ? (['чтения', 'reading', 104] as const) : (['записи', 'writing', 105] as const);
    return fault(
      'EInOutError',
      `файл ${file.name} не открыт для ${ru}`,
      `${file.name} is not open for ${en}`,
      code,
    );
  }

  /** Address 0 is the standard file. */
  source(address: number): TextSource {
    const file = address || this.standard.input;
    return this.isConsole(file) ? this.terminal() : this.opened(file, 'reading');
  }

  /** The same, if it has unread text now, nothing is wrong with it, and it is not the keyboard. */
  readySource(address: number): TextSource | undefined {
    if (this.ioResult.code !== 0) return undefined;
    const file = address || this.standard.input;
    if (this.isConsole(file)) {
      const piped = this.vm.host.piped && this.terminal();
      return piped?.fill() ? piped : undefined;
    }
    const opened = this.fileAt(file);
    return opened?.mode === 'reading' && opened.fill() ? opened : undefined;
  }

  /** The text may be that of several `items`. */
  print(address: number, text: string, items = 1): void {
    const file = address || this.standard.output;
    // In PascalABC.NET, closing `Output` brings the console back.
    const isBack =
      this.vm.traits.isDotNet && file === this.standard.output && this.fileAt(file)?.mode === 'closed';
    if (isBack || this.isConsole(file)) this.terminal().write(text, items);
    else this.opened(file, 'writing').append(text);
    this.vm.heap.noteGrowth(text.length);
  }

  private terminal(): Terminal {
    this.ioResult.requireNone();
    return this.vm.use(Terminal);
  }

  /** A text file keeps its line ends. Under DOS and in Delphi it ends at a Ctrl-Z, which `Append` writes over. */
  private textOf(bytes: Uint8Array): string {
    const text = new TextDecoder(detectEncoding(bytes, this.vm.traits.hasDosChars)).decode(bytes);
    return this.vm.traits.isDotNet ? text : text.split(CTRL_Z, 1)[0];
  }

  isConsole(address: number): boolean {
    const file = this.fileAt(address);
    return file
      ? file.name.length <= LONGEST_CONSOLE_NAME && CONSOLE_NAME.test(file.name)
      : address === this.standard.input || address === this.standard.output;
  }

  start(address: number, how: 'reset' | 'rewrite' | 'append'): void {
    if (this.isConsole(address)) return;
    const file = this.at(address);
    this.close(file);
    if (how === 'rewrite') this.write(file.name, new Uint8Array(), !file.recordBytes);
    // PascalABC.NET's `Append` creates a file that is not there.
    const mayBeNew = how === 'append' && this.vm.traits.isDotNet;
    const bytes = mayBeNew ? (this.find(file.name) ?? new Uint8Array()) : this.read(file.name);
    if (file.recordBytes) Object.assign(file, { bytes: new Uint8Array(bytes), length: bytes.length });
    else file.text = this.textOf(bytes);
    Object.assign(file, {
      position: 0,
      mode: how === 'reset' ? 'reading' : 'writing',
      changed: how !== 'reset',
    });
  }

  flush(file: OpenFile): void {
    if (file.changed) this.write(file.name, file.contents(), !file.recordBytes);
  }

  close(file: OpenFile): void {
    this.flush(file);
    Object.assign(file, { mode: 'closed', changed: false, text: '', bytes: new Uint8Array() });
  }

  work(): FileWork {
    const written = new Map<string, WrittenFile>();
    for (const file of this.vm.machine.disk.files()) {
      const key = file.path.toLowerCase();
      written.set(key, { ...file, isText: this.texts.has(key) });
    }
    for (const file of this.open.filter(({ changed }) => changed)) {
      const path = this.pathOf(file.name);
      written.set(path.toLowerCase(), { path, bytes: file.contents(), isText: !file.recordBytes });
    }
    return { written: [...written.values()], erased: [...this.erased] };
  }

  /** Real Pascal loses what was never closed; here nothing is lost unless the disk is full. */
  closeAll(): void {
    for (const file of this.open) {
      try {
        this.close(file);
      } catch (error) {
        if (!isInputOutputFault(error)) throw error;
      }
    }
  }
}
