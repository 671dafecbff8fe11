import { type Failure, type Machine, TICKS_PER_MS } from 'pc2005/machine';
import { memoised } from '../ir/memoised.ts';
import type { Routine } from '../ir/symbols.ts';
import { type ClassType, descends } from '../ir/types.ts';
import { layoutOf } from '../semantics/layout.ts';
import type { Traits } from '../syntax/dialect.ts';
import type { Token } from '../syntax/token.ts';
import { type Characters, charactersOf } from '../values/characters.ts';
import { type Raised, RuntimeFault, nilAccess } from '../values/faults.ts';
import { type Formats, usualFormats } from '../values/formats.ts';
import type { SlotVisitor } from './blocks.ts';
import { HOLDS } from './blocks.ts';
import { CellView } from './cell-view.ts';
import { SLOT_BYTES } from './format.ts';
import { FIRST_HEAP_SLOTS, Heap, type HeapUser } from './heap.ts';
import type { Host } from './host.ts';
import { FRAME_INFO, type Image, frameInfo } from './image.ts';
import { visitLiveSlots } from './live-slots.ts';
import type { Observer } from './observer.ts';
import { INSTRUCTION_SIZE, STARTS_STATEMENT } from './ops.ts';
import type { Beats } from './queueing.ts';
import { Ram } from './ram.ts';
import { FRAME, Stack } from './stack.ts';

export const WAIT: unique symbol = Symbol('wait');

/** One part of the library's state. */
interface Service {
  /** What it holds for the program, which counts towards the limit on memory. */
  readonly heldBytes?: number;
}

export const TICKS_PER_MICROSECOND: number = TICKS_PER_MS / 1000;
export const VALUES_PER_TICK = 32;
const CHARACTERS_IN_VALUE = 4;
/** Work on a shorter string costs nothing. */
export const CHARGED_TEXT: number = VALUES_PER_TICK * CHARACTERS_IN_VALUE;

/** A field that starts as an integer changes its object's shape at its first double, and the engine then optimises the interpreter anew. */
const REAL_ZERO = -0;

export const ticksForText = (length: number): number => Math.floor(length / CHARGED_TEXT);

/** The first of each name, by that name as it is written and in lower case. */
const classesByName = memoised(({ classes }: Image) => {
  const written = classes.toReversed();
  const lower = new Map(written.map((type) => [type.name.toLowerCase(), type]));
  return new Map([...lower, ...written.map(({ name }) => [name, lower.get(name.toLowerCase())!] as const)]);
});

/** The whole state of a running Pascal program. It is plain data, so a snapshot is a copy. */
export class Vm implements HeapUser {
  readonly traits: Traits;
  readonly characters: Characters;
  /** A script without `option dialect` was recorded under the first rules, and keeps its course. */
  readonly hasSecondRules: boolean;
  readonly ram: Ram;
  readonly heap: Heap;
  readonly stack: Stack;
  pc = 0;
  /** The first slot of the innermost frame. */
  frame = 0;
  /** How many source statements have begun. */
  steps = 0;
  keysRead = 0;
  readonly formats: Formats = usualFormats();
  halted = false;
  /** What `Halt` was given. */
  exitCode?: number;
  /** An exception that an instruction has just raised. */
  raising?: Raised | RuntimeFault;
  /** The report of the latest exception that may stop the program, made before the stack was unwound. */
  raised?: Failure;
  /** A form's message box tells the place of an exception that does not stop it, too. */
  reportsHandled = false;
  observer?: Observer;
  /** The debugger's: the address of a frame. The run pauses once that is gone, and this is then negated. */
  watchedFrame = 0;
  beats?: Beats;
  /** Roughly the nanoseconds that the run has cost the host. It says how often to take snapshots, and is no part of the run. */
  effort: number = REAL_ZERO;
  /** How many exceptions have been raised. */
  exceptions = 0;
  /** It grows whenever a `lookUp` native may give other answers, or a queued one have another price. */
  revision = 0;
  /** Ticks that a library routine has charged, and that the clock has yet to be given. */
  owed: number = REAL_ZERO;
  /** What each round of its loops pays of those. */
  roundPrice: number = REAL_ZERO;
  private readonly services = new Map<unknown, Service>();

  constructor(
    readonly image: Image,
    readonly machine: Machine,
    readonly host: Host,
  ) {
    this.traits = image.traits;
    this.characters = charactersOf(this.traits);
    this.hasSecondRules = 'dialect' in machine.options;
    this.ram = new Ram(image.staticEnd + FIRST_HEAP_SLOTS, this.characters);
    this.heap = new Heap(this.ram, image.staticEnd, this);
    this.stack = new Stack(this.heap);
    for (const { slot, value } of image.constants) this.ram.slots[slot] = this.ram.toSlot(value);
    this.enter(image.start.id, 0, 0, 0);
  }

  /** @deprecated The memory as the first release showed it. Read values through `globalsOf`, `callsOf` and `watch`. */
  get memory(): CellView {
    return CellView.of(this);
  }

