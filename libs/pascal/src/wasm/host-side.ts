import { cos, sin } from '../values/elementary.ts';
import { MAX_TEXT } from '../values/faults.ts';
import { type Text, concatenate } from '../values/text.ts';
import { EFFORT } from '../vm/effort.ts';
import { SET_WORD_BITS, SLOT_BYTES } from '../vm/format.ts';
import { HANDLE } from '../vm/handles.ts';
import { type Stop, interpretOne } from '../vm/interpreter.ts';
import { callNative } from '../vm/native-call.ts';
import { FIELD, INSTRUCTION_SIZE, Op, opOf, slotOf } from '../vm/ops.ts';
import { rareInstruction } from '../vm/slow-paths.ts';
import type { Vm } from '../vm/vm.ts';
import { takeBeats } from './beats.ts';
import { CallQueue } from './call-queue.ts';
import { DeviceSide } from './device-words.ts';
import { HostComputing } from './host-computing.ts';
import { CHARGES, Control, LEFT_OFF, REFUSED } from './memory-map.ts';
import type { Imports } from './module.ts';
import { SharedMemory } from './shared-memory.ts';
import { TextLines } from './text-lines.ts';
import { plainCodes } from './texts.ts';

const OWED = CHARGES.owed / SLOT_BYTES;
const ROUND_PRICE = CHARGES.roundPrice / SLOT_BYTES;

/** Serves one run's compiled code, and keeps the words that it shares in step with the `Vm`. */
export class HostSide {
  readonly shared: SharedMemory;
  /** Set if an instruction that the host performed has made the code leave off. */
  stop?: Stop;
  private readonly lines: TextLines;
  private readonly queue: CallQueue;
  private readonly devices?: DeviceSide;
  /** What was left of the budget when the clock was last brought up to date. */
  private counted = 0;

  constructor(private readonly vm: Vm) {
    this.shared = SharedMemory.of(vm.ram);
    this.lines = new TextLines(this.shared, vm.ram.handles, vm.characters);
    this.queue = new CallQueue(vm, this.shared);
    this.devices = DeviceSide.of(vm, this.shared);
    this.shared.words[Control.HasSecondRules] = Number(vm.hasSecondRules);
    this.shared.words[Control.LastPlainCode] = plainCodes(vm).max;
  }

  imports(): Imports {
    const { vm, lines, queue } = this;
    const { ram, heap, image } = vm;
    const { handles } = ram;
    const computing = new HostComputing(vm, this.shared, lines, queue);
    const unsigned = (word: bigint): bigint => BigInt.asUintN(SET_WORD_BITS, word);
    return {
      perform: (pc, frame, left) => this.perform(pc, frame / SLOT_BYTES, left),
      boxSigned: (bits) => ram.toSlot(bits),
      boxUnsigned: (bits) => ram.toSlot(unsigned(bits)),
      boxSet: (...words) =>
        ram.toSlot(words.reduceRight((all, word) => (all << BigInt(SET_WORD_BITS)) | unsigned(word), 0n)),
      textLength(text) {
        lines.logEdits();
        return lines.lengthOf(text);
      },
      copyText(text, longest) {
        lines.logEdits();
        lines.copyWhole(text, longest);
      },
      characterAt(text, index) {
        lines.logEdits();
        return lines.characterAt(text, index);
      },
      textOfCharacter: (code) => (heap.isDue ? REFUSED : lines.textOfCharacter(code)),
      concatenate: (left, right) => this.concatenated(this.textOf(left), this.textOf(right)),
      appendCharacter: (text, code) => this.concatenated(this.textOf(text), vm.characters.text(code)),
      loadText: (address, format) =>
        heap.isDue ? REFUSED : handles.numberFor(ram.shortTextAt(address, format)),
      storeText(address, format, text) {
        const { upperBytes } = ram;
        lines.logEdits();
        ram.store(address, format, text * HANDLE);
        return Number(ram.upperBytes !== upperBytes);
      },
      compute(native, first, second, third) {
        lines.logEdits();
        return computing.result(image.natives[native], first, second, third);
      },
      sine: sin,
      cosine: cos,
      reserveTexts() {
        lines.logEdits();
        lines.settleLatest();
        const isAllowed = !heap.isDue;
        if (isAllowed) lines.reserve();
        return Number(isAllowed);
      },
      makeQueuedCalls: () => queue.makeAll(),
      findGap: (slots) => {
        this.takeGap();
        const isFound = heap.findGap(slots);
        this.giveGap();
        return Number(isFound);
      },
    };
  }

