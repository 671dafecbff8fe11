import { type Language, PhrasedError, excerpt, phrase, problem, unknownName } from 'pc2005/base';
import {
  type Debugger,
  type Goal,
  type TimedAction,
  atLine,
  inRoutine,
  nextKey,
  splitList,
  stepOut,
  stepOver,
} from 'pc2005/debugger';
import { callStack, overlaps, watch } from 'pc2005/pascal';
import { parseScript } from 'pc2005/programs';
import { SCRIPT_COMMANDS, ScriptError, type Work, isAction } from 'pc2005/session';
import { isFaulty, valueText, viewedExpression } from './expressions.ts';
import { straightQuotes } from './own-lines.ts';
import { type RoutineListing, routineListing } from './routines.ts';

/** A lesson's commands never run the program for longer than this. */
const COMMAND_LIMIT_MS = 20_000;
const PANES = ['values', 'trace', 'chart', 'screen', 'listing'];
/** Lines of a script that mean nothing to a run under way, and are let pass. */
const HEADER_COMMANDS = ['keys', 'program', 'seed', 'option'];

/** All that a debugger needs to stand where the tour stands, and to look as the lesson wants. */
export interface Viewpoint {
  readonly inputs: readonly TimedAction[];
  readonly position: number;
  readonly watches: readonly string[];
  /** Those of the watches that are drawn as bars. */
  readonly bars: readonly string[];
  /** The trace table's columns. */
  readonly columns?: readonly string[];
  readonly pane?: string;
  readonly routine?: RoutineListing;
  /** What an open guess asks for, if it has the answer already. The panes must not show it. */
  readonly secret?: string;
}

type TourCommand = (rest: string) => Work<unknown> | void;

const squeezed = (code: string): string => code.replace(/\s+/g, '').toLowerCase();

function required(rest: string): string {
  if (!rest) throw problem('после команды чего-то не хватает', 'something is missing after the command');
  return straightQuotes(rest);
}

/** Drives a debugger by a lesson's `debug` blocks. */
export class Tour {
  readonly watches = new Set<string>();
  private readonly bars = new Set<string>();
  private readonly counts = new Map<string, number>();
  private columns?: readonly string[];
  private pane?: string;
  private routine?: RoutineListing;
  private readonly commands = new Map<string, TourCommand>([
    ['until', (rest) => this.until(required(rest))],
    ['line', (rest) => this.toLine(required(rest))],
    ['step', (rest) => this.step(parseInt(rest) || 1)],
    ['over', () => this.run(stepOver(this.session.vm))],
    ['out', () => this.run(stepOut(this.session.vm))],
    ['key', () => this.run(nextKey(this.session.vm))],
    ['run', () => this.run(() => false)],
    ['count', (rest) => this.count(...(required(rest).split(/\s+/) as [string, string?]))],
    ['watch', (rest) => this.watch(required(rest))],
    ['unwatch', (rest) => this.unwatch(required(rest))],
    ['trace', (rest) => void (this.columns = splitList(required(rest)))],
    ['show', (rest) => void (this.routine = routineListing(this.session.program, required(rest)))],
    ['pane', (rest) => this.choosePane(required(rest).toLowerCase())],
  ]);

  constructor(readonly session: Debugger) {}

  get viewpoint(): Viewpoint {
    const { session, watches, bars, columns, pane, routine } = this;
    const { inputs, position } = session;
    return { inputs: [...inputs], position, watches: [...watches], bars: [...bars], columns, pane, routine };
  }

  /** An expression's value now, or a count that `count` took. A faulty one gives its error as text. */
  figure(source: string, language: Language): string {
    return watch(this.session.vm, this.withCounts(source), language).text;
  }

  /** The same, but a faulty expression throws. */
  value(source: string): string {
    return valueText(this.session.vm, this.withCounts(source));
  }

  /** What one page has brought to the front does not bind the next. */
  turnPage(): void {
    this.pane = this.routine = undefined;
  }

  /** Turns the listing to a routine, unless it shows the running statement of one. */
  offerRoutine(routine: RoutineListing): void {
    const { vm, blocked } = this.session;
    const [frame] = callStack(vm);
    if (blocked || !frame || frame.routine === vm.image.main) this.routine = routine;
  }

