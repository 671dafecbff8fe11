import { type Debugger, type Goal, inRoutine, nextKey, stepOut, stepOver } from 'pc2005/debugger';
import { type Language, problem } from 'pc2005/machine';
import { watch } from 'pc2005/pascal';
import { type Work, isAction, parseScript } from 'pc2005/session';
import { atLessonLine } from './lesson.ts';

/** A lesson's commands never run the program for longer than this. */
const COMMAND_LIMIT_MS = 20_000;

/** Drives the real debugger by a lesson's `debug` blocks. */
export class Tour {
  readonly watches = new Set<string>();
  private readonly counts = new Map<string, number>();

  constructor(readonly session: Debugger) {}

  /** An expression's value now, or a count that `count` took. */
  figure(source: string, language: Language): string {
    return String(this.counts.get(source.trim()) ?? watch(this.session.vm, source, language).text);
  }

  *perform(block: string, firstLine: number): Work<void> {
    for (const [index, line] of block.split('\n').entries()) {
      const work = this.command(...(/^\s*(\S*)\s*(.*)/.exec(line)!.slice(1) as [string, string]));
      while (!atLessonLine(firstLine + index, () => work.next()).done) yield 0;
    }
  }

  private *command(word: string, rest: string): Work<unknown> {
    const { session } = this;
    const run = (goal: Goal): Work<boolean> => session.forward(goal, COMMAND_LIMIT_MS);
    switch (word.toLowerCase()) {
      case 'until':
        if (yield* run(inRoutine(rest))) return true;
        throw problem(`программа не дошла до ${rest}`, `the program never reached ${rest}`);
      case 'step':
        return yield* session.seek(Math.max(session.position + (parseInt(rest) || 1), 0));
      case 'over':
        return yield* run(stepOver(session.vm));
      case 'out':
        return yield* run(stepOut(session.vm));
      case 'key':
        return yield* run(nextKey(session.vm));
      case 'run':
        return yield* run(() => false);
      case 'watch':
        return this.watches.add(rest);
      case 'count':
        return yield* this.count(rest.split(/\s+/));
      default:
        return parseScript(`${word} ${rest}`, 'a.pas')
          .steps.filter(isAction)
          .forEach((action) => session.give(action));
    }
  }

  /** `count NAME ARRAY` runs to the routine's end, and counts its reads of the array. */
  private *count([name, array]: string[]): Work<void> {
    const { session } = this;
    const { address = 0, type } = watch(session.vm, array ?? '', 'en');
    const left = stepOut(session.vm);
    let reads = 0;
    yield* session.forward((vm) => {
      reads += session.touches.filter(
        (touch) => !touch.isWrite && touch.address >= address && touch.address < address + (type?.size ?? 0),
      ).length;
      return left(vm);
    }, COMMAND_LIMIT_MS);
    this.counts.set(name, reads);
  }
}