  /** Before compiled code is entered. */
  begin(budget: number): void {
    const { words } = this.shared;
    words[Control.WatchedFrame] = this.vm.watchedFrame;
    words[Control.StackEnd] = this.vm.stack.end * SLOT_BYTES;
    words[Control.MemoryEnd] = this.vm.ram.bytes.length;
    words[Control.HasUpperBytes] = Number(!!this.vm.ram.upperBytes);
    words[Control.FocusStart] = this.vm.observer?.focus?.start ?? 0;
    words[Control.FocusEnd] = this.vm.observer?.focus?.end ?? 0;
    this.stop = undefined;
    this.give(budget);
  }

  /** Brings the `Vm` up to date with what compiled code has done. */
  take(pc: number, frame: number, left: number): void {
    const { vm } = this;
    const { words, doubles } = this.shared;
    const ticks = this.counted - left;
    vm.machine.clock.ticks += ticks;
    vm.steps += ticks - words[Control.Rounds] - words[Control.QueuedTicks];
    vm.effort +=
      ticks * EFFORT.compiledTick +
      words[Control.QueuedTicks] * EFFORT.interpretedTick +
      words[Control.HostCalls] * EFFORT.quickHostCall +
      words[Control.LibraryCalls] * EFFORT.libraryCall;
    words[Control.LibraryCalls] = 0;
    words[Control.Rounds] = 0;
    words[Control.QueuedTicks] = 0;
    words[Control.HostCalls] = 0;
    vm.machine.random.RandSeed = words[Control.Seed] >>> 0;
    vm.owed = doubles[OWED];
    vm.roundPrice = doubles[ROUND_PRICE];
    // They must stay integers for the engine too.
    vm.pc = pc | 0;
    vm.frame = frame | 0;
    takeBeats(vm, words, left);
    this.queue.makeAll();
    this.devices?.take();
    this.takeGap();
    this.lines.logEdits();
  }

  private textOf(number: number): Text {
    this.lines.logEdits();
    return this.vm.ram.handles.textNumbered(number);
  }

  private concatenated(left: Text, right: Text): number {
    return this.vm.heap.isDue || left.length + right.length > MAX_TEXT
      ? REFUSED
      : this.lines.numberFor(concatenate(left, right));
  }

  private give(left: number): number {
    this.shared.words[Control.Seed] = this.vm.machine.random.RandSeed;
    this.shared.words[Control.Revision] = this.vm.revision;
    this.shared.doubles[OWED] = this.vm.owed;
    this.shared.doubles[ROUND_PRICE] = this.vm.roundPrice;
    this.lines.forgetSwept();
    this.devices?.give(left);
    this.giveGap();
    return (this.counted = left);
  }

  private takeGap(): void {
    this.vm.heap.cutGapTo(this.shared.words[Control.GapStart]);
  }

  private giveGap(): void {
    const { words } = this.shared;
    const { gap } = this.vm.heap;
    words[Control.GapStart] = gap.start;
    words[Control.GapEnd] = gap.end;
  }

  private leaveOff(stop: Stop): number {
    this.stop = stop;
    return LEFT_OFF;
  }

  /** Does the instruction that the run stands at. It is not done if it must wait, or has raised an exception. */
  private isDone(op: Op): boolean {
    const { vm } = this;
    const { pc, frame } = vm;
    const { code, natives } = vm.image;
    try {
      if (op === Op.Native)
        return callNative(vm, natives[code[pc + FIELD.immediate]], slotOf(code[pc + FIELD.a], frame));
      if (op >= Op.Absolute) rareInstruction(vm, op, pc, frame);
      else interpretOne(vm);
    } catch (error) {
      vm.raiseCaught(error);
    }
    return !vm.raising;
  }

  /** As the interpreter does it. The compiled frames are all in memory by now, so they may be unwound. */
  private perform(pc: number, frame: number, budget: number): number {
    const { vm } = this;
    const { clock } = vm.machine;
    const { slots, upperBytes } = vm.ram;
    const op = opOf(vm.image.code[pc]);
    this.take(pc, frame, budget);
    const { ticks: before, slept } = clock;
    if (!this.isDone(op)) return this.leaveOff('waiting');
    if (vm.halted) return this.leaveOff('halted');
    vm.effort += EFFORT.hostCall + (clock.ticks - before - (clock.slept - slept)) * EFFORT.interpretedTick;
    const left = Math.max(budget - (clock.ticks - before), 0);
    if (vm.ram.slots === slots && vm.ram.upperBytes === upperBytes) return this.give(left);
    vm.pc = pc + INSTRUCTION_SIZE;
    return this.leaveOff('paused');
  }
}
