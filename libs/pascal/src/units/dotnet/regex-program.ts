// A regular expression as instructions for a backtracking machine.
import {
  type CharacterTest,
  type Pattern,
  type PlaceTest,
  atTextStart,
  badPattern,
  parsePattern,
} from './regex-syntax.ts';

/** `direction` is -1 within a look behind. A register holds a place in the text, or a height of the trail. */
export type Instruction =
  | { readonly op: 'character'; readonly test: CharacterTest; readonly direction: number }
  /** As many characters as pass the test, which are then given back one by one. */
  | { readonly op: 'run'; readonly test: CharacterTest }
  | { readonly op: 'anchor'; readonly test: PlaceTest }
  | {
      readonly op: 'again';
      readonly register: number;
      readonly ignoresCase: boolean;
      readonly direction: number;
    }
  | { readonly op: 'save' | 'restore' | 'mark' | 'cut'; readonly register: number }
  | { readonly op: 'close'; readonly register: number; readonly opening: number }
  | { readonly op: 'fail' | 'accept' }
  | Branch;

/** `try` goes on, and to `target` if that fails; `defer` does the reverse; `stall` jumps if nothing has been taken. */
interface Branch {
  readonly op: 'try' | 'defer' | 'jump' | 'stall';
  readonly register: number;
  target: number;
}

export interface RegexProgram {
  readonly code: readonly Instruction[];
  readonly groups: readonly string[];
  /** The first are the start and the end of each group. */
  readonly registerCount: number;
  /** It starts with `^`, as a mask for digits does. */
  readonly isAnchored: boolean;
}

const GROUP_REGISTERS = 2;
const MAX_PARTS = 50_000;

class ProgramWriter {
  readonly code: Instruction[] = [];
  registerCount: number;
  private parts = 0;

  constructor(
    private readonly source: string,
    private readonly groups: readonly string[],
  ) {
    this.registerCount = groups.length * GROUP_REGISTERS;
  }

  write(pattern: Pattern, direction: number): void {
    if (++this.parts > MAX_PARTS)
      badPattern(
        this.source,
        `больше ${MAX_PARTS} частей, считая повторы`,
        `more than ${MAX_PARTS} parts, counting its repeats`,
      );
    switch (pattern.kind) {
      case 'character':
        return this.emit({ op: 'character', test: pattern.test, direction });
      case 'anchor':
        return this.emit({ op: 'anchor', test: pattern.test });
      case 'sequence':
        for (const part of direction > 0 ? pattern.parts : pattern.parts.toReversed())
          this.write(part, direction);
        return;
      case 'choice':
        return this.choice(pattern.parts, direction);
      case 'group': {
        const opening = this.noted('save');
        this.write(pattern.body, direction);
        return this.emit({ op: 'close', register: this.registerOf(pattern.name), opening });
      }
      case 'reference':
        return this.emit({
          op: 'again',
          register: this.registerOf(pattern.name),
          ignoresCase: pattern.ignoresCase,
          direction,
        });
      case 'atomic': {
        const register = this.noted('mark');
        this.write(pattern.body, direction);
        return this.emit({ op: 'cut', register });
      }
      case 'look':
        return this.look(pattern);
      case 'repeat':
        return this.repeat(pattern, direction);
    }
  }

  private emit(instruction: Instruction): void {
    this.code.push(instruction);
  }

  private noted(op: 'save' | 'mark'): number {
    this.emit({ op, register: this.registerCount });
    return this.registerCount++;
  }

  private branch(op: Branch['op'], register = 0): Branch {
    const branch = { op, register, target: 0 };
    this.emit(branch);
    return branch;
  }

  private land(branches: readonly Branch[]): void {
    for (const branch of branches) branch.target = this.code.length;
  }

  private registerOf(name: string): number {
    const number = /^\d/.test(name) ? Number(name) : this.groups.indexOf(name);
    if (!this.groups[number]) badPattern(this.source, `нет группы ${name}`, `no group ${name}`);
    return number * GROUP_REGISTERS;
  }

  private choice(parts: readonly Pattern[], direction: number): void {
    const exits = parts.slice(0, -1).map((part) => {
      const other = this.branch('try');
      this.write(part, direction);
      const exit = this.branch('jump');
      this.land([other]);
      return exit;
    });
    this.write(parts.at(-1)!, direction);
    this.land(exits);
  }

  private look({ body, isBehind, isNegative }: Pattern & { kind: 'look' }): void {
    const place = this.noted('save');
    const height = this.noted('mark');
    const passed = isNegative ? [this.branch('try')] : [];
    this.write(body, isBehind ? -1 : 1);
    this.emit({ op: 'cut', register: height });
    this.emit(isNegative ? { op: 'fail' } : { op: 'restore', register: place });
    this.land(passed);
  }

  private repeat({ body, least, most, isLazy }: Pattern & { kind: 'repeat' }, direction: number): void {
    for (let count = 0; count < least; count++) this.write(body, direction);
    const isEndless = most === Infinity;
    if (isEndless && body.kind === 'character' && !isLazy && direction > 0)
      return this.emit({ op: 'run', test: body.test });
    const start = this.code.length;
    const exits: Branch[] = [];
    for (let left = isEndless ? 1 : most - least; left > 0; left--) {
      exits.push(this.branch(isLazy ? 'defer' : 'try'));
      const place = isEndless && mayBeEmpty(body) ? this.noted('save') : undefined;
      this.write(body, direction);
      if (place !== undefined) exits.push(this.branch('stall', place));
    }
    if (isEndless) this.branch('jump').target = start;
    this.land(exits);
  }
}

function mayBeEmpty(pattern: Pattern): boolean {
  if (pattern.kind === 'sequence') return pattern.parts.every(mayBeEmpty);
  if (pattern.kind === 'choice') return pattern.parts.some(mayBeEmpty);
  return pattern.kind === 'group' ? mayBeEmpty(pattern.body) : pattern.kind !== 'character';
}

export function compileRegex(source: string, options: number): RegexProgram {
  const { pattern, groups } = parsePattern(source, options);
  const writer = new ProgramWriter(source, groups);
  writer.write({ kind: 'group', name: '0', body: pattern }, 1);
  const { code, registerCount } = writer;
  const [, first] = code;
  const isAnchored = first.op === 'anchor' && first.test === atTextStart;
  return { code: [...code, { op: 'accept' }], groups, registerCount, isAnchored };
}
