import { PhrasedError, decodeText, phrase, problem, unknownName } from 'pc2005/base';
import { type Catalogue, type Terms, optionWithin } from './catalogue.ts';
import { COMMANDS, MAX_EVENTS, type StepSink } from './commands.ts';
import { EmbeddedFile } from './embedded-files.ts';
import { splitLine, splitWord, textValue } from './line.ts';
import { FORMAT_VERSION, MAX_WAIT_MS, type Script, ScriptError, type Step, isAction } from './script.ts';
import { parseSeed, wholeNumber } from './whole-number.ts';

export const MAX_SCRIPT_BYTES: number = 16 * 1024 * 1024;
const HEADER_COMMANDS = ['keys', 'program', 'seed', 'option'];

class ScriptReader implements StepSink {
  private seed = 0;
  private readonly options: Record<string, string> = {};
  /** Options may stand above `program`, so they are checked once the header is over. */
  private optionLines: [line: number, rest: string][] = [];
  private readonly settings = new Map<string, string>();
  private readonly steps: Step[] = [];
  private readonly files: EmbeddedFile[] = [];
  private started = false;
  private events = 0;
  private waited = 0;
  private line = 1;

  constructor(
    private readonly catalogue: Catalogue,
    private program: string,
  ) {}

  get terms(): Terms {
    return this.catalogue.termsOf(this.program);
  }

  read(text: string): Script {
    try {
      for (let start = 0; start <= text.length; this.line++) {
        const end = (text.indexOf('\n', start) + 1 || text.length + 1) - 1;
        const line = text.slice(start, end);
        const content = this.files.length > 0 ? /^\s*\|[ \u00a0]?/.exec(line) : null;
        if (content) this.files.at(-1)!.lines.push(line.slice(content[0].length));
        else this.readLine(...splitLine(line));
        start = end + 1;
      }
      this.line = 1;
      this.finishHeader();
    } catch (error) {
      throw error instanceof PhrasedError ? new ScriptError(this.line, error.phrase) : error;
    }
    const { program, seed, options, steps, files } = this;
    return {
      program,
      seed,
      options,
      steps,
      ...(files.length > 0 && { files: files.map((file) => file.finish()) }),
    };
  }

  add(step: Step, times = 1): void {
    if (this.steps.at(-1)?.kind === 'stop' && step.kind !== 'expect') {
      throw problem('после stop может стоять только expect', 'only expect can follow stop');
    }
    if (isAction(step) && (this.events += times) > MAX_EVENTS) {
      throw problem('больше 1 000 000 событий', 'more than the limit of 1,000,000 events');
    }
    if (step.kind === 'wait' && (this.waited += step.ms) > 10 * MAX_WAIT_MS) {
      throw problem('сценарий длиннее десяти лет', 'a script is limited to ten years');
    }
    this.started ||= step.kind !== 'mark';
    // An empty literal has room for all the fields, while a spread puts them in a second object.
    const placed = Object.assign({}, step, { line: this.line });
    for (let copy = 0; copy < times; copy++) this.steps.push(placed);
  }

  private readLine(word: string, rest: string): void {
    if (!word) return;
    const command = word.toLowerCase();
    const reader = COMMANDS.get(command);
    if (reader) {
      if (!this.started && command !== 'mark') this.finishHeader();
      reader(rest, this);
    } else if (command === 'file') this.files.push(new EmbeddedFile(rest, this.line));
    else if (HEADER_COMMANDS.includes(command)) this.readHeader(command, rest);
    else if (/\p{Cc}/u.test(word)) throw problem('это не текстовый файл', 'this is not a text file');
    else
      throw unknownName('неизвестная команда', 'unknown command', word, [
        ...COMMANDS.keys(),
        ...HEADER_COMMANDS,
      ]);
  }

  private readHeader(command: string, rest: string): void {
    if (this.started) {
      throw problem(`${command} должна стоять до первого ввода`, `${command} belongs before the first input`);
    }
    if (command === 'option') this.optionLines.push([this.line, rest]);
    else if (command === 'program') this.program = this.once(command, this.catalogue.nameOf(textValue(rest)));
    else if (command === 'seed') this.seed = this.once(command, parseSeed(rest));
    else if (wholeNumber(rest, 1, 9999) > FORMAT_VERSION) {
      throw problem(
        `формат keys ${rest} новее этой программы: она читает версию ${FORMAT_VERSION}`,
        `format version ${rest} is newer than this release, which reads version ${FORMAT_VERSION}`,
      );
    }
  }

  private once<Value>(name: string, value: Value): Value {
    if ((this.settings.get(name) ?? String(value)) !== String(value)) {
      throw problem(`${name} задано дважды, и по-разному`, `${name} is given twice, with different values`);
    }
    this.settings.set(name, String(value));
    return value;
  }

  private finishHeader(): void {
    if (!this.program) {
      throw problem(
        'сначала нужна строка program, например «program fifteen»',
        'a program line must come first, such as "program fifteen"',
      );
    }
    const current = this.line;
    for (const [line, rest] of this.optionLines) {
      this.line = line;
      const [name, value] = optionWithin(this.terms, ...splitWord(rest));
      this.options[name] = this.once(`option ${name}`, value);
    }
    this.line = current;
    this.optionLines = [];
  }
}

/** Throws a `ScriptError` at the first fault. Given a `program`, the script need not name one. */
export function parseScriptWith(catalogue: Catalogue, text: string, program = ''): Script {
  return new ScriptReader(catalogue, program).read(text);
}

/** Reads a file in any encoding that Notepad writes. */
export function scriptText(bytes: Uint8Array): string {
  if (bytes.length > MAX_SCRIPT_BYTES) {
    throw new ScriptError(1, phrase('файл больше 16 МБ', 'the file is over the limit of 16 MB'));
  }
  return decodeText(bytes);
}