  /** The address of the innermost frame. */
  get fp(): number {
    return this.frame * SLOT_BYTES;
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

  get hasUnalignedReferences(): boolean {
    return this.image.hasUnalignedReferences;
  }

  /** The state of one part of the library, made on first use. */
  use<Kind extends object>(kind: new (vm: Vm) => Kind): Kind {
    return (this.services.get(kind) ?? this.services.set(kind, new kind(this)).get(kind)) as Kind;
  }

  spend(microseconds: number): this {
    this.machine.clock.ticks += Math.floor(microseconds * TICKS_PER_MICROSECOND);
    return this;
  }

  /** Work on many values takes virtual time too, so that no statement can stall the host for free. */
  spendOn(values: number): this {
    this.machine.clock.ticks += Math.floor(values / VALUES_PER_TICK);
    return this;
  }

  /** For work whose every step takes the host about as long as a statement does. */
  spendOnSteps(steps: number): this {
    this.machine.clock.ticks += steps;
    return this;
  }

  /**
   * The same for what the language does by itself: copies, strings, `SetLength`.
   * The library's own are within its charge, but for those of a lazy unit, which states none.
   */
  spendOnData(values: number): this {
    if (values < VALUES_PER_TICK) return this;
    const { inLibrary, node } = this.routine;
    if (!this.hasSecondRules || !inLibrary || node?.name.switches.lazy) return this.spendOn(values);
    this.pay(Math.floor(values / VALUES_PER_TICK));
    return this;
  }

  spendOnText(length: number): this {
    return length < CHARGED_TEXT ? this : this.spendOnData(ticksForText(length) * VALUES_PER_TICK);
  }

  /** A library routine states its cost as the most rounds that it may need. Each round pays, so the host gets chances to stop it. */
  charge(rounds: number, price: number): void {
    if (!this.hasSecondRules) return;
    this.owed += Math.max(Math.floor(rounds), 0) * price;
    this.roundPrice = price;
  }

  /** A round with a `price` of its own is outside any charge. */
  payRound(price: number): void {
    if (price > 0) this.machine.clock.ticks += price;
    else this.pay(this.roundPrice);
  }

  /** Whatever the routine did, it costs what it stated. */
  payAll(): void {
    this.pay(this.owed);
  }

  /** A native gives what this does. The host's own `throw` would take as long as a thousand statements. */
  raise(exception: Raised | RuntimeFault): typeof WAIT {
    this.raising = exception;
    return WAIT;
  }

  /** The same for a run-time error that has been thrown, so that it crosses no more of the host's frames. */
  raiseCaught(error: unknown): void {
    if (!(error instanceof RuntimeFault)) throw error;
    this.raising = error;
  }

  /** Calls a routine without parameters from wherever the program stands; it returns to the same instruction. */
  interrupt(routine: number): void {
    this.enter(routine, this.frameEnd, 0, this.pc);
  }

  /** Goes on in a routine without parameters, whose return ends the program. */
  finishWith(routine: number): void {
    this.halted = false;
    this.enter(routine, this.frameEnd, 0, 0);
  }

  /** The general form of a call: the frame laid out at `home` moves to the next segment if it must. */
  enter(routine: number, home: number, filledSlots: number, returnTo: number): void {
    const { ram, stack } = this;
    const info = this.image.frames.subarray(routine * FRAME_INFO.length);
    if (!(routine > 0 && info[FRAME_INFO.entry])) nilAccess();
    const moves = home + info[FRAME_INFO.size] > stack.end;
    const frame = moves ? stack.extend(info[FRAME_INFO.size]) : home;
    const localsStart = frame + info[FRAME_INFO.localsStart];
    const localsEnd = frame + info[FRAME_INFO.localsEnd];
    ram.transfer(frame * SLOT_BYTES, home * SLOT_BYTES, filledSlots * SLOT_BYTES);
    ram.renew(localsStart * SLOT_BYTES, (localsEnd - localsStart) * SLOT_BYTES);
    ram.slots[frame + FRAME.returnTo] = returnTo;
    ram.slots[frame + FRAME.caller] = this.frame;
    ram.slots[frame + FRAME.home] = moves ? home : 0;
    ram.slots[frame + FRAME.base] = frame * SLOT_BYTES;
    this.pc = info[FRAME_INFO.entry];
    this.frame = frame;
  }

  visitRoots(visit: SlotVisitor, isExact: boolean): void {
    for (const { start, end } of this.image.roots) visit(start, end);
    if (isExact) visitLiveSlots(this, visit);
    else for (const { start, end } of this.stack.inUse(this.frameEnd)) visit(start, end);
  }

  bytesOutside(): number {
    return [...this.services.values()].reduce((sum, { heldBytes = 0 }) => sum + heldBytes, 0);
  }

  classNumbered(id: number): ClassType {
    return this.image.classes[id - 1] ?? nilAccess();
  }

  classOf(object: number): ClassType {
    return this.classNumbered(this.ram.slotAt(object));
  }

  classNamed(name: string): ClassType | undefined {
    const known = classesByName(this.image);
    return known.get(name) ?? known.get(name.toLowerCase());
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
    const object = this.heap.allocate(layoutOf(this.classNumbered(id)).bytes, HOLDS.anything);
    this.ram.slots[object / SLOT_BYTES] = id;
    return object;
  }

  private get frameEnd(): number {
    return this.frame + frameInfo(this.image, this.routine, 'size');
  }

  private pay(ticks: number): void {
    const paid = Math.min(ticks, this.owed);
    this.owed -= paid;
    this.machine.clock.ticks += paid;
  }
}
