import { type Failure, type Machine, TICKS_PER_MS } from 'pc2005/machine';
import { FRAME, type Routine } from '../check/symbols.ts';
import { type ClassType, descends } from '../ir/types.ts';
import type { Host } from './host.ts';
import { FRAME_INFO, type Image, NEGATIVE_ZERO } from './image.ts';
import { TRAITS, type Traits } from '../syntax/dialect.ts';
import type { Token } from '../syntax/token.ts';
import { type Characters, WINDOWS_1251 } from '../values/characters.ts';
import { fault, nilAccess } from '../values/faults.ts';
import { Memory } from './memory.ts';
import type { Observer } from './observer.ts';
import { INSTRUCTION_SIZE, STARTS_STATEMENT } from './ops.ts';

export const WAIT: unique symbol = Symbol('wait');

export interface Handler {
  readonly pc: number;
  readonly fp: number;
  readonly segment: number;
  /** Where the exception object goes. */
  readonly address: number;
}

const FIRST_SEGMENT = 2048;
const MAX_STACK_CELLS = 8_000_000;
const TICKS_PER_MICROSECOND = TICKS_PER_MS / 1000;

/** The whole state of a running Pascal program. It is plain data, so a snapshot is a copy. */
export class Vm {
  readonly memory: Memory;
  pc = 0;
  fp = 0;
  /** How many source statements have begun. */
  steps = 0;
  keysRead = 0;
  readonly handlers: Handler[] = [];
  /** The stack is a chain of heap blocks, each twice the one before, so a small program stays small. */
  readonly segments: { start: number; end: number }[] = [];
  segment = -1;
  stackEnd = 0;
  halted = false;
  /** What `Halt` was given. */
  exitCode?: number;
  /** The report of the latest exception, made before the stack was unwound. */
  raised?: Failure;
  observer?: Observer;
  /** What `Dispose` has given up, kept only for the debugger to show. */
  readonly disposed = new Set<number>();
  private readonly services = new Map<unknown, unknown>();

  constructor(
    readonly image: Image,
    readonly machine: Machine,
    readonly host: Host,
  ) {
    this.memory = new Memory(image.staticEnd);
    for (const [value, address] of image.constants)
      this.memory.set(address, Object.is(value, NEGATIVE_ZERO) ? -0 : value);
    this.enter(image.start.id, 0, 0);
  }

  get traits(): Traits {
    return TRAITS[this.image.dialect];
  }

  get characters(): Characters {
    return WINDOWS_1251;
  }

  /** A script without `option dialect` was recorded under the first rules, and keeps its course. */
  get hasSecondRules(): boolean {
    return 'dialect' in this.machine.options;
  }

  get routine(): Routine {
    return this.image.owners[this.pc / INSTRUCTION_SIZE];
  }

  /** Where the running statement starts; nothing inside the library. */
  get place(): Token | undefined {
    return this.image.places[this.pc / INSTRUCTION_SIZE];
  }

  get atStatement(): boolean {
    return this.image.code[this.pc] >= STARTS_STATEMENT;
  }

  /** The state of one part of the library, made on first use. */
  use<Service>(kind: new (vm: Vm) => Service): Service {
    if (!this.services.has(kind)) this.services.set(kind, new kind(this));
    return this.services.get(kind) as Service;
  }

  spend(microseconds: number): this {
    this.machine.clock.ticks += Math.floor(microseconds * TICKS_PER_MICROSECOND);
    return this;
  }

  /** Work on much data takes virtual time too, so that no statement can stall the host for free. */
  spendOn(cells: number): this {
    this.machine.clock.ticks += cells >> 5;
    return this;
  }

  /** Calls a routine without parameters from wherever the program stands; it returns to the same instruction. */
  interrupt(routine: number): void {
    this.enter(routine, this.fp + this.image.frames[this.routine.id * FRAME_INFO + 1], 0);
  }

  /** The general form of a call: the frame at `home` moves to the next segment if it must. */
  enter(routine: number, home: number, argumentCells: number): void {
    const [entry, size, clearFrom, clearTo] = this.image.frames.subarray(routine * FRAME_INFO);
    if (!entry) nilAccess();
    const moves = home + size > this.stackEnd;
    const frame = moves ? this.nextSegment(size) : home;
    const { memory } = this;
    memory.copy(frame, home, argumentCells, true);
    memory.clear(frame + clearFrom, clearTo - clearFrom);
    memory.num[frame + FRAME.returnTo] = this.pc;
    memory.num[frame + FRAME.caller] = this.fp;
    memory.num[frame + FRAME.home] = moves ? home : 0;
    [this.pc, this.fp] = [entry, frame];
  }

  useSegment(segment: number): void {
    this.segment = segment;
    this.stackEnd = this.segments[segment].end;
  }

  classOf(object: number): ClassType {
    return this.image.classes[this.memory.num[object] - 1] ?? nilAccess();
  }

  classNamed(name: string): ClassType | undefined {
    return this.image.classes.find((type) => type.name.toLowerCase() === name.toLowerCase());
  }

  className(id: number): string {
    return this.classNumbered(id).name;
  }

  /** 0 for `TObject`, which has none. */
  parentOf(id: number): number {
    return this.classNumbered(id).parent?.id ?? 0;
  }

  descends(id: number, ancestor: number): boolean {
    return ancestor !== 0 && descends(this.classNumbered(id), this.classNumbered(ancestor));
  }

  newObject(id: number): number {
    const object = this.memory.allocate((this.image.classes[id - 1] ?? nilAccess()).instanceSize);
    this.memory.num[object] = id;
    return object;
  }

  castObject(object: number, target: ClassType): number {
    if (object === 0 || descends(this.classOf(object), target)) return object;
    const { name } = this.classOf(object);
    return fault(
      'EInvalidCast',
      `объект класса ${name} — не ${target.name}`,
      `an object of class ${name} is not a ${target.name}`,
    );
  }

  private classNumbered(id: number): ClassType {
    return this.image.classes[id - 1] ?? nilAccess();
  }

  private nextSegment(frameSize: number): number {
    const { segments, memory } = this;
    const next = this.segment + 1;
    if (!segments[next] || segments[next].end - segments[next].start < frameSize) {
      segments.length = memory.pinned.length = next;
      const used = segments.reduce((cells, { start, end }) => cells + end - start, 0);
      if (used > MAX_STACK_CELLS)
        fault(
          undefined,
          'переполнение стека: рекурсия не заканчивается?',
          'stack overflow: does the recursion ever end?',
        );
      const size = Math.max(used, FIRST_SEGMENT, frameSize + FIRST_SEGMENT / 2);
      const start = memory.allocate(size);
      segments.push({ start, end: start + size });
      memory.pinned.push(start);
    }
    this.useSegment(next);
    return segments[next].start;
  }
}