  *perform(block: string, firstLine: number): Work<void> {
    for (const [index, line] of block.split('\n').entries()) {
      try {
        yield* this.command(line.trim()) ?? [];
      } catch (error) {
        throw error instanceof PhrasedError ? new ScriptError(firstLine + index + 1, error.phrase) : error;
      }
    }
  }

  private command(line: string): Work<unknown> | void {
    const [, word, rest] = /^(\S*)\s*(.*)/s.exec(line)!;
    const name = word.toLowerCase();
    const own = this.commands.get(name);
    if (own) return own(rest.replace(/\s+#\s.*/, ''));
    const known = [...this.commands.keys(), ...SCRIPT_COMMANDS, ...HEADER_COMMANDS];
    if (name && !name.startsWith('#') && !known.includes(name))
      throw unknownName('неизвестная команда', 'unknown command', word, known);
    for (const action of parseScript(line, 'a.pas').steps.filter(isAction)) this.session.give(action);
  }

  /** A count stands for its number, unless the expression means something without it. */
  private withCounts(source: string): string {
    const counted = (name: string): string => String(this.counts.get(name.toLowerCase()) ?? name);
    if (this.counts.has(source.trim().toLowerCase())) return counted(source.trim());
    return isFaulty(this.session.vm, source) ? source.replace(/[\p{L}_][\p{L}\d_]*/gu, counted) : source;
  }

  private run(goal: Goal): Work<boolean> {
    this.routine = undefined;
    return this.session.forward(goal, COMMAND_LIMIT_MS);
  }

  private step(count: number): Work<void> {
    this.routine = undefined;
    return this.session.seek(Math.max(this.session.position + count, 0));
  }

  private *until(routine: string): Work<void> {
    if (yield* this.run(inRoutine(routine.split('.').at(-1)!))) return;
    const { name } = routineListing(this.session.program, routine);
    throw problem(`программа не дошла до ${name}`, `the program never reached ${name}`);
  }

  private *toLine(text: string): Work<void> {
    const wanted = squeezed(text);
    const { sources } = this.session.program.compiled.loader;
    const places = new Set<string>();
    for (const [file, source] of sources)
      for (const [index, line] of source.split('\n').entries())
        if (squeezed(line).includes(wanted)) places.add(`${file}:${index + 1}`);
    const quoted = phrase(`«${excerpt(text)}»`, `"${excerpt(text)}"`);
    if (places.size === 0)
      throw problem(`в программе нет строки с ${quoted.ru}`, `the program has no line with ${quoted.en}`);
    if (yield* this.run(atLine((file, line) => places.has(`${file}:${line}`)))) return;
    throw problem(
      `программа не дошла до строки с ${quoted.ru}`,
      `the program never reached a line with ${quoted.en}`,
    );
  }

  private watch(argument: string): void {
    const { expression, asBars } = viewedExpression(argument);
    this.watches.add(expression);
    if (asBars) this.bars.add(expression);
    else this.bars.delete(expression);
  }

  private unwatch(argument: string): void {
    const { expression } = viewedExpression(argument);
    const watched = [...this.watches].find((source) => squeezed(source) === squeezed(expression));
    if (watched === undefined)
      throw unknownName('нет наблюдения', 'there is no watch', expression, [...this.watches]);
    this.watches.delete(watched);
    this.bars.delete(watched);
  }

  private choosePane(name: string): void {
    if (!PANES.includes(name)) throw unknownName('нет панели', 'there is no pane', name, PANES);
    this.pane = name;
  }

  /** `count NAME ARRAY` runs to the routine's end, and counts its reads of the array. */
  private *count(name: string, array?: string): Work<void> {
    if (!array) throw problem('нужно «count ИМЯ МАССИВ»', 'expected "count NAME ARRAY"');
    const { session } = this;
    valueText(session.vm, array);
    const { extent } = watch(session.vm, array, 'en').value!;
    const hasLeft = stepOut(session.vm);
    let reads = 0;
    yield* this.run((vm) => {
      reads += session.accesses.filter((access) => !access.isWrite && overlaps(access, extent)).length;
      return hasLeft(vm);
    });
    this.counts.set(name.toLowerCase(), reads);
  }
}
